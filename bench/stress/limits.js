// Goes just past each stated limit, and expects a quick answer that names it.

import { binary, tabwarden } from '../../tests/support/binary.js';
import { start, until } from '../../tests/support/process.js';
import { startSession } from '../../tests/support/session.js';
import { startSite } from '../../tests/support/site.js';
import { tempFile } from '../../tests/support/temp.js';
import { figure, progress, table, timed } from '../common/figures.js';

const MIB = 1 << 20;
const QUICK_MS = 2000;
const CHATTY = `<title>Chatty</title><script>for (let nth = 0; nth < 1100; nth++) console.log('Line', nth);</script>`;

/** @type {(holds: boolean) => string} */
const yesOrNo = (holds) => (holds ? 'yes' : 'no');

/** @type {() => Promise<import('../stress.js').Findings>} */
export async function statedLimits() {
  const site = await startSite({ '/': CHATTY, '/favicon.ico': { status: 204 } });
  const session = startSession(['--guards', 'all', ...site.allow]);
  await session.ok('browser_navigate', { url: site.url('/') });
  const server = start(binary, ['mcp', '--http', '127.0.0.1:0']);
  const [address] = await until(() => /http:\S+(?=\n)/.exec(server.stderr()), "the server's address");

  /** @type {(name: string, input?: object) => Promise<string>} */
  const call = async (name, input) => (await session.call(name, input)).text;
  async function post() {
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping', params: { filling: 'x'.repeat(4 * MIB) } });
    const response = await fetch(address, { method: 'POST', headers, body });
    return `${response.status} ${await response.text()}`;
  }
  const policy = tempFile('policy.toml', `version = 1\n#${'x'.repeat(MIB)}\n`);
  /** @type {[string, () => Promise<string>, RegExp][]} */
  const limits = [
    ['Arguments: 1 MiB', () => call('browser_type', { text: 'x'.repeat(MIB) }), /1 MiB/],
    ['The same, exceeded 32 times over', () => call('browser_type', { text: 'x'.repeat(32 * MIB) }), /MiB/],
    ['Steps in a batch: 100', () => call('browser_batch', { steps: Array(101).fill({ name: 'browser_snapshot' }) }), /100 steps/],
    ['Fields in a form: 100', () => call('browser_fill_form', { fields: Array(101).fill({ ref: 'e1', value: 'x' }) }), /100 fields/],
    ['An HTTP request: 4 MiB', post, /^413/],
    ['A policy: 1 MiB', async () => (await tabwarden(['check', '--policy', policy])).stderr, /1 MiB/],
    ['Console lines: 1,000 kept, and fewer shown', () => call('browser_console'), /^… [1-9]\d{2,} earlier messages left out/],
  ];
  const rows = [];
  const problems = [];
  for (const [name, exceed, clear] of limits) {
    const { ms, value: said } = await timed(() => exceed().catch(String));
    progress(`${name}: ${JSON.stringify(said.slice(0, 200))}`);
    const goesOn = (await session.call('browser_snapshot')).outcome.status === 'ok';
    const holds = clear.test(said) && ms < QUICK_MS && goesOn;
    if (!holds) problems.push(`${name}, after ${figure(ms, ' ms')}${goesOn ? '' : ', ending the session'}: ${said.slice(0, 300)}`);
    rows.push([name, figure(ms, ' ms'), yesOrNo(clear.test(said)), yesOrNo(goesOn)]);
  }
  server.child.kill();
  await Promise.all([session.close(), site.close(), server.ended]);
  return { text: table(['Limit', 'Answered in', 'The answer names it', 'The session goes on'], rows), problems };
}
