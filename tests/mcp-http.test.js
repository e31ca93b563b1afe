// MCP over Streamable HTTP: who gets in, how sessions begin and end, and calls that are sent twice.

import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { after, describe, before, test } from 'node:test';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { chromium as playwright } from 'playwright-core';
import { chromium, startSite, tabwarden, tempFile, until } from './support/index.js';
import { INITIALIZE, startHttp } from './support/rpc.js';

const site = await startSite({
  '/': `<button onclick="fetch('/count', { method: 'POST' })">Count</button>`,
  '/pay': '<form method=post action=/paid><button>Place order</button></form>',
  '/paid': 'Thanks',
  '/login': { headers: { 'set-cookie': 'user=first' }, body: 'In' },
});
after(() => site.close());

test('an address beyond loopback needs a token', async () => {
  // The broken policy keeps the server from listening there even if this check is lost.
  const args = ['mcp', '--http', '0.0.0.0:0', '--policy', tempFile('policy.toml', '=')];
  const { code, stderr } = await tabwarden(args, { env: { TABWARDEN_HTTP_TOKEN: '' } });
  assert.equal(code, 1);
  assert.match(stderr, /TABWARDEN_HTTP_TOKEN/);
});

test('the token, Host, Origin and size of each request are checked', async (t) => {
  const flags = ['--http-host', 'tools.example', '--http-origin', 'https://app.example'];
  const server = await startHttp(flags, { env: { TABWARDEN_HTTP_TOKEN: 'sesame' } });
  t.after(() => server.close());
  const status = async (headers, params) =>
    (await server.post('tools/list', params, { headers: { authorization: 'Bearer sesame', ...headers } })).status;
  for (const [headers, expected] of [
    [{}, 200],
    [{ authorization: '' }, 401],
    [{ authorization: 'Bearer sesam' }, 401],
    [{ host: 'tools.example:443' }, 200],
    [{ host: 'other.example' }, 403],
    [{ origin: 'https://app.example' }, 200],
    [{ origin: 'null' }, 403],
    [{ origin: new URL(site.url()).origin }, 403],
    [{ 'mcp-method': 'tools/call' }, 400],
  ]) {
    assert.equal(await status(headers), expected, JSON.stringify(headers));
  }
  assert.equal(await status({}, { cursor: 'x'.repeat(4 << 20) }), 413);
  assert.equal(await server.sessions(), 0);
});

test('a refused request is read to its end, so the reason reaches a client that is still sending', async (t) => {
  const server = await startHttp([], { env: { TABWARDEN_HTTP_TOKEN: 'sesame' } });
  t.after(() => server.close());
  const { host, hostname, port } = new URL(server.url);
  const post = (path, ...headers) => [`POST ${path} HTTP/1.1`, 'content-length: 500000', ...headers, '', 'x'.repeat(500000)].join('\r\n');
  const socket = connect(port, hostname);
  socket.write(post('/mcp', `host: ${host}`));
  socket.write(post('/mcp', 'host: other.example'));
  socket.write(post('/mcp', `host: ${host}`, 'origin: null'));
  socket.write(post('/', `host: ${host}`, 'authorization: Bearer sesame', 'connection: close'));
  assert.deepEqual((await text(socket)).match(/(?<=HTTP\/1\.1 )\d+/g), ['401', '403', '403', '404']);
});

test('both kinds of session count towards the cap, and give their place back', async (t) => {
  const server = await startHttp(['--max-sessions', '2']);
  t.after(() => server.close());
  const [connected, handled] = [await server.connect(), await server.open()];
  await assert.rejects(server.open(), /--max-sessions/);
  await assert.rejects(server.connect(), /--max-sessions/);
  await Promise.all([connected.close(), handled.close()]);
  await until(async () => (await server.sessions()) === 0);
  assert.equal((await handled.call('browser_snapshot')).outcome.code, 'unknown_session');
  await server.open();
});

test('an idle session expires, even while its client stays connected', async (t) => {
  const server = await startHttp(['--idle-timeout', '2']);
  const [connected, handled] = [await server.connect(), await server.open()];
  t.after(() => connected.client.close().then(server.close));
  await until(async () => (await server.sessions()) === 0);
  assert.equal((await handled.call('browser_snapshot')).outcome.code, 'unknown_session');
  assert.equal((await connected.call('browser_snapshot')).outcome.code, 'session_expired');
  assert.equal((await connected.call('browser_navigate', { url: `file://${tempFile('page.html', '')}` })).outcome.status, 'refused');
});

describe('sessions in one Chrome', () => {
  let server, connected, handled;
  before(async () => {
    const policy = tempFile('policy.toml', "version = 1\nguards = ['submit']\nask = ['submit.payment']\n");
    server = await startHttp([...site.allow, '--policy', policy]);
    [connected, handled] = [await server.connect({ elicitation: {} }), await server.open()];
  });
  after(() => connected.close().finally(server.close));

  test('only a stateless client sees the handle in the tools', async () => {
    const [open, ...rest] = (await server.post('tools/list')).messages[0].result.tools;
    assert.equal(open.name, 'open_session');
    assert.ok(rest.every((tool) => tool.inputSchema.required.includes('session')));
    assert.match(handled.handle, /^[0-9a-f]{32}$/);
    assert.doesNotMatch(JSON.stringify(await connected.client.listTools()), /open_session/);
    assert.match((await server.call('browser_snapshot')).text, /open_session/);
  });

  test('they share no cookies', async () => {
    await connected.call('browser_navigate', { url: site.url('/login') });
    for (const session of [connected, handled]) await session.call('browser_navigate', { url: site.url() });
    assert.deepEqual(site.hits('/').map((request) => request.headers.cookie), ['user=first', undefined]);
  });

  test('a call that is sent again after a broken stream acts once', async () => {
    const click = (options) => handled.call('browser_click', { selector: 'button' }, options);
    await handled.call('browser_navigate', { url: site.url() });
    site.clear();
    const abort = new AbortController();
    site.routes['/count'] = () => abort.abort();
    await assert.rejects(click({ signal: abort.signal }));
    site.routes['/count'] = 'Counted';
    assert.match((await click()).text, /not run again/);
    assert.equal(site.writes().length, 1);

    assert.doesNotMatch((await click({ id: 'same' })).text, /not run again/);
    assert.match((await click({ id: 'same' })).text, /not run again/);
    assert.equal(site.writes().length, 2);
  });

  test('progress reaches both kinds of client, and cancelling frees the session', async () => {
    const abort = new AbortController();
    const options = { signal: abort.signal, onprogress: () => abort.abort() };
    await assert.rejects(connected.call('browser_wait_for_text', { text: 'never' }, options), /abort/i);
    assert.equal((await connected.call('browser_snapshot')).outcome.status, 'ok');

    const input = { session: handled.handle, text: 'never', timeout_ms: 2500 };
    const params = { name: 'browser_wait_for_text', arguments: input, _meta: { progressToken: 'p' } };
    const { messages } = await server.post('tools/call', params);
    assert.deepEqual(messages[0].params, { progressToken: 'p', progress: 1 });
  });

  test('a person can approve over HTTP', async () => {
    site.clear();
    connected.client.setRequestHandler(ElicitRequestSchema, () => ({ action: 'accept', content: { approve: true } }));
    await connected.call('browser_navigate', { url: site.url('/pay') });
    assert.equal((await connected.call('browser_click', { selector: 'button' })).outcome.status, 'ok');
    assert.equal(site.writes().length, 1);
  });
});

test('a stateless client that gives every call one id is obeyed, but for an immediate resend', async (t) => {
  const server = await startHttp(site.allow);
  t.after(() => server.close());
  const session = await server.open();
  const call = (name, input) => session.call(name, input, { id: 1 });
  site.clear();
  for (const path of ['/', '/pay', '/']) await call('browser_navigate', { url: site.url(path) });
  assert.equal(site.hits('/').length, 2);
  for (const name of ['browser_click', 'browser_click', 'browser_snapshot', 'browser_click']) await call(name, name === 'browser_click' ? { ref: 'Count' } : {});
  assert.equal(site.writes().length, 2);
});

test('a page on a listed origin can use the server, preflight and all', async (t) => {
  const server = await startHttp(['--http-origin', site.url('')], { env: { TABWARDEN_HTTP_TOKEN: 'sesame' } });
  const browser = await playwright.launch({ executablePath: chromium() });
  t.after(() => Promise.all([server.close(), browser.close()]));
  const page = await browser.newPage();
  const headers = { authorization: 'Bearer sesame', accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  const request = { method: 'POST', headers, body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params: INITIALIZE }) };
  async function sessionId(url) {
    await page.goto(url);
    return page.evaluate(async ([to, init]) => (await fetch(to, init)).headers.get('mcp-session-id'), [server.url, request]);
  }
  assert.match(await sessionId(site.url('/')), /\w/);
  await assert.rejects(sessionId(site.crossUrl('/')), /Failed to fetch/);
});

test('closing a tab is not called harmless, and a full server answers with a code of its own', async (t) => {
  const server = await startHttp(['--max-sessions', '1']);
  t.after(() => server.close());
  const { tools } = (await server.post('tools/list')).messages.at(-1).result;
  assert.notEqual(tools.find(({ name }) => name === 'browser_tabs').annotations?.destructiveHint, false);
  await server.open();
  await assert.rejects(server.open(), /"code":1001/);
});
