// Fails on an import circle between Rust files, and on a room that uses one above it.
// Usage: node .ci/rooms.js [CRATE_FOLDER...]. With no folder, it checks the whole workspace.

import { execFileSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { resolve } from './rooms/resolve.js';
import { readCrate } from './rooms/source.js';

/** Lowest first. Each of these may depend only on those in an earlier row. */
const CRATE_ORDER = [
  ['tabwarden-secrets', 'tabwarden-primitives'],
  ['tabwarden-policy', 'tabwarden-audit', 'tabwarden-receipts'],
  ['tabwarden-toolset'],
];

/**
 * A crate's top-level modules, lowest first. Each may use only those before it.
 * @type {Record<string, string[] | undefined>}
 */
const MODULE_ORDER = {
  'tabwarden-toolset': [
    'text', 'words', 'config', 'error', 'host', 'ports', 'vault', 'env', 'exposure', 'judge', 'checkpoint', 'requests', 'browser',
    'reading', 'settle', 'gate', 'call', 'actions', 'extras', 'providers', 'models', 'tools', 'answer', 'clients', 'session',
  ],
};

/** @import { Module } from './rooms/source.js' */
/** @typedef {{ from: Module, to: Module, path: string }} Use */
/**
 * @typedef {object} Crate As `cargo metadata` gives it.
 * @property {string} name
 * @property {string} manifest_path
 * @property {{ name: string, kind: string | null, path?: string }[]} dependencies
 * @property {{ kind: string[], src_path: string }[]} targets
 */

/** @param {string} file */
const shown = (file) => relative('.', file);

/** @type {(folder: string) => Crate[]} */
function workspaceOf(folder) {
  const args = ['metadata', '--no-deps', '--offline', '--format-version=1'];
  return JSON.parse(execFileSync('cargo', args, { cwd: folder, encoding: 'utf8' })).packages;
}

/** @param {string} folder */
function crateIn(folder) {
  const manifest = realpathSync(join(folder, 'Cargo.toml'));
  const crate = workspaceOf(folder).find((crate) => crate.manifest_path === manifest);
  if (!crate) throw new Error(`${folder} is not a crate. Name a crate's folder, or none for the whole workspace.`);
  return crate;
}

/** @type {(modules: Module[]) => Use[]} */
function usesBetweenFiles(modules) {
  return modules.flatMap((from) =>
    from.paths.flatMap((path) => {
      const found = resolve(from, path);
      return found?.isItem && found.module.file !== from.file ? [{ from, to: found.module, path: path.join('::') }] : [];
    }),
  );
}

/**
 * The shortest way from a file back to itself, if there is one.
 * @param {string} start
 * @param {Use[]} uses
 */
function circleThrough(start, uses) {
  /** @type {Map<string, Use[]>} */
  const ways = new Map([[start, []]]);
  for (const [file, way] of ways) {
    for (const use of uses.filter(({ from }) => from.file === file)) {
      if (use.to.file === start) return [...way, use];
      if (!ways.has(use.to.file)) ways.set(use.to.file, [...way, use]);
    }
  }
  return undefined;
}

/** @param {Use[]} uses */
function* circleFaults(uses) {
  const unreported = new Set(uses.map(({ from }) => from.file));
  for (const file of unreported) {
    const circle = circleThrough(file, uses);
    if (!circle) continue;
    for (const { from } of circle) unreported.delete(from.file);
    const steps = circle.map(({ from, to, path }) => `\n  ${shown(from.file)} uses ${path}, from ${shown(to.file)}`);
    yield `These files import each other. Move what they share into a file of its own.${steps.join('')}`;
  }
}

/**
 * @param {string[]} order
 * @param {Module} root
 * @param {Use[]} uses
 */
function* moduleOrderFaults(order, root, uses) {
  for (const [name, { file }] of root.children) {
    if (!order.includes(name)) yield `${shown(file)}: add the module \`${name}\` to MODULE_ORDER in .ci/rooms.js.`;
  }
  for (const { from, to, path } of uses) {
    const [user, used] = [from.place[0], to.place[0]];
    if (order.includes(user) && order.indexOf(used) > order.indexOf(user)) {
      yield `${shown(from.file)} uses ${path}, but \`${used}\` is above \`${user}\`. Pass in what it needs, or move that down.`;
    }
  }
}

/** @param {Crate} crate */
function* crateOrderFaults({ name, dependencies }) {
  const row = CRATE_ORDER.findIndex((names) => names.includes(name));
  if (row < 0) return;
  const below = CRATE_ORDER.slice(0, row).flat();
  for (const dependency of dependencies.filter(({ path, kind }) => path && kind !== 'dev')) {
    if (!below.includes(dependency.name)) {
      yield `${name} depends on ${dependency.name}, which is not below it in CRATE_ORDER in .ci/rooms.js.`;
    }
  }
}

/** @param {Crate} crate */
function* faultsOf(crate) {
  yield* crateOrderFaults(crate);
  for (const target of crate.targets.filter(({ kind }) => !kind.includes('test'))) {
    const modules = readCrate(target.src_path);
    const uses = usesBetweenFiles(modules);
    yield* circleFaults(uses);
    const order = MODULE_ORDER[crate.name];
    if (order && target.kind.includes('lib')) yield* moduleOrderFaults(order, modules[0], uses);
  }
}

const folders = process.argv.slice(2);
const crates = folders.length > 0 ? folders.map(crateIn) : workspaceOf(fileURLToPath(new URL('..', import.meta.url)));
const faults = new Set(crates.flatMap((crate) => [...faultsOf(crate)]));
for (const fault of faults) console.error(fault);
process.exitCode = faults.size > 0 ? 1 : 0;
