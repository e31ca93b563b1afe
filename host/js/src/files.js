// The defaults that need a file system or an environment.

import { readFileSync } from 'node:fs';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { env } from 'node:process';
import { messageOf } from './errors.js';

export { packFiles } from './pack-files.js';

/**
 * Returns a writer to a private folder, which is made for the first file.
 * @returns {((name: string, content: Uint8Array) => Promise<string>) | undefined}
 */
export function artifactFolder() {
  /** @type {string | undefined} */
  let folder;
  return async (name, content) => {
    folder ??= await mkdtemp(join(tmpdir(), 'tabwarden-'));
    await writeFile(join(folder, name), content, { flag: 'wx' });
    return join(folder, name);
  };
}

/** @type {(name: string, source: { env?: string, file?: string }) => Promise<string | undefined>} */
export async function readSecret(_name, source) {
  if (source.env) return env[source.env];
  return source.file && (await readFile(source.file, 'utf8')).replace(/^\uFEFF|[\r\n]+$/g, '');
}

/** @type {(path: string) => Uint8Array} */
export function readRule(path) {
  try {
    return readFileSync(path);
  } catch (error) {
    const advice = 'A relative path starts at the working folder.';
    throw new Error(`The rule ${path} cannot be read: ${messageOf(error)}. ${advice}`, { cause: error });
  }
}
