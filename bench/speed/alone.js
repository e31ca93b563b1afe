// The measurements that only Tabwarden has, none of which needs a browser.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { binary, root } from '../../tests/support/binary.js';
import { lineReader, start, until } from '../../tests/support/process.js';
import { tempFile } from '../../tests/support/temp.js';
import { median, timed } from '../common/figures.js';
import { startMcp } from './driver.js';

const ALL_GUARDS = 'version = 1\nguards = "all"\n';
const SESSIONS = 20;

/** From starting the process to having its tool list, with a Chrome that never answers. */
export async function handshakeMs() {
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

/** A further session of a running server: its handshake, and a first call that its instance answers alone. */
export async function newSessionMs() {
  const server = start(binary, ['mcp', '--guards', 'all', '--http', '127.0.0.1:0']);
  const [address] = await until(() => /http:\S+(?=\n)/.exec(server.stderr()), "the server's address");
  const times = [];
  for (let made = 0; made <= SESSIONS; made += 1) {
    const client = new Client({ name: 'tabwarden-bench', version: '1.0.0' });
    const transport = new StreamableHTTPClientTransport(new URL(address));
    const { ms, value } = await timed(async () => {
      await client.connect(transport);
      return client.callTool({ name: 'browser_navigate', arguments: {} });
    });
    assert.match(JSON.stringify(value.content), /url/);
    times.push(ms);
    await transport.terminateSession();
    await client.close();
  }
  server.child.kill();
  await server.ended;
  return median(times.slice(1));
}

/** The test cases' questions, through `tabwarden check` held to one core. @param {number} wanted */
export async function decisionsPerSecond(wanted) {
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
