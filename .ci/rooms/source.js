// Reads a Rust crate's modules: what each declares, imports and names. Test code is left out.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * @typedef {object} Module
 * @property {string} file
 * @property {string} folder Where the files of its child modules are.
 * @property {string[]} place Its path from the crate's root.
 * @property {Module | undefined} parent
 * @property {Map<string, Module>} children
 * @property {Set<string>} items The names that it defines.
 * @property {Map<string, string[]>} imports The path behind each name that a `use` brings in.
 * @property {string[][]} globs The path before each `::*`.
 * @property {string[][]} paths Every path that it writes, in a `use` or inline.
 */

// Comments and literals are matched whole, so that nothing inside them is read as code.
const TOKEN = /\/\/.*|\/\*[^]*?\*\/|[bc]?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'|::|(?:r#)?\w+|\S/gu;
const ITEM_KEYWORDS = new Set(['const', 'enum', 'fn', 'static', 'struct', 'trait', 'type', 'union']);
const TEST_ATTRIBUTE = /^#\[cfg\((all\()?test[,)]/;

/** @param {string | undefined} token */
const isName = (token) => /^(r#)?[a-z_]\w*$/i.test(token ?? '');

/**
 * The crate's root module, followed by all the others.
 * @param {string} rootFile
 */
export function readCrate(rootFile) {
  return flatten(readModule(tokensOf(rootFile), { file: rootFile, folder: dirname(rootFile), place: [], parent: undefined }));
}

/** @type {(module: Module) => Module[]} */
const flatten = (module) => [module, ...[...module.children.values()].flatMap(flatten)];

/** @param {string} file */
function tokensOf(file) {
  return (readFileSync(file, 'utf8').match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
}

/**
 * @param {string[]} tokens
 * @param {Pick<Module, 'file' | 'folder' | 'place' | 'parent'>} where
 */
function readModule(tokens, where) {
  /** @type {Module} */
  const module = { ...where, children: new Map(), items: new Set(), imports: new Map(), globs: [], paths: [] };
  for (let at = 0; at < tokens.length; at++) {
    const [token, next] = [tokens[at], tokens[at + 1]];
    if (token === '#' && TEST_ATTRIBUTE.test(tokens.slice(at, at + 8).join(''))) {
      at = endOfItem(tokens, at);
    } else if (token === 'mod' && isName(next)) {
      const end = endOfItem(tokens, at);
      module.children.set(next, readChild(module, next, tokens[end] === '}' ? tokens.slice(at + 3, end) : undefined));
      at = end;
    } else if (token === 'use' && next !== '<') {
      at = readUseTree(module, tokens, at + 1, []);
    } else if (token === 'pub' && next === '(') {
      at = tokens.indexOf(')', at);
    } else if (ITEM_KEYWORDS.has(token) && isName(next)) {
      module.items.add(next);
    } else if (isName(token) && next === '::' && tokens[at - 1] !== '::') {
      const path = [token];
      for (; tokens[at + 1] === '::' && isName(tokens[at + 2]); at += 2) path.push(tokens[at + 2]);
      if (path.length > 1) module.paths.push(path);
    }
  }
  return module;
}

/**
 * @param {Module} parent
 * @param {string} name
 * @param {string[] | undefined} body The tokens between the braces, if the module has no file of its own.
 * @returns {Module}
 */
function readChild(parent, name, body) {
  const folder = join(parent.folder, name.replace('r#', ''));
  const ownFile = existsSync(`${folder}.rs`) ? `${folder}.rs` : join(folder, 'mod.rs');
  const file = body ? parent.file : ownFile;
  return readModule(body ?? tokensOf(file), { file, folder, place: [...parent.place, name], parent });
}

/**
 * The index of the last token of the item, statement or field that starts at `from`.
 * @param {string[]} tokens
 * @param {number} from
 */
function endOfItem(tokens, from) {
  let depth = 0;
  // A comma ends a field, but not an item, whose generics may hold one.
  let isItem = false;
  for (let at = from; at < tokens.length; at++) {
    const token = tokens[at];
    isItem ||= depth === 0 && (token === 'impl' || ITEM_KEYWORDS.has(token));
    if ('([{'.includes(token)) depth++;
    if (')]}'.includes(token)) depth--;
    if (depth < 0 || (depth === 0 && (token === '}' || token === ';' || (token === ',' && !isItem)))) return at;
  }
  return tokens.length;
}

/**
 * Records the `use` tree that starts at `at`, and returns the index of the token after it.
 * @param {Module} module
 * @param {string[]} tokens
 * @param {number} at
 * @param {string[]} prefix
 * @returns {number}
 */
function readUseTree(module, tokens, at, prefix) {
  const path = [...prefix];
  for (; tokens[at] === '::' || (isName(tokens[at]) && tokens[at] !== 'as'); at++) {
    if (tokens[at] !== '::' && !(tokens[at] === 'self' && path.length > 0)) path.push(tokens[at]);
  }
  if (tokens[at] === '{') {
    while (at < tokens.length && tokens[at] !== '}') {
      at = tokens[at + 1] === '}' ? at + 1 : readUseTree(module, tokens, at + 1, path);
    }
    return at + 1;
  }
  if (tokens[at] === '*') {
    module.globs.push(path);
    module.paths.push([...path, '*']);
    return at + 1;
  }
  const isRenamed = tokens[at] === 'as';
  module.imports.set(isRenamed ? tokens[at + 1] : path[path.length - 1], path);
  module.paths.push(path);
  return isRenamed ? at + 2 : at;
}
