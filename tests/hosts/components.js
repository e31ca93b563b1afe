// The components in the real wasmtime command and the real ACT. Run by `./dev hosts-check`, outside CI.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { command, componentFile, serveBrowser } from '../support/components.js';
import { binary, connectMcp, root, startFixture, startSite, tempDir } from '../support/index.js';
import { assertReviewsBothWays } from '../support/queue.js';
import { startHttp } from '../support/rpc.js';

const { TABWARDEN_ACT: act, TABWARDEN_WASMTIME: wasmtime, TABWARDEN_ORAS: oras } = process.env;
const queue = await startFixture('queue');
const shop = await startSite({ '/': '<form method=post action=/paid><button>Place order</button></form>', '/paid': { status: 204 } });
const browser = await serveBrowser([...queue.allow, ...shop.allow]);
after(() => Promise.all([queue, shop, browser].map((one) => one.close())));

test('wasmtime run: the request queue through `command`', () =>
  assertReviewsBothWays(queue, () => connectMcp([...browser.attach, '--guards', 'all', ...queue.allow], { program: command() })));

test('wasmtime run --invoke: the request queue through `client`, in a new process for each call', async (t) => {
  const server = await startHttp(['--guards', 'all', ...queue.allow]);
  t.after(server.close);
  const invoke = (call) =>
    execFileSync(wasmtime, ['run', '-S', 'http', '--env', `TABWARDEN_URL=${server.url}`, '--invoke', call, componentFile('client')], { encoding: 'utf8' });
  await assertReviewsBothWays(queue, () => {
    const [, session] = /^ok\((".*")\)/.exec(invoke('open-session()'));
    return {
      call(tool, input) {
        const printed = invoke(`${tool.replace('browser_', '')}(${session}, ${JSON.stringify(Object.values(input)[0])})`);
        const [text, outcome] = printed.match(/"(\\.|[^"\\])*"/g).map((quoted) => JSON.parse(quoted.replaceAll("\\'", "'")));
        return { text, outcome: JSON.parse(outcome) };
      },
      close: () => invoke(`close-session(${session})`),
    };
  });
});

const SOCKET = ['--allow', `sockets=${new URL(browser.address).host}/tcp`];
const HOME = tempDir();

async function startAct(flags, { capabilities = {}, lists = true } = {}) {
  const client = new Client({ name: 'tabwarden-tests', version: '1' }, { capabilities });
  const args = ['run', '--mcp', componentFile('act'), '-m', `attach=${browser.address}`, ...flags];
  await client.connect(new StdioClientTransport({ command: act, args, env: { HOME, DO_NOT_TRACK: '1' }, stderr: 'ignore' }), { timeout: 300_000 });
  if (lists) await client.listTools({ _meta: { traceparent: `00-${'1'.repeat(32)}-${'1'.repeat(16)}-01` } });
  async function call(name, input) {
    const result = await client.callTool({ name, arguments: input });
    const [{ text, _meta }] = result.content;
    return { text, result, outcome: _meta?.['tabwarden/outcome'] };
  }
  return { client, call, close: () => client.close() };
}

test('ACT: the request queue', () =>
  assertReviewsBothWays(queue, () => startAct([...SOCKET, '-m', 'guards=all', '-m', `allow-host=${queue.allow[1]}`])));

test('ACT: a missing grant is named, and a model cannot change the settings', async (t) => {
  const [ungranted, guarded] = [await startAct(['-m', `allow-host=${queue.allow[1]}`]), await startAct(SOCKET, { lists: false })];
  t.after(() => Promise.all([ungranted.close(), guarded.close()]));
  assert.ok((await ungranted.call('browser_navigate', { url: queue.url })).text.includes(SOCKET.join(' ')));
  const loosening = () => guarded.call('browser_navigate', { url: queue.url, _meta: { 'allow-private-hosts': true } });
  assert.match(await loosening().then(({ text }) => text, String), /must list the tools/);
  await guarded.client.listTools();
  assert.deepEqual((await loosening()).outcome.rules, ['url.private-host']);
});

test('ACT: a policy file, a screenshot, and a question for each approval', async (t) => {
  const folder = tempDir();
  writeFileSync(join(folder, 'policy.toml'), `version = 1\nguards = ['submit']\nask = ['submit.payment']\nallow_hosts = ['${shop.allow[1]}']`);
  const settings = [`policy=${folder}/policy.toml`, `artifacts=${folder}`, 'inline-images=true'].flatMap((setting) => ['-m', setting]);
  const { client, call, close } = await startAct([...SOCKET, '--allow', `fs=${folder}/**`, ...settings], { capabilities: { elicitation: {} } });
  t.after(close);
  const [replies, questions] = [['accept', 'decline'], []];
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => (questions.push(params.message), { action: replies.shift(), content: {} }));
  await call('browser_navigate', { url: shop.url() });
  const statuses = [];
  while (statuses.length < 2) statuses.push((await call('browser_click', { ref: 'Place order' })).outcome.status);
  assert.deepEqual([statuses, shop.writes().length, questions.length], [['ok', 'refused'], 1, 2]);
  assert.match(questions[0], /Place order/);

  const { outcome, result } = await call('browser_screenshot', {});
  assert.equal(readFileSync(outcome.artifact, 'base64'), result.content[1].data);
});

test('oras reads what `./dev dist` writes', () => {
  const [dist, pulled] = [tempDir(), tempDir()];
  const [, file, reference] = /^(\S+)\s+(\S+)$/m.exec(execFileSync(process.execPath, [join(root, '.ci/dist.js'), binary, dist], { encoding: 'utf8' }));
  execFileSync(oras, ['pull', '--oci-layout', reference, '--output', pulled]);
  assert.ok(readFileSync(join(pulled, 'tabwarden-command.wasm')).equals(readFileSync(file)));
});
