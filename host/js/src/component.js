// Reads a rule component's binary as far as is needed to call it: which core modules to instantiate, and which
// of their exports are `decide`. JavaScript engines run only core modules, and a transpiler is too large and too
// slow to run when a policy is loaded. The format is `design/mvp/Binary.md` of the WebAssembly component model.

/** @typedef {{ module: WebAssembly.Module, imports: Record<string, CoreInstance> } | { exports: Record<string, CoreItem> }} CoreInstance */
/** @typedef {{ instance: CoreInstance, name: string }} CoreItem */
/** @typedef {{ run: CoreItem, memory: CoreItem, realloc: CoreItem, postReturn?: CoreItem }} Lifted */
/** @typedef {{ instances: CoreInstance[], initialize?: CoreItem, decide: Lifted }} Layout The instances are in the order of their making. */

export const DECISIONS = /^tabwarden:core\/decisions@0\.1\.\d+/;

const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 0x0d, 0x00, 0x01, 0x00];
const SECTION = { coreModule: 1, coreInstance: 2, component: 4, instance: 5, alias: 6, canon: 8, start: 9, import: 10, export: 11 };
/** @type {Record<number, string>} */
const CORE_SORTS = { 0: 'core func', 1: 'table', 2: 'memory', 3: 'global', 4: 'tag', 16: 'core type', 17: 'module', 18: 'core instance' };
/** @type {Record<number, string>} */
const SORTS = { 1: 'func', 2: 'value', 3: 'type', 4: 'component', 5: 'instance' };
/** @type {Record<number, [member: string, sort: string]>} */
const LIFT_OPTIONS = { 3: ['memory', 'memory'], 4: ['realloc', 'core func'], 5: ['postReturn', 'core func'] };
const UTF_8 = 0;

/** @param {string} feature */
const unsupported = (feature) => new Error(`It uses ${feature}, which only the tabwarden binary can run.`);

class Reader {
  #bytes;
  #at = 0;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
  }

  get isOver() {
    return this.#at === this.#bytes.length;
  }

  /** @param {number} count */
  take(count) {
    if (this.#at + count > this.#bytes.length) throw new Error('The file is cut short.');
    return this.#bytes.subarray(this.#at, (this.#at += count));
  }

  byte = () => this.take(1)[0];

  /** @returns {number} */
  number() {
    const low = this.byte();
    return low < 128 ? low : low - 128 + 128 * this.number();
  }

  sized = () => this.take(this.number());
  name = () => new TextDecoder().decode(this.sized());
  coreSort = () => CORE_SORTS[this.byte()];
  sort = () => SORTS[this.byte()] ?? this.coreSort();

  externalName() {
    if (this.byte() > 1) throw unsupported('names with options');
    return this.name();
  }

  /** Passes over the type of an import or export, and returns its sort. */
  externalType() {
    const sort = this.sort();
    if (sort === 'value') throw unsupported('values');
    if (sort !== 'type' || this.byte() === 0) this.number();
    return sort;
  }

  /** @param {() => void} readOne */
  each(readOne) {
    for (let left = this.number(); left > 0; left -= 1) readOne();
  }

  /** @type {(readOne: () => [string, any]) => Record<string, any>} */
  named(readOne) {
    const items = Object.create(null);
    this.each(() => {
      const [name, item] = readOne();
      items[name] = item;
    });
    return items;
  }
}

/** The items of one component, by sort and index. Types matter to no call, so they are not kept. */
class Scope {
  /** @type {Record<string, any[]>} */
  #items = {};

  /** @type {(sort: string, item: unknown) => void} */
  add(sort, item) {
    (this.#items[sort] ??= []).push(item);
  }

  /** @type {(sort: string, index: number) => any} */
  get(sort, index) {
    const item = this.#items[sort]?.[index];
    if (item === undefined && !sort.endsWith('type')) throw new Error(`It lacks its ${sort} ${index}.`);
    return item;
  }
}

/** @type {(reader: Reader, scope: Scope) => CoreInstance} */
function readCoreInstance(reader, scope) {
  const items = () => reader.named(() => [reader.name(), scope.get(reader.coreSort(), reader.number())]);
  return reader.byte() === 0 ? { module: scope.get('module', reader.number()), imports: items() } : { exports: items() };
}

/** @type {(reader: Reader, scope: Scope, instances: CoreInstance[]) => Record<string, any>} */
function readInstance(reader, scope, instances) {
  const item = () => scope.get(reader.sort(), reader.number());
  if (reader.byte() !== 0) return reader.named(() => [reader.externalName(), item()]);
  return exportsOf(scope.get('component', reader.number()), reader.named(() => [reader.name(), item()]), instances);
}

/** @type {(reader: Reader, scope: Scope) => void} */
function readAlias(reader, scope) {
  const [sort, target, index] = [reader.sort(), reader.byte(), reader.number()];
  if (target === 0) scope.add(sort, scope.get('instance', index)[reader.name()]);
  else if (target === 1) scope.add(sort, { instance: scope.get('core instance', index), name: reader.name() });
  else if (sort.endsWith('type')) reader.number();
  else throw unsupported('an outer alias');
}

/** @type {(reader: Reader, scope: Scope) => Partial<Lifted>} */
function readLift(reader, scope) {
  if (reader.byte() !== 0) throw unsupported('resources or calls between components');
  const lifted = { run: scope.get(reader.coreSort(), reader.number()) };
  reader.each(() => {
    const option = reader.byte();
    if (option === UTF_8) return;
    if (!LIFT_OPTIONS[option]) throw unsupported('async functions or strings that are not UTF-8');
    const [member, sort] = LIFT_OPTIONS[option];
    Object.assign(lifted, { [member]: scope.get(sort, reader.number()) });
  });
  reader.number();
  return lifted;
}

/**
 * Follows a component's definitions with these imports, adding to `instances`. It runs no code.
 * @type {(bytes: Uint8Array, given: Record<string, any>, instances: CoreInstance[]) => Record<string, any>}
 */
function exportsOf(bytes, given, instances) {
  if (!PREAMBLE.every((byte, index) => bytes[index] === byte)) throw new Error('It is not a component.');
  const [file, scope] = [new Reader(bytes.subarray(PREAMBLE.length)), new Scope()];
  const exports = Object.create(null);
  /** @type {Record<number, (reader: Reader) => void>} */
  const entryReaders = {
    [SECTION.coreInstance](reader) {
      instances.push(readCoreInstance(reader, scope));
      scope.add('core instance', instances.at(-1));
    },
    [SECTION.instance]: (reader) => scope.add('instance', readInstance(reader, scope, instances)),
    [SECTION.alias]: (reader) => readAlias(reader, scope),
    [SECTION.canon]: (reader) => scope.add('func', readLift(reader, scope)),
    [SECTION.import](reader) {
      const [name, sort] = [reader.externalName(), reader.externalType()];
      if (sort !== 'type' && !Object.hasOwn(given, name)) throw new Error(`It imports ${name}.`);
      scope.add(sort, given[name]);
    },
    [SECTION.export](reader) {
      const [name, sort] = [reader.externalName(), reader.sort()];
      scope.add(sort, (exports[name] = scope.get(sort, reader.number())));
      if (reader.byte() === 1) reader.externalType();
    },
  };
  while (!file.isOver) {
    const [id, content] = [file.byte(), file.sized()];
    const reader = new Reader(content);
    if (id === SECTION.coreModule) scope.add('module', new WebAssembly.Module(/** @type {Uint8Array<ArrayBuffer>} */ (content)));
    else if (id === SECTION.component) scope.add('component', content);
    else if (id === SECTION.start) throw unsupported('a start function');
    else if (entryReaders[id]) reader.each(() => entryReaders[id](reader));
  }
  return exports;
}

/** @type {(bytes: Uint8Array) => Layout} */
export function componentLayout(bytes) {
  /** @type {CoreInstance[]} */
  const instances = [];
  const exports = exportsOf(bytes, {}, instances);
  const { validate, decide } = exports[Object.keys(exports).find((name) => DECISIONS.test(name)) ?? ''] ?? {};
  if (!validate || !decide?.memory || !decide.realloc) throw new Error('It does not export tabwarden:core/decisions.');
  return { instances, decide };
}
