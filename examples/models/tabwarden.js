// What the loops share: the command line, and `tabwarden run` as a child process.
//
//   node examples/models/LOOP.js "TASK" [Tabwarden's flags]

import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

export const binary = process.env.TABWARDEN_BIN ?? 'tabwarden';
export const [task, ...flags] = process.argv.slice(2);
export const MAX_TURNS = 100;

if (!task) {
  console.error('Give a task, then any flags for Tabwarden: "Find the opening hours on example.com" --guards all');
  process.exit(2);
}

/**
 * Asks the person at the terminal. Anything but a yes, the end of the input included, is a no.
 * @param {string} question
 */
async function approves(question) {
  if (process.stdin.readableEnded) return false;
  process.stderr.write(`${question} [y/N] `);
  const terminal = createInterface({ input: process.stdin });
  const { value = '' } = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  return /^y(es)?$/i.test(value.trim());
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

  /**
   * Runs the calls in a model's reply, and puts any question about one to the person.
   * @param {object[]} reply
   * @returns {Promise<{ items: any[], outcome: import('tabwarden').Outcome }>}
   */
  async function turn(reply) {
    let answer = await send({ turn: reply });
    while (answer.approval && (await approves(answer.approval.question))) answer = await send({ approved: answer.approval.token });
    if (!answer.items) throw new Error(answer.text);
    return answer;
  }

  return {
    send,
    turn,
    /** @param {string} format */
    tools: (format) => JSON.parse(execFileSync(binary, ['tools', '--format', format, ...all], { encoding: 'utf8' })),
    /** @type {<T>(history: T[], options?: object) => Promise<T[]>} */
    prune: (history, options) => send({ prune: history, ...options }),
    close: () => child.stdin.end(),
  };
}
