// @ts-nocheck
// Child processes that never outlive the test file, and waiting without sleeping.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Starts a program. `env` is added to this process's own; an undefined value removes a variable. */
export function start(program, args, { env, ...options } = {}) {
  const child = spawn(program, args, { ...options, env: { ...process.env, ...env } });
  running.add(child);
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text));
  child.on('error', (error) => (stderr += error.message));
  // A child that ends early is reported by whoever waits for its output.
  child.stdin.on('error', () => {});
  const ended = new Promise((resolve) => {
    child.on('exit', (code, signal) => resolve(code ?? signal));
    child.on('error', (error) => resolve(error.code));
  }).finally(() => running.delete(child));
  return { child, ended, stderr: () => stderr };
}

/** Returns a function that gives the process's next line of output, and throws once there is none. */
export function lineReader({ child, ended, stderr }) {
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return async () => {
    const { value, done } = await lines.next();
    if (done) throw new Error(`${child.spawnargs.join(' ')} ended (${await ended}):\n${stderr()}`);
    return value;
  };
}

/** Resolves to the first truthy value of `probe`, which is asked again and again. */
export async function until(probe, what = String(probe), limitMs = 60_000) {
  const deadline = Date.now() + limitMs;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await delay(20);
  }
}
