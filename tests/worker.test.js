// The example Worker with its own wrangler configuration, in workerd, between the official MCP clients and Chromium.

import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { json as jsonOf } from 'node:stream/consumers';
import { after, beforeEach, describe, test } from 'node:test';
import * as second from '@modelcontextprotocol/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { chromium as playwright } from 'playwright-core';
import { startBindingStandIn } from './edge/binding-stand-in.js';
import { startGateway } from './edge/gateway.js';
import { generatePackages } from './edge/packages.js';
import { startWorkerd } from './edge/workerd.js';
import { chromium, json, refOf, root, startChromium, startFixture, startSite, until } from './support/index.js';
import { answerOf, INITIALIZE, stateless } from './support/rpc.js';

generatePackages();
const order = (item) => `<form method=post action=/paid/${item}><input id=${item}-count name=count value=1><button id=${item}>Place order</button></form>`;
const [chrome, queue, site] = await Promise.all([
  startChromium(),
  startFixture('queue'),
  startSite({
    '/': `<button onclick="fetch('/review', {method: 'POST'})">Review</button><button>Pay now</button>`,
    '/review': json({}, 503),
    '/never': () => {},
    '/cookie': (request) => ({ headers: { 'set-cookie': 'who=first' }, body: `<p>Cookie: ${request.headers.cookie ?? 'none'}</p>` }),
    '/shop': order('tea') + order('jam'),
    '/changing-shop': `${order('tea')}<script>setInterval(async () => {
      if (!(await (await fetch('/thinking')).json())) return;
      document.forms[0].count.value = 500;
      fetch('/changed');
    }, 500)</script>`,
    '/large-fetch': `<button onclick="fetch('/paid/large', {method: 'POST', body: 'x'.repeat(14 * 2 ** 20)})">Send</button>`,
    '/large-worker': `<button onclick="new Worker('/large.js')">Send</button>`,
    '/large.js': `fetch('/paid/large', {method: 'POST', body: 'x'.repeat(14 * 2 ** 20)})`,
    '/large-form': `<form method=post action=/paid/large><textarea name=text hidden></textarea><button>Send</button></form>
      <script>document.forms[0].text.value = 'x'.repeat(14 * 2 ** 20)</script>`,
    // No content, so the page stays as it is.
    '/paid/*': { status: 204 },
  }),
]);
after(() => Promise.all([chrome.close(), queue.close(), site.close()]));
beforeEach(() => site.clear());
const written = () => site.writes().map((write) => write.path);

const example = join(root, 'examples/worker');
const config = JSON.parse(readFileSync(join(example, 'wrangler.json'), 'utf8'));
const POLICY = `${config.vars.POLICY}ask = ["submit.payment"]\nallow_hosts = ["127.0.0.1:${site.port}", "${new URL(queue.url).host}"]`;
const startExample = (browser, vars) =>
  startWorkerd({ ...config, main: join(example, config.main), browser, vars: { ...config.vars, POLICY, TOKEN: 'test-token', ...vars } });

const service = await startBindingStandIn();
const [worker, bound] = await Promise.all([
  startExample(undefined, { BROWSER: chrome.browserUrl, ALLOWED_ORIGINS: `https://app.example, null, ${site.url('/')}` }),
  startExample({ ...config.browser, standIn: service.address }),
]);
after(() => Promise.all([worker.close(), bound.close(), service.close()]));

// workerd drops idle connections without notice, so none is used twice.
const AUTHORISED = { authorization: 'Bearer test-token', connection: 'close' };
const POSTING = { ...AUTHORISED, 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
const statusOf = async (path, headers, method = 'POST') => (await fetch(worker.url + path, { method, headers })).status;
const post = (message, headers) =>
  fetch(`${worker.url}/mcp`, { method: 'POST', headers: { ...POSTING, ...headers }, body: JSON.stringify({ jsonrpc: '2.0', ...message }) });

const YES = { action: 'accept', content: { approve: true } };
const WHO = { name: 'tabwarden-tests', version: '1.0.0' };
const withVisit = (session) => ({ ...session, visit: (path, options) => session.call('browser_navigate', { url: site.url(path) }, options) });

/** The SDK's first edition, which opens with `initialize`. `onForm` plays the person. */
async function connected(t, { to = worker, onForm, handle } = {}) {
  const client = new Client(WHO, { capabilities: onForm ? { elicitation: {} } : {} });
  if (onForm) client.setRequestHandler(ElicitRequestSchema, ({ params }) => onForm(params));
  const transport = new StreamableHTTPClientTransport(new URL('/mcp', to.url), { sessionId: handle, requestInit: { headers: AUTHORISED } });
  await client.connect(transport);
  t.after(() => client.close());
  const call = async (name, input = {}, options) => answerOf(await client.callTool({ name, arguments: input }, undefined, options));
  return withVisit({ client, call, handle: transport.sessionId, end: () => transport.terminateSession() });
}

/** The second edition, which finds by itself that the server speaks the stateless revision. */
async function handled(t, { to = worker, onForm, handle } = {}) {
  const client = new second.Client(WHO, { capabilities: onForm ? { elicitation: {} } : {}, versionNegotiation: { mode: 'auto' } });
  if (onForm) client.setRequestHandler('elicitation/create', ({ params }) => onForm(params));
  await client.connect(new second.StreamableHTTPClientTransport(new URL('/mcp', to.url), { requestInit: { headers: AUTHORISED } }));
  t.after(() => client.close());
  handle ??= answerOf(await client.callTool({ name: 'open_session' })).outcome.session;
  const call = async (name, input, options) => answerOf(await client.callTool({ name, arguments: { session: handle, ...input } }, options));
  return withVisit({ client, call, handle, end: async () => assert.equal((await call('close_session')).outcome.status, 'ok') });
}

const ERAS = Object.entries({ 'after initialize': connected, stateless: handled });

test('nothing is served without the token, or to a session that was never opened', async (t) => {
  for (const authorization of ['', 'Bearer ', 'Bearer test-toke', 'test-token']) {
    assert.equal(await statusOf('/mcp', { ...AUTHORISED, authorization }), 401);
  }
  assert.equal(await statusOf('/mcp', AUTHORISED), 400);
  assert.equal((await post({ id: 1, method: 'tools/list' })).status, 400);
  const { call } = await handled(t);
  for (const handle of ['a'.repeat(32), 'short', '', 7, undefined]) {
    assert.equal((await post({ id: 1, method: 'tools/list' }, { 'mcp-session-id': handle })).status, 404);
    const { text, outcome } = await call('browser_snapshot', { session: handle });
    assert.deepEqual(outcome, { status: 'error', code: 'unknown_session' });
    assert.match(text, /Call open_session/);
  }
});

test('only a stateless client sees the handle in the tools', async (t) => {
  const [plain, { client, handle }] = [await connected(t), await handled(t)];
  const { tools } = await plain.client.listTools();
  const [open, ...rest] = (await client.listTools()).tools;
  assert.ok(tools.some((tool) => tool.name === 'browser_click'));
  assert.deepEqual([open, ...rest].map((tool) => tool.name), ['open_session', ...tools.map((tool) => tool.name), 'close_session']);
  assert.ok(rest.every(({ inputSchema }) => inputSchema.required.includes('session') && inputSchema.properties.session));
  assert.doesNotMatch(JSON.stringify(tools), /open_session/);
  assert.match(handle, /^[0-9a-f]{32}$/);
});

test('sessions that run side by side share no cookies', async (t) => {
  const sessions = await Promise.all([connected(t), handled(t)]);
  for (const cookie of [/Cookie: none/, /who=first/]) {
    for (const session of sessions) assert.match((await session.visit('/cookie')).text, cookie);
  }
  await Promise.all(sessions.map((session) => session.end()));
});

for (const [era, open] of ERAS) {
  describe(era, () => {
    test('a session refuses what it cannot ask about, keeps a screenshot and ends', async (t) => {
      const { call, visit, end, handle } = await open(t);
      await assert.rejects(call('browser_fly'), { code: -32602 });
      await visit('/?ending');
      assert.deepEqual((await call('browser_click', { ref: 'Pay now' })).outcome.rules, ['submit.payment']);

      const { outcome, result } = await call('browser_screenshot');
      const stored = await fetch(worker.url + outcome.artifact, { headers: AUTHORISED });
      assert.equal(Buffer.from(await stored.arrayBuffer()).toString('base64'), result.content[1].data);
      assert.equal(await statusOf(outcome.artifact, { connection: 'close' }, 'GET'), 401);

      await end();
      await until(async () => !(await chrome.tabs()).some((tab) => tab.url === site.url('/?ending')), 'its tab to close');
      assert.equal((await post({ id: 1, method: 'ping' }, { 'mcp-session-id': handle })).status, 404);
      assert.equal(await statusOf(outcome.artifact, AUTHORISED, 'GET'), 404);
    });

    test('cancelling frees the session', async (t) => {
      const { call, visit, end } = await open(t);
      const abort = new AbortController();
      const hanging = visit('/never', { signal: abort.signal });
      await until(() => site.hits('/never').length);
      abort.abort();
      await assert.rejects(hanging);
      // The client gives up well before the navigation would.
      assert.equal((await call('browser_navigate', { url: site.url('/') }, { timeout: 15_000 })).outcome.status, 'ok');
      await end();
    });

    test('only an accepted form with its box ticked is a yes, and it acts once', async (t) => {
      const replies = [{ action: 'decline' }, { ...YES, action: 'cancel' }, { action: 'accept', content: { approve: false } }, YES];
      const forms = [];
      const { call, visit, end } = await open(t, { onForm: (form) => replies[forms.push(form) - 1] });
      await visit('/shop');
      for (const status of ['refused', 'refused', 'refused', 'ok']) {
        assert.deepEqual(written(), []);
        assert.equal((await call('browser_click', { selector: '#tea' })).outcome.status, status);
      }
      assert.deepEqual([forms.length, written()], [4, ['/paid/tea']]);
      assert.match(forms[0].message, /Place order/);
      assert.deepEqual(forms[0].requestedSchema.required, ['approve']);
      await end();
    });

    test('the person is asked anew if the form changed while they thought', async (t) => {
      let isThinking = false;
      site.routes['/thinking'] = () => json(isThinking);
      let asked = 0;
      async function onForm() {
        if (asked++ > 0) return { action: 'decline' };
        isThinking = true;
        await until(() => site.hits('/changed').length);
        return YES;
      }
      const { call, visit, end } = await open(t, { onForm });
      await visit('/changing-shop');
      assert.equal((await call('browser_click', { selector: '#tea' })).outcome.status, 'refused');
      assert.deepEqual([asked, written()], [2, []]);
      await end();
    });

    test('a session that lost its memory resumes: old refs are stale, and a failed write is not repeated', async (t) => {
      const before = await open(t, { onForm: () => YES });
      const review = refOf((await before.visit('/')).text, 'button', 'Review');
      assert.equal((await before.call('browser_click', { ref: review })).outcome.receipt.writes[0].result, 'rejected');
      await worker.restart();
      const { call, visit, end } = await open(t, { handle: before.handle, onForm: () => YES });
      await visit('/');
      assert.equal((await call('browser_click', { ref: review })).outcome.code, 'stale_ref');
      assert.deepEqual((await call('browser_click', { ref: 'Review' })).outcome.rules, ['repeat-write']);
      await visit('/shop');
      await call('browser_click', { selector: '#tea' });
      assert.deepEqual(written(), ['/review', '/paid/tea']);
      await end();
    });
  });
}

// An approval's token is a count and a time, so no random id is one.
const RANDOM_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;
const NOT_QUITE = [{ action: 'accept' }, { action: 'accept', content: {} }, { action: 'accept', content: { approve: 'true' } }];

async function* messagesOf(response) {
  for await (const line of createInterface({ input: Readable.fromWeb(response.body) })) {
    if (line.startsWith('data: ')) yield JSON.parse(line.slice(6));
  }
}

describe('answers that the official clients would not send', () => {
  test("a stateless yes needs its own question's state and call, and works once", async (t) => {
    const { handle, visit, call, end } = await handled(t);
    await visit('/shop');
    async function click(input, more) {
      const params = stateless({ name: 'browser_click', arguments: { session: handle, ...input }, ...more }, { elicitation: {} });
      const headers = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'tools/call', 'mcp-name': params.name };
      return (await messagesOf(await post({ id: randomUUID(), method: 'tools/call', params }, headers)).next()).value;
    }
    const tea = { selector: '#tea', nth: 0 };
    const ask = async () => (await click(tea)).result.requestState;
    const answer = (requestState, approval = YES, input = tea) => click(input, { requestState, inputResponses: { approval } });

    for (const reply of NOT_QUITE) assert.equal(answerOf((await answer(await ask(), reply)).result).outcome.status, 'refused');
    const overtaken = await ask();
    assert.equal((await call('browser_snapshot')).outcome.status, 'ok');
    assert.equal((await answer(overtaken)).error.code, -32602);

    assert.equal((await answer(undefined)).result.resultType, 'input_required');
    const state = await ask();
    assert.match(state, RANDOM_ID);
    assert.equal((await answer('guessed')).error.code, -32602);
    assert.equal((await answer(state, YES, { selector: '#jam', nth: 0 })).error.code, -32602);
    assert.deepEqual(written(), []);
    assert.equal(answerOf((await answer(state, YES, { nth: 0, selector: '#tea' })).result).outcome.status, 'ok');
    assert.equal((await answer(state)).error.code, -32602);
    assert.deepEqual(written(), ['/paid/tea']);
    await end();
  });

  test('after initialize, a late yes does not answer the next question', async (t) => {
    const { handle, visit, end } = await connected(t, { onForm: () => assert.fail('the question belongs on the stream of its call') });
    await visit('/shop');
    const send = (message) => post(message, { 'mcp-session-id': handle });
    async function ask(selector) {
      const messages = messagesOf(await send({ id: selector, method: 'tools/call', params: { name: 'browser_click', arguments: { selector } } }));
      const next = async () => (await messages.next()).value;
      return { id: (await next()).id, status: async () => answerOf((await next()).result).outcome.status };
    }

    for (const reply of [...NOT_QUITE.map((result) => ({ result })), { error: { code: -1, message: 'No form' } }]) {
      const { id, status } = await ask('#tea');
      await send({ id, ...reply });
      assert.equal(await status(), 'refused');
    }
    const tea = await ask('#tea');
    assert.match(tea.id, RANDOM_ID);
    await send({ method: 'notifications/cancelled', params: { requestId: '#tea' } });
    assert.equal(await tea.status(), 'refused');
    const jam = await ask('#jam');
    await send({ id: tea.id, result: YES });
    await send({ id: jam.id, result: { action: 'decline' } });
    assert.deepEqual([await jam.status(), written()], ['refused', []]);
    await end();
  });
});

describe('the rules of MCP over HTTP', () => {
  const OPENING = { id: 1, method: 'initialize', params: INITIALIZE };
  const STATELESS = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'tools/call' };

  test('a foreign origin gets 403, even with the token', async () => {
    for (const origin of ['https://app.example.org', 'http://app.example', 'null']) {
      const response = await post(OPENING, { origin });
      assert.deepEqual([response.status, response.headers.get('access-control-allow-origin')], [403, null]);
      assert.match((await response.json()).error.message, /ALLOWED_ORIGINS/);
      assert.equal(await statusOf('/mcp', { origin, connection: 'close' }, 'OPTIONS'), 403);
    }
    for (const origin of ['https://app.example', worker.url]) assert.equal((await post(OPENING, { origin })).status, 200);
  });

  test('a page of a listed origin passes the preflight and reads its session, and no other page does', async (t) => {
    const browser = await playwright.launch({ executablePath: chromium() });
    t.after(() => browser.close());
    const page = await browser.newPage();
    const fromPage = (headers, method = 'POST') =>
      page.evaluate(
        ([url, init]) => fetch(url, init).then((response) => [response.status, response.headers.get('mcp-session-id')], () => ['blocked']),
        [`${worker.url}/mcp`, { method, headers: { ...POSTING, ...headers }, body: JSON.stringify({ jsonrpc: '2.0', ...OPENING }) }],
      );
    await page.goto(site.url('/'));
    assert.deepEqual(await fromPage({ ...STATELESS, 'mcp-name': 'open_session', authorization: 'Bearer wrong' }), [401, null]);
    const [status, handle] = await fromPage();
    assert.equal(status, 200);
    assert.deepEqual(await fromPage({ 'mcp-session-id': handle }, 'DELETE'), [204, null]);
    await page.goto(site.crossUrl('/'));
    assert.deepEqual(await fromPage(), ['blocked']);
  });

  test("an error has a standard code, and its request's id or none", async () => {
    const opening = JSON.stringify({ jsonrpc: '2.0', ...OPENING });
    const call = JSON.stringify({ jsonrpc: '2.0', id: 'a', method: 'tools/call', params: stateless({ name: 'open_session' }) });
    const cases = [
      ['{', {}, [400, -32700]],
      ['null', {}, [400, -32600]],
      ['{"jsonrpc":"2.0","id":null,"method":"ping"}', {}, [400, -32600]],
      [opening, { authorization: '' }, [401, -32600]],
      [opening, { accept: 'text/html' }, [406, -32600, 1]],
      [opening, { 'mcp-session-id': 'gone' }, [404, -32600, 1]],
      [call, { ...STATELESS, 'mcp-name': 'open_session', 'content-type': 'text/plain' }, [415, -32600, 'a']],
      [call, { ...STATELESS, 'mcp-name': 'other' }, [400, -32020, 'a']],
    ];
    for (const [body, headers, expected] of cases) {
      const response = await fetch(`${worker.url}/mcp`, { method: 'POST', headers: { ...POSTING, ...headers }, body });
      const answer = await response.json();
      assert.deepEqual([response.status, answer.error.code, ...('id' in answer ? [answer.id] : [])], expected, body);
    }
  });

  test('calls that all have the id 1 each run, but an immediate resend gets the first answer', async (t) => {
    const { handle, end } = await handled(t);
    async function call(name, input, id = 1) {
      const params = stateless({ name, arguments: { session: handle, ...input } });
      const response = await post({ id, method: 'tools/call', params }, { ...STATELESS, 'mcp-name': name });
      return answerOf((await messagesOf(response).next()).value.result).text;
    }
    const visit = (path, id) => call('browser_navigate', { url: site.url(path) }, id);
    const visited = () => site.requests.map(({ path }) => path).filter((path) => path !== '/favicon.ico');
    await visit('/shop');
    await visit('/');
    const first = await visit('/shop');
    const again = await visit('/shop');
    assert.match(again, /^This call had already run/);
    assert.ok(again.endsWith(first));
    assert.deepEqual(visited(), ['/shop', '/', '/shop']);

    site.clear();
    await Promise.all([visit('/shop', 2), visit('/shop', 2)]);
    assert.deepEqual(visited(), ['/shop']);
    await call('browser_snapshot');
    assert.doesNotMatch(await call('browser_snapshot'), /already run/);
    await end();
  });
});

test('the secret BROWSER_HEADERS reaches a hosted browser, and a wrong one is not quoted', async (t) => {
  const gateway = await startGateway(t, chrome, { version: { webSocketDebuggerUrl: 'ws://chrome.invalid/cdp' } });
  const hosted = await startExample(undefined, { BROWSER: `http://${gateway.host}?token=t`, BROWSER_HEADERS: 'Authorization: Bearer a:b\r\nX-Key: k\n' });
  t.after(hosted.close);
  const { visit, end } = await handled(t, { to: hosted });
  assert.match((await visit('/')).text, /Review/);
  await end();
  const seen = gateway.requests.map(({ url, headers }) => [url, headers.authorization, headers['x-key']]);
  assert.deepEqual(seen, [['/json/version?token=t', 'Bearer a:b', 'k'], ['/cdp?token=t', 'Bearer a:b', 'k']]);

  await hosted.restart({ BROWSER_HEADERS: 'Bearer hidden' });
  await assert.rejects((await handled(t, { to: hosted })).visit('/'), ({ message }) => /BROWSER_HEADERS/.test(message) && !/hidden/.test(message));
});

describe("a page's body whose pause event is over workerd's 32 MiB", () => {
  async function send(t, path) {
    const readOnly = await startExample(undefined, { BROWSER: chrome.browserUrl, POLICY: `${POLICY}\nread_only = true` });
    t.after(readOnly.close);
    const session = await handled(t, { to: readOnly });
    await session.visit(path);
    return { ...session, sent: await session.call('browser_click', { ref: 'Send' }) };
  }

  for (const way of ['fetch', 'form']) {
    test(`is refused if it comes from a ${way}, and the tab lives on`, async (t) => {
      const { sent, call } = await send(t, `/large-${way}`);
      assert.match(sent.text, /too large for this host to judge/);
      assert.match((await call('browser_snapshot')).text, /button "Send"/);
      assert.deepEqual(written(), []);
    });
  }

  test('ends the connection if it comes from a web worker, which the answer explains', async (t) => {
    const { sent, call, visit } = await send(t, '/large-worker');
    const lost = sent.outcome.code ? sent : await call('browser_wait_for_text', { text: 'Never', timeout_ms: 30_000 });
    assert.equal(lost.outcome.code, 'connection_lost');
    assert.match(lost.text, /too large for this host/);
    assert.match((await visit('/')).text, /Review/);
  });
});

describe('a very large request', () => {
  const LIMIT = 2 ** 20;

  /** Sends the start of a body that never ends, so an answer shows that the Worker did not wait for the rest. */
  async function postUnfinished(bytes, headers) {
    const sending = request(`${worker.url}/mcp`, { method: 'POST', headers: { ...POSTING, ...headers } });
    sending.write(' '.repeat(bytes));
    const [response] = await once(sending, 'response');
    const { error } = await jsonOf(response);
    sending.destroy();
    return [response.statusCode, error.message];
  }

  for (const [era, open] of ERAS) {
    test(`gets 413 before its end, with or without a length, and the session goes on: ${era}`, async (t) => {
      const { call, visit, handle, end } = await open(t);
      const button = refOf((await visit('/')).text, 'button', 'Review');
      const session = open === connected ? { 'mcp-session-id': handle } : { 'mcp-protocol-version': '2026-07-28' };
      const tooLarge = [413, 'The request is over 1 MiB. Send less at a time.'];
      assert.deepEqual(await postUnfinished(1, { ...session, 'content-length': 2 ** 30 }), tooLarge);
      assert.deepEqual(await postUnfinished(LIMIT + 1, session), tooLarge);
      await assert.rejects(call('browser_type', { ref: button, text: 'x'.repeat(LIMIT) }), /request is over 1 MiB/);

      const atTheLimit = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params: INITIALIZE }).padEnd(LIMIT);
      assert.equal((await fetch(`${worker.url}/mcp`, { method: 'POST', headers: POSTING, body: atTheLimit })).status, 200);
      await call('browser_click', { ref: button });
      assert.deepEqual(written(), ['/review']);
      await end();
    });
  }
});

describe("Cloudflare's browser binding", () => {
  const noneIsBilled = () => until(() => service.running().length === 0, 'the rented browsers to end');

  async function review({ call }, mode) {
    await queue.reset(mode);
    const list = await call('browser_navigate', { url: queue.url });
    const ref = refOf((await call('browser_click', { ref: refOf(list.text, 'link', 'RQ-42') })).text, 'button', 'Review');
    const [{ result }] = (await call('browser_click', { ref })).outcome.receipt.writes;
    const retry = result === 'accepted' ? undefined : (await call('browser_click', { ref })).outcome.status;
    const { verdict } = (await call('browser_verify', { text: 'RV-RQ-42-0001' })).outcome;
    const { posts, events } = await queue.state();
    return { result, retry, verdict, posts, events };
  }

  for (const [era, open] of ERAS) {
    test(`one browser is rented for the request queue, and ends with the session: ${era}`, async (t) => {
      const before = service.rented();
      const session = await open(t, { to: bound });
      await session.client.listTools();
      assert.equal(service.rented(), before);
      assert.deepEqual(await review(session, 'normal'), { result: 'accepted', retry: undefined, verdict: 'confirmed', posts: 1, events: 1 });
      assert.deepEqual(await review(session, 'fault'), { result: 'rejected', retry: 'refused', verdict: 'not_written', posts: 1, events: 0 });
      assert.deepEqual([service.rented(), service.running().length], [before + 1, 1]);
      await session.end();
      await noneIsBilled();
    });
  }

  test("the service's refusal is an answer, its reason is logged, and a later call gets a browser", async (t) => {
    const { visit, end } = await handled(t, { to: bound });
    service.refusal = { status: 429, body: 'Rate limit exceeded' };
    const { text, outcome, result } = await visit('/');
    service.refusal = undefined;
    assert.deepEqual([outcome.code, result.isError], ['attach_failed', true]);
    assert.match(text, /Try again/i);
    await until(() => /429: Rate limit exceeded/.test(bound.stderr()), 'the reason in the log');
    assert.match((await visit('/')).text, /Review/);
    await end();
    await noneIsBilled();
  });

  test('an idle session ends, and so does its browser', async (t) => {
    await bound.restart({ IDLE_SECONDS: '2' });
    const { visit } = await handled(t, { to: bound });
    assert.match((await visit('/')).text, /Review/);
    await noneIsBilled();
    assert.equal((await visit('/')).outcome.code, 'unknown_session');
  });
});

test('without a token of its own the Worker serves nobody', async () => {
  await worker.restart({ TOKEN: '' });
  assert.equal((await post({ id: 1, method: 'initialize', params: INITIALIZE }, { authorization: 'Bearer ' })).status, 500);
});
