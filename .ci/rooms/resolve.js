// Follows a Rust path, through any re-exports, to the module that defines what it names.

/** @import { Module } from './source.js' */
/** @typedef {{ module: Module, isItem: boolean }} Found A module, or the module that holds an item. */

/**
 * Gives nothing for a path into another crate.
 * @param {Module} from
 * @param {string[]} path
 * @param {string[][]} following The imports on the way here. One can name itself, as `use anyhow::anyhow` does.
 * @returns {Found | undefined}
 */
export function resolve(from, path, following = []) {
  if (following.includes(path)) return undefined;
  /** @type {Found | undefined} */
  let found = { module: from, isItem: false };
  for (const [index, name] of path.entries()) {
    if (!found || found.isItem) break;
    /** @type {Module} */
    const module = found.module;
    const isLast = index === path.length - 1;
    found = lookUp(module, name, isLast, [...following, path]);
    // A macro made the item, or it is the `*` of a glob.
    if (!found && index > 0 && !module.imports.has(name)) found = { module, isItem: true };
  }
  return found;
}

/**
 * @param {Module} module
 * @param {string} name
 * @param {boolean} isLast A module and a function can share a name, and only the module can have more after it.
 * @param {string[][]} following
 * @returns {Found | undefined}
 */
function lookUp(module, name, isLast, following) {
  if (name === 'crate') return { module: rootOf(module), isItem: false };
  if (name === 'self') return { module, isItem: false };
  const named = name === 'super' ? module.parent : module.children.get(name);
  const imported = module.imports.get(name);
  if (imported && (isLast || !named)) return resolve(module, imported, following);
  if (named) return { module: named, isItem: false };
  if (module.items.has(name)) return { module, isItem: true };
  for (const glob of module.globs) {
    const source = resolve(module, glob, following);
    const found = source && !source.isItem && lookUp(source.module, name, isLast, [...following, glob]);
    if (found) return found;
  }
  return undefined;
}

/** @type {(module: Module) => Module} */
const rootOf = (module) => (module.parent ? rootOf(module.parent) : module);
