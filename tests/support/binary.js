// @ts-nocheck
// Where the built binary is, and one run of it from start to end.

import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { start } from './process.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const binary =
  process.env.TABWARDEN_BIN ?? resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/tabwarden');

/** Runs `tabwarden ARGS` with `input` on stdin. A failure is a `code`, never an exception. */
export async function tabwarden(args, { program = [binary], input = '', ...options } = {}) {
  const { child, ended, stderr } = start(program[0], [...program.slice(1), ...args], options);
  const drained = new Promise((done) => child.on('close', done));
  child.stdin.end(input);
  const [stdout, code] = await Promise.all([text(child.stdout), ended, drained]);
  return { code, stdout, stderr: stderr() };
}
