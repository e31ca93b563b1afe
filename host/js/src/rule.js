// Runs one of the operator's rules. Its instance is kept between questions and replaced after a failure.

import { withTimeLimit } from '#time-limit';
import { DECISIONS } from './component.js';

/** @import { CoreInstance, CoreItem, Layout } from './component.js' */

// The binary's allowance is 64 MiB, and fuel that lasts about a second.
const MEMORY_BYTES = 64 << 20;
const TIME_MS = 2000;

/**
 * The layout of a core module that wit-bindgen made, whose exports have standard names.
 * @type {(module: WebAssembly.Module) => Layout}
 */
export function moduleLayout(module) {
  const [needed] = WebAssembly.Module.imports(module);
  if (needed) throw new Error(`It imports ${needed.module}.`);
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  const instance = { module, imports: {} };
  const item = (/** @type {string} */ name) => (names.includes(name) ? { instance, name } : undefined);
  const decide = names.find((name) => DECISIONS.test(name) && name.endsWith('#decide')) ?? '';
  const [run, memory, realloc] = [decide, 'memory', 'cabi_realloc'].map(item);
  if (!run || !memory || !realloc) throw new Error('It does not export tabwarden:core/decisions.');
  return { instances: [instance], initialize: item('_initialize'), decide: { run, memory, realloc, postReturn: item(`cabi_post_${decide}`) } };
}

/** @type {(layout: Layout) => (policy: string, question: string) => string} */
function instantiate({ instances, initialize, decide }) {
  /** @type {Map<CoreInstance, any>} */
  const made = new Map();
  const get = (/** @type {CoreItem | undefined} */ item) => item && made.get(item.instance)[item.name];
  /** @type {<T>(items: Record<string, T>, find: (item: T) => any) => Record<string, any>} */
  const resolve = (items, find) => Object.fromEntries(Object.entries(items).map(([name, item]) => [name, find(item)]));
  for (const one of instances) {
    if ('exports' in one) made.set(one, resolve(one.exports, get));
    else made.set(one, new WebAssembly.Instance(one.module, resolve(one.imports, (other) => made.get(other))).exports);
  }
  get(initialize)?.();
  const [run, memory, realloc, postReturn] = [decide.run, decide.memory, decide.realloc, decide.postReturn].map(get);

  /** @param {string} text */
  function pass(text) {
    const bytes = new TextEncoder().encode(text);
    const start = realloc(0, 0, 1, bytes.length) >>> 0;
    new Uint8Array(memory.buffer, start, bytes.length).set(bytes);
    return [start, bytes.length];
  }

  return (policy, question) => {
    const result = run(...pass(policy), ...pass(question)) >>> 0;
    if (memory.buffer.byteLength > MEMORY_BYTES) throw new Error('It took too much memory.');
    const view = new DataView(memory.buffer, result, 8);
    const bytes = new Uint8Array(memory.buffer, view.getUint32(0, true), view.getUint32(4, true));
    const answer = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    postReturn?.(result);
    return answer;
  };
}

/**
 * Returns the rule's `decide`, which throws if the rule traps or passes a limit.
 * @type {(layout: Layout) => (policy: string, question: string) => string}
 */
export function createRule(layout) {
  /** @type {ReturnType<typeof instantiate> | undefined} */
  let idle;
  return (policy, question) =>
    withTimeLimit(TIME_MS, () => {
      const decide = idle ?? instantiate(layout);
      idle = undefined;
      const answer = decide(policy, question);
      idle = decide;
      return answer;
    });
}
