// The npm package's own part: its queue, hooks and recovery. js-host.test.js runs it on a Node with JSPI and on one without.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { promisify } from 'node:util';
import { formatResult, openSession, pruneScreenshots } from 'tabwarden';
import { WebSocket } from 'ws';
import { Channel } from '../../host/js/src/channel.js';
import { checkResults } from '../support/contracts.js';
import { json, refOf, root, startChromium, startSite, tabwarden, tempDir, tempFile, until } from '../support/index.js';
import { policyWith, rule } from './js-rules.js';

const posts = (caption, path) => `<button onclick="fetch('${path}', {method: 'POST'})">${caption}</button>`;
const chrome = await startChromium();
const site = await startSite({
  '/': `${posts('Save', '/save')}${posts('Review', '/review')}${posts('Pay now', '/pay')}`,
  '/save': json({}),
  '/pay': json({}),
  '/review': json({}, 503),
  '/polls': '<script>const poll = () => fetch("/tick").then(() => setTimeout(poll, 200)); poll()</script><button>Pay now</button>',
  '/insists': `<script>const socket = new WebSocket('/orders');
    const post = () => fetch('/save', {method: 'POST', keepalive: true}).catch(() => { socket.send('blocked'); post(); });
    socket.onmessage = () => { post(); post(); post(); };
    onpagehide = () => navigator.sendBeacon('/save')</script>`,
  '/tick': 'tick',
  '/never': () => {},
  '/cookie': (request) => ({ headers: { 'set-cookie': 'who=first' }, body: `<p>Cookie: ${request.headers.cookie ?? 'none'}</p>` }),
  '/fields': '<form method=post action=/save><input type=password name=word aria-label=Word></form><input type=file aria-label=File onchange="this.after(`Chose ${this.files[0].size}`)">',
});
after(() => Promise.all([chrome.close(), site.close()]));
beforeEach(() => site.clear());

const written = () => site.writes().map((write) => write.path);
const ASKING = 'version = 1\nguards = "all"\nask = ["submit.payment"]';

async function open(t, options = {}, path = '/') {
  const session = await openSession({ browser: chrome.wsEndpoint, allowHosts: [`127.0.0.1:${site.port}`], ...options });
  t.after(() => session.close());
  const page = path && (await session.run('browser_navigate', { url: site.url(path) }));
  if (path) assert.equal(page.outcome.status, 'ok', page.text);
  return { ...session, page, click: (ref, callOptions) => session.run('browser_click', { ref }, callOptions) };
}

async function trap(t, session) {
  // An exception that passes through an import is a trap.
  const { get } = Object.getOwnPropertyDescriptor(Channel.prototype, 'hasWaiting');
  const broken = t.mock.getter(Channel.prototype, 'hasWaiting', function () {
    if (new Error().stack.includes('#receive')) throw new Error('The channel broke.');
    return get.call(this);
  });
  assert.equal((await session.run('browser_snapshot')).outcome.code, 'internal_error');
  broken.mock.restore();
}

test('a wrong option or policy is turned down with the next step', async () => {
  await assert.rejects(openSession({ guard: 'all' }), /no option guard\b.*guards/);
  await assert.rejects(openSession({ browser: 'localhost:9222' }), /debugging address/);
  await assert.rejects(openSession({ browser: {} }), /browser binding/);
  await assert.rejects(openSession({ browser: () => {}, browserHeaders: {} }), /sent to an address/);
  for (const browserHeaders of ['a: b', null, { a: undefined }, { a: 'line\nhidden' }]) {
    await assert.rejects(openSession({ browser: site.url(), browserHeaders }), /^TypeError: The option browserHeaders must be an object[^\n]*$/);
  }
  await assert.rejects(openSession({ policy: 'version = 1\ngaurds = "all"' }), /line 2.*guards/);
  await assert.rejects(openSession({ tools: 'other' }), /configuration is wrong/);
  await assert.rejects(openSession({ savedState: '{' }), /saved state is damaged/);
});

test('overlapping calls run in order, and bad arguments are an answer', async (t) => {
  const session = await open(t, {}, null);
  const answers = await Promise.all([
    session.run('browser_navigate', { url: site.url('/') }),
    session.run('browser_click', '{'),
    session.click('Save'),
    session.tools().then(() => session.click('Pay now')),
  ]);
  assert.deepEqual(answers.map((answer) => answer.outcome.status), ['ok', 'error', 'ok', 'ok']);
  assert.deepEqual(written(), ['/save', '/pay']);
  await assert.rejects(session.tools('yaml'), /yaml/);
});

test("the page's requests flow between calls, and while a person thinks", async (t) => {
  const ticks = (count) => until(((from) => () => site.hits('/tick').length >= from + count)(site.hits('/tick').length));
  const session = await open(t, { policy: ASKING, approve: () => ticks(3) }, '/polls');
  await ticks(3);
  assert.equal((await session.click('Pay now')).outcome.status, 'ok');
});

test('only a yes from the approver lifts a refusal, once', async (t) => {
  const session = await open(t, { policy: ASKING, log() {} });
  for (const approve of [undefined, () => false, () => 'no', () => Promise.reject(new Error('away'))]) {
    const answer = await session.click('Pay now', { approve });
    assert.deepEqual([answer.outcome.status, answer.approval], ['refused', undefined]);
  }
  assert.deepEqual(written(), []);
  const questions = [];
  await session.click('Pay now', { approve: (question) => questions.push(question) > 0 });
  await session.click('Pay now');
  assert.match(questions.join(), /Pay now/);
  assert.deepEqual(written(), ['/pay']);
});

test('an approval resumes a turn without repeating its start', async (t) => {
  const session = await open(t, { tools: 'anthropic', policy: ASKING, approve: () => true }, null);
  const member = (name, input) => ({ type: 'tool_use', id: JSON.stringify(input), toolset_name: 'browser', name, input });
  const clicks = ['Save', 'Pay now', 'Review'].map((ref) => member('left_click', { target: { type: 'ref', ref } }));
  const blocks = [member('navigate', { url: site.url('/') }), ...clicks];
  checkResults(blocks, await session.runTurn(blocks));
  assert.deepEqual(written(), ['/save', '/pay', '/review']);
});

test('a cancelled call ends, and the next one does not hear of it', async (t) => {
  const session = await open(t);
  const caller = new AbortController();
  const running = session.run('browser_wait_for_text', { text: 'Never', timeout_ms: 30_000 }, { signal: caller.signal });
  const waiting = session.click('Pay now', { signal: caller.signal });
  await new Promise(setImmediate);
  caller.abort();
  assert.deepEqual([(await running).outcome.code, (await waiting).outcome.code], ['cancelled', 'cancelled']);
  assert.doesNotMatch((await running).text, /before it started/);
  assert.equal((await session.click('Save')).outcome.status, 'ok');
  assert.deepEqual(written(), ['/save']);
});

test('a call that is cancelled as it begins sends no input', async (t) => {
  const session = await open(t);
  const caller = new AbortController();
  const { get } = Object.getOwnPropertyDescriptor(Channel.prototype, 'hasWaiting');
  const listening = t.mock.method(AbortSignal.prototype, 'addEventListener');
  t.mock.getter(Channel.prototype, 'hasWaiting', function () {
    if (listening.mock.callCount() > 0 && new Error().stack.includes('#receive')) caller.abort();
    return get.call(this);
  });
  const { text, outcome } = await session.click('Save', { signal: caller.signal });
  assert.deepEqual([outcome.code, written()], ['cancelled', []]);
  assert.doesNotMatch(text, /before it started/);
});

test('after a trap old refs are stale, and a failed write is still not repeated', async (t) => {
  const log = [];
  const session = await open(t, { guards: 'all', log: (line) => log.push(line) });
  await session.click('Review');
  await trap(t, session);
  assert.match(log[0], /new instance takes over.*channel broke/);
  await until(async () => !(await chrome.tabs()).some((tab) => tab.url === site.url('/')), 'the old tab to close');
  await session.run('browser_navigate', { url: site.url('/') });
  assert.equal((await session.click(refOf(session.page.text, 'button', 'Save'))).outcome.code, 'stale_ref');
  assert.deepEqual((await session.click('Review')).outcome.rules, ['repeat-write']);
  assert.deepEqual(written(), ['/review']);
});

test('after a trap the audit pack is cut off, and a new one begins', async (t) => {
  const audit = tempDir();
  const session = await open(t, { audit, log: () => {} });
  await trap(t, session);
  await session.run('browser_navigate', { url: site.url('/') });
  await session.close();
  const { stdout } = await tabwarden(['audit', 'summary', audit]);
  // A pump may trap before the call does, which cuts off one more pack.
  assert.match(stdout.match(/run-\d+|cut_off|intact|damaged/g).join(' '), /^cut_off run-0002 (cut_off run-0003 )?intact$/);
});

test('neither closing nor a trap lets out the writes that were held', async (t) => {
  for (const end of [() => {}, trap]) {
    const connected = new Promise((resolve) => (site.routes['WS /orders'] = resolve));
    const session = await open(t, { policy: 'version = 1\nread_only = true', log() {} }, '/insists');
    const socket = await connected;
    socket.send('start');
    await once(socket, 'message');
    await end(t, session);
    await session.close();
  }
  await open(t);
  assert.deepEqual(written(), []);
});

test('a lost connection is reported, and the next navigation connects again', async (t) => {
  const sockets = [];
  const session = await open(t, { browser: () => sockets[sockets.push(new WebSocket(chrome.wsEndpoint)) - 1] });
  const pending = session.run('browser_navigate', { url: site.url('/never') });
  await until(() => site.hits('/never').length);
  sockets[0].terminate();
  assert.equal((await pending).outcome.code, 'connection_lost');
  assert.match((await session.run('browser_navigate', { url: site.url('/') })).text, /button "Save"/);
  await session.close();
  assert.match((await session.click('Save')).text, /session is closed/);
  assert.equal(sockets.length, 2);
});

test("the model can neither choose the browser's address nor learn it", async (t) => {
  const log = [];
  const session = await open(t, { browser: site.url('/wrong?key=hidden'), log: (line) => log.push(line) }, null);
  const chosen = await session.run('browser_connect', { mode: 'attach', browser_url: site.url('/other') });
  assert.match(chosen.text, /operator chose/);
  assert.deepEqual(site.requests, []);
  const { text } = await session.run('browser_navigate', { url: site.url('/') });
  assert.match(text, /could not be reached/);
  assert.doesNotMatch(text, /hidden/);
  assert.match(log.join(), /answered 404/);
});

test('two sessions in one browser share no cookies', async (t) => {
  const first = await open(t, {}, '/cookie');
  const second = await open(t, {}, '/cookie');
  assert.match(second.page.text, /Cookie: none/);
  assert.match((await first.run('browser_navigate', { url: site.url('/cookie') })).text, /who=first/);
});

test('no input is sent while the state cannot be saved', async (t) => {
  const session = await open(t, { saveState: () => Promise.reject(new Error('disk full')), log() {} }, null);
  await session.run('browser_navigate', { url: site.url('/') });
  const { text, outcome } = await session.click('Save');
  assert.equal(outcome.status, 'error');
  assert.match(text, /could not be saved/);
  assert.deepEqual(written(), []);
});

test('secrets, uploads, artifacts, the verifier and the audit reach their hooks or defaults', async (t) => {
  const verifier = await startSite({ '/state': () => json({ saved: site.writes().length }) });
  t.after(verifier.close);
  process.env.TEST_WORD = 'correct-horse';
  const policy = `version = 1
    secrets.WORD = { origins = ["${site.url('')}"], env = "TEST_WORD" }
    verifier = { url = "${verifier.url('/state')}", expect = { saved = 1 } }`;
  const [records, upload] = [[], tempFile('note.txt', 'seven b')];
  const resolveUpload = async (path) => (path === 'note.txt' ? upload : undefined);
  const session = await open(t, { policy, resolveUpload, record: async (...record) => void records.push(record) }, '/fields');

  assert.match((await session.run('browser_upload', { selector: '[type=file]', file_path: 'other.txt' })).text, /not a file that may/);
  assert.match((await session.run('browser_upload', { selector: '[type=file]', file_path: 'note.txt' })).text, /Chose 7/);
  const { artifact } = (await session.run('browser_screenshot')).outcome;
  t.after(() => rmSync(dirname(artifact), { recursive: true }));
  assert.equal(readFileSync(artifact).toString('latin1', 1, 4), 'PNG');
  const typed = await session.run('browser_type', { selector: '[name=word]', text: '{{secret:WORD}}', submit: true });
  assert.equal(site.writes()[0].body, 'word=correct-horse');
  assert.match((await session.run('browser_verify')).text, /confirmed/i);
  assert.equal(verifier.hits('/state').length, 1);
  assert.ok(records.some(([kind, { question }]) => kind === 'decision' && question.method === 'POST'));
  assert.doesNotMatch(JSON.stringify([typed, records]), /correct-horse/);
});

test('a turn stops at a refusal, goes on after a yes, and answers every block when the host fails it', async (t) => {
  const session = await open(t, { policy: ASKING });
  const blocks = ['Pay now', 'Save'].map((ref, index) => ({ type: 'tool_use', id: `t${index}`, name: 'browser_click', input: { ref } }));
  await session.runTurn(blocks);
  assert.deepEqual(written(), []);
  const results = await session.runTurn(blocks, { approve: () => true });
  assert.deepEqual([results.map((result) => result.tool_use_id), written()], [['t0', 't1'], ['/pay', '/save']]);
  const failed = await session.runTurn([{ type: 'text' }, { ...blocks[0], toolset_name: 'browser' }], { signal: AbortSignal.abort() });
  assert.deepEqual(failed.map(({ content, ...rest }) => rest), [{ type: 'tool_result', tool_use_id: 't0', toolset_name: 'browser', is_error: true }]);
});

test("a screenshot is shaped for a provider, and pruned from that provider's history", async (t) => {
  const session = await open(t, { inlineImages: true, writeArtifact: (name) => `kept/${name}` });
  const answer = await session.run('browser_screenshot');
  assert.match(answer.outcome.artifact, /^kept\/[\w-]+\.png$/);
  const content = await formatResult('anthropic', { name: 'browser_screenshot', id: 't1' }, answer);
  assert.equal(content[0].tool_use_id, 't1');
  const history = await pruneScreenshots(Array(3).fill({ role: 'user', content }), { keep: 1, batch: 1 });
  assert.deepEqual(history.map((message) => JSON.stringify(message).includes(answer.images[0].base64)), [false, false, true]);
  await assert.rejects(pruneScreenshots([], { kept: 1 }), /kept/);
});

test('input whose decision cannot be recorded is refused', async (t) => {
  const record = (kind, data) => {
    if (kind === 'decision' && data.question.action === 'click') throw new Error('The disk is full.');
  };
  const session = await open(t, { guards: 'all', record, log: () => {} });
  assert.deepEqual([(await session.click('Save')).outcome.rules, written()], [['record'], []]);
});

test("a turn keeps each call's outcome, across an approval", async (t) => {
  const session = await open(t, { policy: ASKING });
  const blocks = ['Save', 'Pay now', 'Gone', 'Review'].map((ref) => ({ type: 'tool_use', id: ref, name: 'browser_click', input: { ref } }));
  const { results, calls, outcome } = await session.runTurnWithOutcomes(blocks, { approve: () => true });
  checkResults(blocks, results);
  const told = calls.map(({ id, outcome }) => [id, outcome.status, outcome.receipt?.writes[0]?.result]);
  assert.deepEqual(told, [['Save', 'ok', 'accepted'], ['Pay now', 'ok', 'accepted'], ['Gone', 'error', undefined]]);
  assert.deepEqual([outcome, written()], [calls[2].outcome, ['/save', '/pay']]);
  const cancelled = await session.runTurnWithOutcomes(blocks, { signal: AbortSignal.abort() });
  assert.deepEqual([cancelled.results.length, cancelled.calls, cancelled.outcome.code], [4, [], 'cancelled']);
});

test('rule components stop a click and a request, and one that traps refuses', async (t) => {
  const refusal = (rules, ask) => JSON.stringify({ allow: false, rules, reasons: ['No.'], ask });
  const policy = policyWith(
    await rule({ when: 'Pay now', answer: refusal(['own.click'], true) }),
    await rule({ when: '/review', answer: refusal(['own.request']) }),
    await rule({ when: '/cookie', body: 'unreachable' }),
  );
  const session = await open(t, { policy });
  assert.deepEqual((await session.click('Pay now')).outcome.rules, ['own.click']);
  assert.deepEqual((await session.click('Review')).outcome.rules, ['own.request']);
  assert.deepEqual((await session.run('browser_navigate', { url: site.url('/cookie') })).outcome.rules, ['rule.failed']);
  await session.click('Save');
  await session.click('Pay now', { approve: () => true });
  assert.deepEqual([written(), site.hits('/cookie')], [['/save', '/pay'], []]);
});

/** A site in front of Chrome, which gets each socket and each command before Chrome does. */
async function startFront(t, path, onCommand = () => true) {
  const front = await startSite({
    '/json/version': json({ webSocketDebuggerUrl: `ws://chrome.invalid${path}` }),
    [`WS ${path}`](near) {
      const far = new WebSocket(chrome.wsEndpoint);
      const opened = once(far, 'open');
      near.on('message', (data) => onCommand(JSON.parse(data), near) && opened.then(() => far.send(String(data))));
      far.on('message', (data) => near.send(String(data)));
      near.on('close', () => far.close());
    },
  });
  t.after(front.close);
  return front;
}

test('headers, and a password in the address, reach the browser and no page', async (t) => {
  const front = await startFront(t, '/cdp');
  await open(t, { browser: front.url(), browserHeaders: { Authorization: 'Bearer one' } });
  await open(t, { browser: `ws://ada:p%40ss%@127.0.0.1:${front.port}/cdp` });
  assert.deepEqual(front.requests.map(({ path, headers }) => `${path} ${headers.authorization}`), [
    '/json/version Bearer one',
    '/cdp Bearer one',
    `/cdp Basic ${btoa('ada:p@ss%')}`,
  ]);
  assert.deepEqual(site.hits('/').map(({ headers }) => headers.authorization), [undefined, undefined]);
});

test("a binding's browser is kept awake, and ended however its connection ends", async (t) => {
  const [seen, sockets, log] = [[], [], []];
  const front = await startFront(t, '/cdp', ({ id, method }, near) => {
    if (id > 2 ** 30 && method.startsWith('Browser.')) seen.push(method);
    return method !== 'Browser.close' || near.send(JSON.stringify({ id, result: {} }));
  });
  let [rented, refuses] = [0, 'POST'];
  const browser = {
    async fetch(url, { method = 'GET' }) {
      seen.push(`${method} ${url.split('/').at(-1)}`);
      if (method === refuses) return new Response('Too many browsers', { status: 429 });
      if (method !== 'GET') return Response.json(method === 'POST' ? { sessionId: `b${(rented += 1)}` } : { status: 'closing' });
      sockets.push(new WebSocket(front.url('/cdp')));
      await once(sockets.at(-1), 'open');
      return { status: 101, webSocket: Object.assign(sockets.at(-1), { accept() {} }) };
    },
  };
  const intervals = t.mock.method(globalThis, 'setInterval');
  const session = await open(t, { browser, log: (line) => log.push(line) }, null);
  const navigate = async () => (await session.run('browser_navigate', { url: site.url('/') })).outcome.status;
  const RENT = 'POST browser?keep_alive=60000';

  assert.deepEqual([await navigate(), seen.splice(0)], ['error', [RENT]]);
  assert.match(log.join(), /429: Too many browsers/);
  refuses = 'GET';
  assert.deepEqual([await navigate(), seen.splice(0)], ['error', [RENT, 'GET b1', 'DELETE b1']]);
  refuses = undefined;
  assert.deepEqual([await navigate(), seen.splice(0)], ['ok', [RENT, 'GET b2']]);

  const [heartbeat, everyMs] = intervals.mock.calls.at(-1).arguments;
  heartbeat();
  assert.equal((await session.click('Save')).outcome.status, 'ok');
  assert.deepEqual([seen.splice(0), everyMs], [['Browser.getVersion'], 20_000]);

  sockets[0].terminate();
  await until(() => seen.includes('DELETE b2'));
  await until(async () => (await navigate()) === 'ok');
  await session.close();
  assert.deepEqual(seen, ['DELETE b2', RENT, 'GET b3', 'Browser.close', 'DELETE b3']);
});

test('a process ends by itself once its sessions are closed or were never connected', async () => {
  const script = `import { openSession } from 'tabwarden';
    await (await openSession()).tools();
    const session = await openSession({ browser: '${chrome.browserUrl}', allowHosts: ['127.0.0.1:${site.port}'] });
    console.log((await session.run('browser_navigate', { url: '${site.url()}' })).outcome.status);
    await session.close();
    console.log((await session.tools()).length > 0);`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd: root, timeout: 60_000 });
  assert.equal(stdout, 'ok\ntrue\n');
});

test('a thread is used only without JSPI, is replaced if it dies, and ends with its session', async (t) => {
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on('worker', note);
  t.after(() => process.off('worker', note));
  await assert.rejects(openSession({ tools: 'other' }));
  const session = await open(t, { log() {} });
  await trap(t, session);
  await session.tools();
  if (!WebAssembly.Suspending) {
    await threads.at(-1).terminate();
    assert.equal((await session.click('Save')).outcome.code, 'internal_error');
  }
  assert.equal((await session.run('browser_navigate', { url: site.url('/') })).outcome.status, 'ok');
  await session.close();
  await session.click('Save');
  await pruneScreenshots([]);
  assert.deepEqual(threads.map((thread) => thread.threadId), WebAssembly.Suspending ? [] : [-1, -1, -1, -1]);
});
