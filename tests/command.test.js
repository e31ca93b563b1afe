// What is particular to the `command` component: its grants, files, TLS and one thread.
// Its answers are in same-answers.test.js, and its MCP in mcp.test.js.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { WebSocket, WebSocketServer } from 'ws';
import { certificate } from './support/certificate.js';
import { NETWORK, command, serveBrowser } from './support/components.js';
import { connectMcp, json, startFixture, startSession, startSite, tabwarden, tempDir, tempFile, until } from './support/index.js';
import { assertReviewsBothWays } from './support/queue.js';
import { INITIALIZE, answerOf, startRpc } from './support/rpc.js';

const site = await startSite({
  '/': '<h1>Home</h1>',
  '/login': '<form method=post action=/in><input type=password name=p aria-label=Password><button>Log in</button></form>',
  '/in': 'Welcome',
  '/pay': '<form method=post action=/paid><button>Place order</button></form><script>setInterval(() => fetch("/tick"), 50)</script>',
  '/leaving': '<script>onpagehide = () => navigator.sendBeacon("/last")</script>',
  '/upload': `<input type=file onchange="this.files[0].text().then((body) => fetch('/file', { method: 'POST', body }))">`,
  '/save': `<button onclick="fetch('/saved', { method: 'POST' })">Save</button>`,
  '/saved': { status: 503 },
  '/long': `<p>${'A line that makes the answer span many TLS records. '.repeat(9000)}</p><p>The end</p>`,
});
const queue = await startFixture('queue');
const browser = await serveBrowser([...site.allow, ...queue.allow]);
after(() => Promise.all([site, queue, browser].map((one) => one.close())));

function open(t, flags = [], grants = NETWORK, options = {}) {
  const session = startSession([...site.allow, ...flags], { program: command(grants), ...options });
  t.after(session.close);
  return session;
}

const visit = (session, path = '/') => session.call('browser_navigate', { url: site.url(path) });

test('the request queue, through the official MCP client', () =>
  assertReviewsBothWays(queue, () => connectMcp([...browser.attach, '--guards', 'all', ...queue.allow], { program: command() })));

test('a missing grant is named with its flag', async (t) => {
  const says = async (answer, pattern) => assert.match((await answer).text, pattern);
  await says(visit(open(t, browser.attach, [])), /attach_failed.*`-S inherit-network`/);
  // The host refuses before any name is looked up.
  await says(visit(open(t, ['--attach', 'ws://browser.localhost:1/'])), /attach_failed.*`-S allow-ip-name-lookup`/);
  await says(visit(open(t)), /tabwarden browser serve.*--attach/);

  const session = open(t, ['--attach', browser.address.replace('127.0.0.1', 'localhost')]);
  await says(visit(session), /Home/);
  await says(session.call('browser_screenshot'), /artifact_failed.*`--dir \/tmp`/);

  const uploading = open(t, [...browser.attach, '--allow-uploads', tempDir()]);
  await visit(uploading, '/upload');
  await says(uploading.call('browser_upload', { selector: 'input', file_path: 'note.txt' }), /upload_failed/);
  await until(() => /Nothing can be uploaded.*`--dir \//.test(uploading.stderr()));

  for (const flags of [['--policy', tempFile('policy.toml', 'version = 1')], ['--audit', tempDir()]]) {
    const { code, stderr } = await tabwarden(['run', ...flags], { program: command() });
    assert.deepEqual([code, stderr.includes(flags[1]), stderr.includes(`\`--dir ${dirname(flags[1])}\``)], [1, true, true], stderr);
  }
});

test('a setting that it cannot follow stops start-up, and says what to do', async () => {
  const cwd = tempDir();
  writeFileSync(join(cwd, 'rules.toml'), "version = 1\nrule_components = ['own.wasm']");
  for (const [flags, pattern] of [
    [['--headed'], /tabwarden browser serve/],
    [['--memory-limit', '9'], /max-memory-size/],
    [['--policy', 'rules.toml'], /cannot load rule_components/],
    [['--guards', 'sumbit'], /submit/],
    [['--gaurds', 'all'], /--guards/],
    [['--attach', '9222'], /like http/],
    [['--attach', browser.attach[1], '--attach-header', 'a-token'], /^(?!.*a-token).*NAME: VALUE/],
    [['--ca-cert', 'rules.toml'], /PEM/],
  ]) {
    const { code, stdout, stderr } = await tabwarden(['mcp', ...flags], { program: command(['--dir', '.']), cwd });
    assert.match(stderr, pattern);
    assert.deepEqual([code, stdout], [1, '']);
  }
});

test('a policy, a secret, a screenshot and an audit pack in an opened folder', async (t) => {
  const cwd = tempDir();
  const secret = (name) => `[secrets.${name}]\r\norigins = ["${site.url('')}"]\r\nenv = "${name}"\r\n`;
  writeFileSync(join(cwd, 'policy.toml'), Buffer.from(`\uFEFFversion = 1\r\nguards = "all"\r\n${secret('GIVEN')}${secret('KEPT')}`, 'utf16le'));
  const env = { GIVEN: 'correct-horse-9', KEPT: 'not-passed-on' };
  const flags = [...browser.attach, '--policy', 'policy.toml', '--artifacts', './files/new', '--audit', 'pack'];
  const session = open(t, flags, [...NETWORK, '--dir', '.', '--env', 'GIVEN'], { cwd, env });
  site.clear();
  await visit(session, '/login');
  assert.equal((await session.call('browser_type', { ref: 'Password', text: '{{secret:KEPT}}' })).outcome.status, 'error');
  await session.ok('browser_type', { ref: 'Password', text: '{{secret:GIVEN}}', submit: true });
  const { artifact } = (await session.ok('browser_screenshot')).outcome;
  assert.equal(await session.close(), 0);

  assert.deepEqual(site.writes().map(({ body }) => body), ['p=correct-horse-9']);
  assert.match(session.stderr(), /`--env KEPT`/);
  assert.ok(readFileSync(join(cwd, artifact)).length > 1000);
  assert.deepEqual(readdirSync(join(cwd, 'pack')).sort(), ['files', 'manifest.sha256', 'records.jsonl']);
  assert.ok(!readFileSync(join(cwd, 'pack/records.jsonl'), 'utf8').includes(env.GIVEN));
  assert.equal((await tabwarden(['audit', 'verify', 'pack'], { cwd })).code, 0);
  assert.match((await tabwarden(['audit', 'replay', 'pack'], { cwd })).stdout, /^[^\n]*4 calls replayed with the same answers\n$/);
});

test('an upload comes only from an allowed folder, and not through a link', async (t) => {
  const folder = tempDir();
  mkdirSync(join(folder, 'open'));
  writeFileSync(join(folder, 'open/note.txt'), 'for the site');
  writeFileSync(join(folder, 'own.txt'), 'not for the site');
  symlinkSync('../own.txt', join(folder, 'open/link.txt'));
  symlinkSync('..', join(folder, 'open/up'));
  const session = open(t, [...browser.attach, '--allow-uploads', join(folder, 'open')], [...NETWORK, '--dir', folder]);
  site.clear();
  await visit(session, '/upload');
  for (const file_path of ['link.txt', 'up/own.txt', '../own.txt', join(folder, 'own.txt')]) {
    assert.equal((await session.call('browser_upload', { selector: 'input', file_path })).outcome.status, 'error', file_path);
  }
  await session.ok('browser_upload', { selector: 'input', file_path: 'note.txt' });
  await until(() => site.writes().length > 0);
  assert.deepEqual(site.writes().map(({ body }) => body), ['for the site']);
});

test("the policy's verifier is asked, however its answer is framed", async (t) => {
  const record = await startSite({
    '/sized': { ...json({ status: 'stored' }), headers: { 'content-length': '19' } },
    '/chunked': (_, response) => void response.write('{"status":', () => response.end('"stored"}')),
    '/closed': (_, response) => void response.socket.end('HTTP/1.0 200 OK\r\n\r\n{"status":"stored"}'),
    '/other': json({ status: 'lost' }),
    '/huge': json({ status: 'stored', more: 'x'.repeat(2 << 20) }),
  });
  t.after(record.close);
  const verdicts = [];
  for (const path of Object.keys(record.routes)) {
    const cwd = tempDir();
    writeFileSync(join(cwd, 'policy.toml'), `version = 1\n[verifier]\nurl = "${record.url(path)}"\nexpect = { status = "stored" }`);
    const session = open(t, [...browser.attach, '--policy', 'policy.toml'], [...NETWORK, '--dir', '.'], { cwd });
    await visit(session);
    verdicts.push((await session.ok('browser_verify')).outcome.verdict);
    await session.close();
  }
  assert.deepEqual(verdicts, ['confirmed', 'confirmed', 'confirmed', 'not_written', 'unverified']);
});

/** A vendor's door to the served browser: TLS, a token, and a discovery answer that names another host. */
async function startDoor(t, tls) {
  const { webSocketDebuggerUrl } = await (await fetch(`${browser.address}/json/version`)).json();
  const hasToken = (request) => request.headers.authorization === 'Bearer door-token';
  const server = createServer(tls, (request, response) =>
    response.writeHead(hasToken(request) ? 200 : 401).end(JSON.stringify({ webSocketDebuggerUrl: 'ws://127.0.0.1:1/cdp' })),
  );
  new WebSocketServer({ server, path: '/cdp', verifyClient: ({ req }) => hasToken(req) }).on('connection', (client) => {
    const chrome = new WebSocket(webSocketDebuggerUrl);
    const opened = once(chrome, 'open');
    client.on('message', (data) => opened.then(() => chrome.send(String(data)))).on('close', () => chrome.terminate());
    chrome.on('message', (data) => client.send(String(data)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return server.address().port;
}

/** An RSA certificate for localhost alone, from an authority of its own. */
function issuedCertificate() {
  const cwd = tempDir();
  const request = (more) => execFileSync('openssl', `req -x509 -nodes -days 2 -newkey rsa:2048 ${more}`.split(' '), { cwd, stdio: 'pipe' });
  request('-subj /CN=Authority -keyout ca.key -out ca.pem');
  request('-subj /CN=localhost -CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=DNS:localhost -keyout key -out cert');
  const [key, cert, authority] = ['key', 'cert', 'ca.pem'].map((name) => readFileSync(join(cwd, name)));
  return { key, cert, authority };
}

test('wss:// with a header, to a server whose certificate is trusted', async (t) => {
  const [issued, cwd] = [issuedCertificate(), tempDir()];
  writeFileSync(join(cwd, 'authority.pem'), issued.authority);
  writeFileSync(join(cwd, 'self.pem'), certificate().cert);
  const [modern, older, selfSigned] = await Promise.all(
    [issued, { ...issued, maxVersion: 'TLSv1.2' }, certificate()].map((tls) => startDoor(t, tls)),
  );
  const TOKEN = ['--attach-header', 'Authorization: Bearer door-token'];
  const trust = (name) => ['--ca-cert', `${name}.pem`];
  for (const [address, flags, pattern] of [
    [`wss://localhost:${modern}/cdp`, [...TOKEN, ...trust('authority')], /The end/],
    [`https://localhost:${older}`, [...TOKEN, ...trust('authority')], /The end/],
    [`wss://127.0.0.1:${selfSigned}/cdp`, [...TOKEN, ...trust('self')], /The end/],
    [`wss://localhost:${modern}/cdp`, trust('authority'), /401.*--attach-header/],
    [`wss://localhost:${modern}/cdp`, [...TOKEN, ...trust('self')], /not trusted.*--ca-cert/],
    [`wss://localhost:${selfSigned}/cdp`, TOKEN, /not trusted.*--ca-cert/],
    [`wss://127.0.0.1:${modern}/cdp`, [...TOKEN, ...trust('authority')], /another name/],
  ]) {
    const session = open(t, ['--attach', address, ...flags], [...NETWORK, '--dir', '.'], { cwd });
    const page = await visit(session, '/long');
    const { text } = page.outcome.status === 'ok' ? await session.ok('browser_find', { query: 'The end' }) : page;
    assert.match(text, pattern, address);
    await session.close();
    assert.doesNotMatch(text + session.stderr(), /door-token/);
  }
});

test('the model cannot name another browser', async (t) => {
  site.clear();
  const { outcome } = await open(t, browser.attach).call('browser_connect', { mode: 'attach', browser_url: site.url() });
  assert.deepEqual([outcome.code, site.connections()], ['attach_failed', 0]);
});

test("the page's requests go on between calls, and while a person thinks", async (t) => {
  const cwd = tempDir();
  writeFileSync(join(cwd, 'policy.toml'), "version = 1\nguards = ['submit']\nask = ['submit.payment']");
  const rpc = startRpc([...site.allow, ...browser.attach, '--policy', 'policy.toml'], { program: command([...NETWORK, '--dir', '.']), cwd });
  t.after(rpc.close);
  const goesOn = () => (site.clear(), until(() => site.hits('/tick').length > 2));
  await rpc.ask('initialize', { ...INITIALIZE, capabilities: { elicitation: {} } });
  await rpc.ask('tools/call', { name: 'browser_navigate', arguments: { url: site.url('/pay') } });
  await goesOn();
  const question = await rpc.ask('tools/call', { name: 'browser_click', arguments: { ref: 'Place order' } });
  assert.equal(question.method, 'elicitation/create');
  await goesOn();
  assert.deepEqual((await rpc.ask('ping')).result, {});

  const YES = { action: 'accept', content: { approve: true } };
  rpc.write(JSON.stringify({ jsonrpc: '2.0', id: 'another question', result: YES }));
  rpc.child.stdin.end();
  assert.equal((await rpc.next()).method, 'notifications/cancelled');
  assert.deepEqual([answerOf((await rpc.next()).result).outcome.status, await rpc.ended, site.writes()], ['refused', 0, []]);
});

test('the writes of an answer that the client gave up are told again', async (t) => {
  const rpc = startRpc([...site.allow, ...browser.attach], { program: command() });
  t.after(rpc.close);
  const call = (name, input) => rpc.ask('tools/call', { name, arguments: input });
  await call('browser_navigate', { url: site.url('/save') });
  const { id } = await call('browser_click', { ref: 'Save' });
  rpc.write(JSON.stringify({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } }));
  assert.match(answerOf((await call('browser_snapshot')).result).text, /POST \/saved → 503/);
});

test('at the end its tabs are gone, and the page sent nothing unjudged', async (t) => {
  const tabs = async () => (await (await fetch(`${browser.address}/json/list`)).json()).filter(({ url }) => url.includes('/leaving'));
  const session = open(t, browser.attach);
  site.clear();
  await visit(session, '/leaving');
  assert.equal((await tabs()).length, 1);
  await session.close();
  await until(async () => (await tabs()).length === 0);
  await visit(open(t, browser.attach));
  assert.deepEqual(site.writes(), []);
});

test('lines in UTF-16, broken lines and a last line with no ending are answered as by the binary', async () => {
  const lines = '\uFEFF{"name":"done","input":{"message":"é"}}\r\n\r\n{"name":\r\n{"turn":[{"id":"a","name":"done","input":{"message":"b"}}]}';
  for (const input of [Buffer.from(lines, 'utf16le'), Buffer.concat([Buffer.from([0xe9, 10]), Buffer.from(lines)])]) {
    const [own, native] = await Promise.all([command(), undefined].map((program) => tabwarden(['run', '--tools', 'direct'], { program, input })));
    assert.deepEqual(own, native);
    const { items, outcome } = JSON.parse(own.stdout.trim().split('\n').at(-1));
    assert.deepEqual([items[0].tool_use_id, outcome.calls[0].id, outcome.calls[0].outcome.status], ['a', 'a', 'ok']);
  }
});
