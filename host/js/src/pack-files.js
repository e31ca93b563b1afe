// The extension `audit-files`, through which the component's recorder writes a pack. It does not know what a pack holds.
// Invariant: it changes only what it made itself, inside the folder. `host/wasi/wit/parts.wit` lists the operations.

import { randomBytes } from 'node:crypto';
import { closeSync, constants, fsyncSync, mkdirSync, openSync, readFileSync, readdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { messageOf } from './errors.js';

/** @typedef {{ do: string, path: string, base64: string, bytes: number }} Request Each operation has only some of these. */

const OWNER_ALONE = 0o600;
const APPEND = constants.O_WRONLY | constants.O_APPEND | (constants.O_NOFOLLOW ?? 0);

/**
 * The recorder never says that it is done with a file, so none is kept open.
 * @type {(path: string, use: (file: number) => void) => void}
 */
function withFile(path, use) {
  const file = openSync(path, APPEND);
  try {
    use(file);
  } finally {
    closeSync(file);
  }
}

/** @type {(path: string, known: Set<string>) => string} */
function among(path, known) {
  if (!known.has(resolve(path))) throw new Error(`${path} is not part of the audit pack`);
  return resolve(path);
}

/**
 * The paths are fixed now, so that a later change of the working folder does not move a pack.
 * @type {(folder: string, keyFile?: string) => import('./audit.js').PackFiles}
 */
export function packFiles(folder, keyFile) {
  const [root, key] = [resolve(folder), keyFile && resolve(keyFile)];
  const [folders, files] = [new Set([root]), new Set()];
  /** @type {string | undefined} Kept for the instance that takes over after a trap. */
  let pem;

  /** @type {(path: string, known: Set<string>, make: (path: string) => void) => void} */
  function add(path, known, make) {
    const whole = resolve(path);
    among(dirname(whole), folders);
    make(whole);
    known.add(whole);
  }

  /** @param {Request} request */
  function perform({ do: operation, path, base64, bytes }) {
    switch (operation) {
      case 'create-folder':
        return resolve(path) === root ? void mkdirSync(root, { recursive: true }) : add(path, folders, mkdirSync);
      case 'create':
        return add(path, files, (file) => closeSync(openSync(file, 'wx', OWNER_ALONE)));
      case 'append':
        return withFile(among(path, files), (file) => writeFileSync(file, base64, 'base64'));
      case 'sync':
        return withFile(among(path, files), fsyncSync);
      case 'remove':
        unlinkSync(among(path, files));
        return void files.delete(resolve(path));
      case 'list':
        return readdirSync(among(path, folders));
      case 'read-key':
        if (!key) throw new Error('there is no key');
        return (pem ??= readFileSync(key, 'base64'));
      case 'random':
        return randomBytes(bytes).toString('base64');
      default:
        throw new Error('unsupported');
    }
  }

  /** @param {string} request */
  function serve(request) {
    try {
      return JSON.stringify(perform(JSON.parse(request)) ?? null);
    } catch (/** @type {any} */ error) {
      throw error.code === 'EEXIST' ? 'exists' : messageOf(error);
    }
  }
  return { folder: root, key, serve };
}
