// The example Worker with its own wrangler configuration, in workerd, between the official MCP client and Chromium.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { generatePackages } from './edge/packages.js';
import { startWorkerd } from './edge/workerd.js';
import { json, refOf, root, startChromium, startSite, until } from './support/index.js';

generatePackages();
const chrome = await startChromium();
const site = await startSite({
  '/': `<button onclick="fetch('/review', {method: 'POST'})">Review</button><button>Pay now</button>`,
  '/review': json({}, 503),
  '/never': () => {},
  '/cookie': (request) => ({ headers: { 'set-cookie': 'who=first' }, body: `<p>Cookie: ${request.headers.cookie ?? 'none'}</p>` }),
});
const example = join(root, 'examples/worker');
const config = JSON.parse(readFileSync(join(example, 'wrangler.json'), 'utf8'));
const POLICY = `${config.vars.POLICY}allow_hosts = ["127.0.0.1:${site.port}"]`;
const vars = { ...config.vars, POLICY, TOKEN: 'test-token', BROWSER: chrome.browserUrl };
const worker = await startWorkerd({ ...config, main: join(example, config.main), vars });
after(() => Promise.all([worker.close(), chrome.close(), site.close()]));

// workerd drops idle connections without notice, so none is used twice.
const AUTHORISED = { authorization: `Bearer ${vars.TOKEN}`, connection: 'close' };
const statusOf = async (path, headers, method = 'POST') => (await fetch(worker.url + path, { method, headers })).status;
const post = (message, headers) =>
  fetch(`${worker.url}/mcp`, {
    method: 'POST',
    headers: { ...AUTHORISED, ...headers, 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
    body: JSON.stringify({ jsonrpc: '2.0', ...message }),
  });

async function connect(t, sessionId) {
  const client = new Client({ name: 'tabwarden-tests', version: '1.0.0' });
  const transport = new StreamableHTTPClientTransport(new URL('/mcp', worker.url), { sessionId, requestInit: { headers: AUTHORISED } });
  await client.connect(transport);
  t.after(() => client.close());
  async function call(name, input = {}) {
    const { content, _meta } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, outcome: _meta['tabwarden/outcome'], content };
  }
  return { client, transport, call, visit: (path) => call('browser_navigate', { url: site.url(path) }) };
}

test('nothing is served without the token, or to a session that was never opened', async () => {
  for (const authorization of ['', 'Bearer ', 'Bearer test-toke', vars.TOKEN]) {
    assert.equal(await statusOf('/mcp', { ...AUTHORISED, authorization }), 401);
  }
  assert.equal(await statusOf('/mcp', AUTHORISED), 400);
  assert.equal(await statusOf('/mcp', { ...AUTHORISED, 'mcp-session-id': 'a'.repeat(64) }), 404);
});

test('a session lists tools, refuses a payment, keeps a screenshot, cancels and ends', async (t) => {
  const { client, transport, call, visit } = await connect(t);
  assert.ok((await client.listTools()).tools.some((tool) => tool.name === 'browser_click'));
  await assert.rejects(call('browser_fly'), /-32602/);
  await visit('/');
  assert.deepEqual((await call('browser_click', { ref: 'Pay now' })).outcome.rules, ['submit.payment']);

  const { outcome, content } = await call('browser_screenshot');
  const stored = await fetch(worker.url + outcome.artifact, { headers: AUTHORISED });
  assert.equal(Buffer.from(await stored.arrayBuffer()).toString('base64'), content[1].data);
  assert.equal(await statusOf(outcome.artifact, { connection: 'close' }, 'GET'), 401);

  // The SDK drops the answer to a call that it cancels, so this one goes past it.
  const id = transport.sessionId;
  const params = { name: 'browser_navigate', arguments: { url: site.url('/never') } };
  const hanging = post({ id: 'slow', method: 'tools/call', params }, { 'mcp-session-id': id });
  await until(() => site.hits('/never').length);
  await client.notification({ method: 'notifications/cancelled', params: { requestId: 'slow' } });
  assert.equal((await (await hanging).json()).result._meta['tabwarden/outcome'].code, 'cancelled');
  assert.equal((await visit('/')).outcome.status, 'ok');

  await transport.terminateSession();
  await until(async () => !(await chrome.tabs()).some((tab) => tab.url === site.url('/')), 'its tab to close');
  assert.equal(await statusOf('/mcp', { ...AUTHORISED, 'mcp-session-id': id }), 404);
  assert.equal(await statusOf(outcome.artifact, AUTHORISED, 'GET'), 404);
});

test('sessions that run side by side share no cookies', async (t) => {
  const sessions = await Promise.all([connect(t), connect(t)]);
  for (const cookie of [/Cookie: none/, /who=first/]) {
    for (const session of sessions) assert.match((await session.visit('/cookie')).text, cookie);
  }
  for (const page of await Promise.all(sessions.map((session) => session.visit('/')))) assert.match(page.text, /Review/);
});

test('a session that lost its memory resumes: old refs are stale, and a failed write is not repeated', async (t) => {
  const before = await connect(t);
  const review = refOf((await before.visit('/')).text, 'button', 'Review');
  assert.equal((await before.call('browser_click', { ref: review })).outcome.receipt.writes[0].result, 'rejected');
  await worker.restart();
  const { call, visit } = await connect(t, before.transport.sessionId);
  await visit('/');
  assert.equal((await call('browser_click', { ref: review })).outcome.code, 'stale_ref');
  assert.deepEqual((await call('browser_click', { ref: 'Review' })).outcome.rules, ['repeat-write']);
  assert.equal(site.writes().length, 1);
});

test('an idle session ends', async (t) => {
  await worker.restart({ IDLE_SECONDS: '0.01' });
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: t.name, version: '1' } };
  const response = await post({ id: 1, method: 'initialize', params });
  assert.equal(response.status, 200);
  const headers = { ...AUTHORISED, 'mcp-session-id': response.headers.get('mcp-session-id') };
  await until(async () => (await statusOf('/mcp', headers, 'GET')) === 404, 'the session to end');
});

test('without a token of its own the Worker serves nobody', async () => {
  await worker.restart({ TOKEN: '' });
  assert.equal(await statusOf('/mcp', { authorization: 'Bearer ' }), 500);
});
