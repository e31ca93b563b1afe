// Hosted browsers, a person's own Chrome, which of them the model may name, and the shortcuts of one on a Mac.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startGateway } from './edge/gateway.js';
import { startChromium, startSession, startShell, startSite, until } from './support/index.js';
import { startHttpProxy } from './support/proxies.js';
import { policy } from './support/writes.js';

const [site, chrome] = await Promise.all([startSite({ '/': '<textarea id=text>one two three</textarea>' }), startChromium()]);
after(() => Promise.all([site.close(), chrome.close()]));

function open(t, ...flags) {
  const session = startSession([...site.allow, ...flags]);
  t.after(session.close);
  return session;
}
const visit = (session) => session.ok('browser_navigate', { url: site.url('/') });

test("a vendor's token in the query, a header and a password reach both of its routes", async (t) => {
  const vendor = await startGateway(t, chrome, { version: { webSocketDebuggerUrl: 'ws://0.0.0.0:3000/cdp?id=4' } });
  await visit(open(t, '--attach', `http://ann:p%40ss@${vendor.host}/?token=t1`, '--attach-header', 'X-Key: k1'));
  const seen = vendor.requests.map(({ url, headers }) => [url, headers['x-key'], atob(headers.authorization.slice(6))]);
  assert.deepEqual(seen, [['/json/version?token=t1', 'k1', 'ann:p@ss'], ['/cdp?id=4&token=t1', 'k1', 'ann:p@ss']]);
});

test('they do not follow the vendor to another host', async (t) => {
  const other = await startGateway(t, chrome);
  const vendor = await startGateway(t, chrome, { version: { webSocketDebuggerUrl: `ws://${other.host.replace('127.0.0.1', 'localhost')}/cdp` } });
  await visit(open(t, '--attach', `http://ann:pw@${vendor.host}/?token=t1`, '--attach-header', 'X-Key: k1'));
  assert.deepEqual(other.requests.map(({ url, headers }) => [url, headers['x-key'], headers.authorization]), [['/cdp', undefined, undefined]]);
});

test("a hosted browser is reached through the company's proxy", async (t) => {
  const port = Number((await startGateway(t, chrome)).host.split(':')[1]);
  const proxy = await startHttpProxy(t, { tunnelled: [port] });
  await visit(open(t, '--attach', `ws://browsers.test:${port}/cdp`, '--proxy', proxy.url()));
  assert.deepEqual(proxy.asked, [`CONNECT browsers.test:${port}`]);
});

test('a refusal names the remedy, and neither it nor the list of sessions shows a token', async (t) => {
  const vendor = await startGateway(t, chrome, { handshake: () => '403 Forbidden' });
  const shell = startShell();
  t.after(shell.close);
  const { stdout } = await shell.run('open', site.url('/'), ...site.allow, '--attach', `ws://${vendor.host}/?token=hunter2`, '--attach-header', 'X: hunter2');
  assert.match(stdout, /press Allow.*--attach-header/);
  assert.doesNotMatch(stdout + (await shell.run('session', 'list', '--json')).stdout, /hunter2/);
});

test('a person who takes longer than a call to press Allow is asked once', async (t) => {
  let allow;
  const own = await startGateway(t, chrome, { handshake: () => new Promise((resolve) => (allow = resolve)) });
  const session = open(t, '--attach', `http://${own.host}`);
  assert.match((await session.call('browser_connect')).text, /press Allow, then call again/);
  (await until(() => allow))();
  await visit(session);
  assert.deepEqual(own.requests.map(({ url }) => url), ['/json/version', '/devtools/browser']);
});

test('the model attaches only to what the policy lists, and under strict to nothing else', async (t) => {
  const [listed, other] = [await startGateway(t, chrome), await startGateway(t, chrome)];
  const attach = async (session, { host }) => (await session.call('browser_connect', { browser_url: `http://${host}` })).outcome;
  const [strict, listing] = [open(t, '--guards', 'strict'), open(t, '--guards', 'strict', ...policy(`attach = ["${listed.host}"]`))];
  for (const session of [strict, listing]) assert.deepEqual((await attach(session, other)).rules, ['url.attach']);
  assert.deepEqual(other.requests, []);
  assert.equal((await attach(listing, listed)).status, 'ok');
  assert.equal((await attach(open(t, '--guards', 'all'), other)).status, 'ok');
});

test("a browser that says it is on a Mac gets the system's editing commands with its keys", async (t) => {
  const mac = await startChromium(['--user-agent=Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)']);
  t.after(mac.close);
  const session = open(t, '--attach', mac.browserUrl, '--groups', 'all');
  for (const [keys, wanted] of [
    [['Meta+ArrowRight', 'Alt+Backspace'], 'one two '],
    [['Control+End', 'Shift+Alt+ArrowLeft', 'ArrowLeft', 'Meta+Backspace'], 'three'],
    [['Meta+ArrowUp', 'Control+f', 'Control+d', 'ArrowRight', 'Control+k', 'Backspace'], 'o'],
  ]) {
    await visit(session);
    await session.ok('browser_click', { selector: '#text' });
    for (const key of keys) await session.ok('browser_press_key', { key });
    assert.equal((await session.ok('browser_evaluate', { expression: 'text.value' })).outcome.result, wanted, keys.join());
  }
});
