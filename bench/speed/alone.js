// The measurements that only Tabwarden has, none of which needs a browser.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { binary, root } from '../../tests/support/binary.js';
import { lineReader, start } from '../../tests/support/process.js';
import { tempFile } from '../../tests/support/temp.js';
import { figure, table, timed, withQuartiles } from '../common/figures.js';
import { startMcp } from './driver.js';

const ALL_GUARDS = 'version = 1\nguards = "all"\n';
const HANDSHAKES = 5;
export const ALONE_KINDS = ['handshake', 'new-session', 'decisions'];

/** From starting the process to having its tool list, with a Chrome that never answers. */
async function handshakeMs() {
  const chrome = tempFile('chrome', '#!/bin/sh\nexec cat <&3 >/dev/null\n', { mode: 0o755 });
  const env = /** @type {Record<string, string>} */ (process.env);
  const { ms, value: mcp } = await timed(async () => {
    const server = await startMcp({ command: binary, args: ['mcp', '--guards', 'all', '--chrome', chrome], env });
    assert.match(await server.list(), /browser_click/);
    return server;
  });
  await mcp.close();
  return ms;
}

/** From asking the Rust library for a session to its being ready, many times. */
function newSessionsMs() {
  execFileSync('cargo', ['build', '-q', '--workspace', '--locked', '--release', '--example', 'time_sessions'], { cwd: root });
  const program = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'release/examples/time_sessions');
  return execFileSync(program, { encoding: 'utf8' }).trim().split('\n').map(Number);
}

/** The test cases' questions, through `tabwarden check` held to one core. @param {number} wanted */
async function decisionsPerSecond(wanted) {
  const folder = join(root, 'tests/cases');
  /** @type {{ policy: string, question: unknown, rules: string[] }[]} */
  const all = readdirSync(folder)
    .filter((name) => /^policy-.*\.json$/.test(name))
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).cases);
  const cases = all.filter(({ policy }) => policy === ALL_GUARDS || policy === '');
  const core = /Cpus_allowed_list:\s+(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0';
  const check = start('taskset', ['-c', core, binary, 'check', '--guards', 'all']);
  const nextLine = lineReader(check);
  const questions = cases.map(({ question }) => `${JSON.stringify(question)}\n`).join('');
  /** @param {number} passes */
  async function ask(passes) {
    check.child.stdin.write(questions.repeat(passes));
    const answers = [];
    while (answers.length < passes * cases.length) answers.push(await nextLine());
    return answers;
  }
  const first = await ask(1);
  const { ms, value: answers } = await timed(() => ask(Math.ceil(wanted / cases.length)));
  check.child.stdin.end();
  cases.forEach(({ policy, rules }, at) => policy && assert.deepEqual(JSON.parse(first[at]).rules, rules));
  answers.forEach((answer, at) => assert.equal(answer, first[at % cases.length]));
  return { rate: (answers.length / ms) * 1000, questions: cases.length };
}

/** A table of those that are wanted, if any. @type {(wanted: string[], decisions: number, sandboxBounds: number[]) => Promise<string[]>} */
export async function measureAlone(wanted, decisions, sandboxBounds) {
  const rows = [];
  if (wanted.includes('handshake')) {
    const times = [];
    while (times.length < HANDSHAKES) times.push(await handshakeMs());
    rows.push(['Start to tool list, with a Chrome that never answers, ms', withQuartiles(times)]);
  }
  if (wanted.includes('new-session')) rows.push(['Instantiating and opening a session, ms', withQuartiles(newSessionsMs(), (ms) => ms.toFixed(2))]);
  if (sandboxBounds.length) rows.push(["Upper bound on the sandbox's cost in a TodoMVC journey, %", withQuartiles(sandboxBounds)]);
  if (wanted.includes('decisions')) {
    const { rate, questions } = await decisionsPerSecond(decisions);
    rows.push([`Policy decisions a second on one core, over ${questions} questions`, figure(rate)]);
  }
  return rows.length ? [table(['Tabwarden alone', 'Measured'], rows)] : [];
}
