// What the loops share: the command line, and `tabwarden run` as a child process.
//
//   node examples/models/LOOP.js "TASK" [Tabwarden's flags]

import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

export const binary = process.env.TABWARDEN_BIN ?? 'tabwarden';
export const [task, ...flags] = process.argv.slice(2);
export const MAX_TURNS = 40;

if (!task) {
  console.error('Give a task, then any flags for Tabwarden: "Find the opening hours on example.com" --guards all');
  process.exit(2);
}

/** @param {string[]} defaults Flags that come before the command line's. */
export function start(defaults = []) {
  const all = [...defaults, ...flags];
  const child = spawn(binary, ['run', ...all], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  /** @param {object} request */
  async function send(request) {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const line = await lines.next();
    if (line.done) throw new Error('Tabwarden has ended.');
    return JSON.parse(line.value);
  }

  return {
    send,
    /** @param {string} format */
    tools: (format) => JSON.parse(execFileSync(binary, ['tools', '--format', format, ...all], { encoding: 'utf8' })),
    /** @type {<T>(history: T[]) => Promise<T[]>} */
    prune: (history) => send({ prune: history }),
    close: () => child.stdin.end(),
  };
}
