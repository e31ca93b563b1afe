// What `tabwarden browser serve` makes of connections, of bad messages, and of commands that would go round the policy.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { get } from 'node:http';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { WebSocket } from 'ws';
import { connectCdp } from './support/cdp.js';
import { serveBrowser } from './support/components.js';
import { startSite, tabwarden, tempDir, tempFile, until } from './support/index.js';

const site = await startSite({
  '/': '<title>Home</title><input type=file id=f><a id=a href=/report.csv download>Report</a>',
  '/report.csv': { headers: { 'content-disposition': 'attachment' }, body: 'a,b' },
});
const artifacts = tempDir();
const [guarded, open] = [await serveBrowser([...site.allow, '--guards', 'all', '--artifacts', artifacts]), await serveBrowser(site.allow)];
after(() => Promise.all([guarded, open, site].map((each) => each.close())));

async function connect(t, served = guarded) {
  const client = await connectCdp(served.address);
  t.after(client.close);
  return client;
}
const run = async (tab, expression) => (await tab('Runtime.evaluate', { expression, userGesture: true })).result.value;
const statusOf = async (url, headers) => (await once(get(url, { headers }), 'response'))[0].resume().statusCode;
const opens = (url, options) =>
  new Promise((done) => {
    const socket = new WebSocket(url, options).on('error', () => done(false)).on('open', () => done(true) ?? socket.terminate());
  });

test('the discovery routes list, open, activate and close tabs', async () => {
  const ask = (path, method) => fetch(`${guarded.address}/json/${path}`, { method });
  const opened = await (await ask(`new?${site.url()}`, 'PUT')).json();
  await until(async () => (await (await ask('list')).json()).some(({ id, title }) => id === opened.id && title === 'Home'));

  const socket = new WebSocket(opened.webSocketDebuggerUrl);
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression: 'document.title' } }));
  assert.equal(JSON.parse((await once(socket, 'message'))[0]).result.result.value, 'Home');

  const closed = once(socket, 'close');
  assert.deepEqual([(await ask(`activate/${opened.id}`)).status, (await ask(`close/${opened.id}`)).status], [200, 200]);
  await closed;
  assert.match(await (await ask(`new?${pathToFileURL(tempFile('a.txt', 'private'))}`, 'PUT')).text(), /url\.scheme/);
});

test('a foreign Origin or Host is turned away', async () => {
  const socket = `${guarded.address.replace('http', 'ws')}/devtools/browser`;
  assert.equal(await opens(socket), true);
  for (const headers of [{ origin: site.url('') }, { host: 'rebound.example' }]) {
    assert.equal(await statusOf(`${guarded.address}/json/version`, headers), 403);
    assert.equal(await opens(socket, { headers }), false);
  }
});

test('any address but loopback needs a token, which a client gives in a header or in the address', async (t) => {
  const { code, stderr } = await tabwarden(['browser', 'serve', '--listen', '0.0.0.0', '--port', '0']);
  assert.equal(code, 1);
  assert.match(stderr, /needs a token/);

  const served = await serveBrowser([], { env: { TABWARDEN_HTTP_TOKEN: 'open sesame' } });
  t.after(served.close);
  const version = `${served.address}/json/version`;
  assert.deepEqual([await statusOf(version), await statusOf(`${version}?token=open`)], [401, 401]);
  const { webSocketDebuggerUrl } = await (await fetch(version, { headers: { authorization: 'Bearer open sesame' } })).json();
  assert.deepEqual([await opens(webSocketDebuggerUrl), await opens(webSocketDebuggerUrl.split('?')[0])], [true, false]);
});

test('a malformed or oversized message gets an error, and harms neither the browser nor another client', async (t) => {
  const [client, other] = [await connect(t), await connect(t)];
  const [own, others] = [await client.tab(site.url()), await other.tab(site.url())];
  const evaluate = (params) => `{"id":900,"sessionId":"${own.sessionId}","method":"Runtime.evaluate","params":${params}}`;
  for (const [text, id, pattern] of [
    ['not JSON', 'unaddressed', /one JSON object/],
    [Buffer.from([0xff, 0, 0xfe]), 'unaddressed', /one JSON object/],
    ['[900]', 'unaddressed', /one JSON object/],
    ['{"method":"Browser.getVersion"}', 'unaddressed', /needs an integer `id`/],
    ['{"id":900,"method":7}', '900', /one JSON object/],
    ['{"id":900,"method":"Browser.getVersion","method":"Browser.crash"}', '900', /one JSON object/],
    [`{"id":900,"method":"Browser.getVersion"}\0{"id":901,"method":"Browser.crash"}`, 'unaddressed', /one JSON object/],
    [evaluate('[]'), '900', /must be an object/],
    [evaluate(`${'{"a":'.repeat(500)}1${'}'.repeat(500)}`), '900', /nested/],
    [evaluate(`{"expression":"${' '.repeat(65 << 20)}"}`), '900', /over 64 MiB/],
  ]) {
    client.socket.send(text);
    assert.match((await client.next(id)).error.message, pattern);
  }
  await assert.rejects(own('Input.dispatchMouseEvent', { type: 'mousePressed', x: 'left' }), /parameters are wrong/);
  assert.equal(await run(own, 'document.title'), 'Home');

  client.socket.on('error', () => {}).send(Buffer.alloc(129 << 20, ' '));
  await new Promise((done) => client.socket.on('close', done));
  assert.equal(await run(others, 'document.title'), 'Home');
});

test("a client cannot use another's session, and its Browser.close ends only its own connection", async (t) => {
  const [client, other] = [await connect(t), await connect(t)];
  const tab = await other.tab(site.url());
  await assert.rejects(client.send('Runtime.evaluate', { expression: '1' }, tab.sessionId), /Session with given id not found/);
  await Promise.all([once(client.socket, 'close'), client.send('Browser.close')]);
  assert.equal(await run(tab, 'document.title'), 'Home');
});

for (const [setting, served] of Object.entries({ on: guarded, off: open })) {
  test(`with guards ${setting}, no command goes round the rules on hosts`, async (t) => {
    const client = await connect(t, served);
    const tab = await client.tab(site.url());
    const { targetId, sessionId } = tab;
    const url = pathToFileURL(tempFile('notes.txt', 'private')).href;
    for (const [method, params, rule = 'command'] of [
      ['Target.createBrowserContext', { proxyServer: `127.0.0.1:${site.port}` }],
      ['Target.createBrowserContext', { proxyBypassList: '*' }],
      ['Target.attachToTarget', { targetId }],
      ['Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false }],
      ['Target.sendMessageToTarget', { sessionId, message: '{}' }],
      ['Target.exposeDevToolsProtocol', { targetId }],
      ['Extensions.loadUnpacked', { path: tempDir() }],
      ['Browser.crash', {}],
      ['Target.createTarget', { url }, 'url.scheme'],
      ['Target.createTarget', { url: 'chrome://settings' }, 'url.scheme'],
    ]) {
      await assert.rejects(client.send(method, params), { message: RegExp(`^Refused \\(${rule}\\)`) }, method);
    }
    for (const to of [url, `view-source:${url}`]) await assert.rejects(tab('Page.navigate', { url: to }), /url\.scheme/);
    assert.equal(await run(tab, 'document.title'), 'Home');
  });
}

test('an unknown command is refused only while a guard is on', async (t) => {
  await assert.rejects((await connect(t)).send('Future.command'), /Refused \(command\)/);
  await assert.rejects((await connect(t, open)).send('Future.command'), /wasn't found/);
});

test('under a guard, a local file is not given to a page', async (t) => {
  const tab = await (await connect(t)).tab(site.url());
  const { objectId } = (await tab('Runtime.evaluate', { expression: 'f' })).result;
  const files = [tempFile('key.pem', 'private')];
  await assert.rejects(tab('DOM.setFileInputFiles', { objectId, files }), /upload/);
  await assert.rejects(tab('Input.dispatchDragEvent', { type: 'drop', x: 9, y: 9, data: { items: [], files, dragOperationsMask: 1 } }), /Local files/);
  assert.equal(await run(tab, 'f.files.length'), 0);
});

test('under a guard, a download goes only to the artifacts folder', async (t) => {
  const [client, downloadPath] = [await connect(t), tempDir()];
  const tab = await client.tab(site.url());
  const saved = () => readdirSync(artifacts, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).length;
  await run(tab, 'a.click()');
  await until(() => saved() === 1);

  await assert.rejects(client.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath }), /inside --artifacts/);
  await client.send('Browser.setDownloadBehavior', { behavior: 'allowAndName', downloadPath });
  await run(tab, 'a.click()');
  await until(() => saved() === 2);
  assert.deepEqual(readdirSync(downloadPath), []);

  await client.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: artifacts });
  await run(tab, 'a.click()');
  await until(() => existsSync(`${artifacts}/report.csv`));

  const { browserContextId } = await client.send('Target.createBrowserContext');
  await client.send('Target.createTarget', { url: site.url('/report.csv'), browserContextId });
  await until(() => saved() === 4);
});

test('under a guard, a client cannot reach the scripts that read the facts', async (t) => {
  const tab = await (await connect(t)).tab(site.url());
  await assert.rejects(tab('Page.createIsolatedWorld', { frameId: tab.targetId, worldName: 'tabwarden' }), /Refused \(command\)/);
  const found = [];
  for (let contextId = 1; contextId < 20; contextId += 1) {
    await tab('Runtime.evaluate', { expression: 'typeof tabwarden', contextId }).then(({ result }) => found.push(result.value), () => {});
  }
  assert.deepEqual([...new Set(found)], ['undefined']);
});
