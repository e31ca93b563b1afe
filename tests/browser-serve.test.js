// `tabwarden browser serve`: whatever attaches gets the binary's network rules.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { chromium as playwright } from 'playwright-core';
import { serveBrowser } from './support/components.js';
import { startSession, startSite, tabwarden, tempDir, until } from './support/index.js';

const other = await startSite({ '/*': 'Other' });
const site = await startSite({ '/': '<h1>Home</h1>' });
after(() => Promise.all([site.close(), other.close()]));

async function openTab(t, flags) {
  const served = await serveBrowser(flags);
  t.after(served.close);
  const client = await playwright.connectOverCDP(served.address);
  const tab = await (await client.newContext()).newPage();
  await tab.goto(site.url());
  return { served, client, tab };
}

const opensSocket = (tab, url) =>
  tab.evaluate((to) => new Promise((done) => Object.assign(new globalThis.WebSocket(to), { onopen: () => done(true), onerror: () => done(false) })), url);

test('a host that the flags do not allow is never connected to, by a page or its WebSocket', async (t) => {
  const { served, tab } = await openTab(t, site.allow);
  other.clear();
  assert.equal(await opensSocket(tab, site.url().replace('http', 'ws')), true);
  assert.equal(await opensSocket(tab, other.url().replace('http', 'ws')), false);
  await assert.rejects(tab.goto(other.url()));
  assert.equal(other.connections(), 0);
  await until(() => RegExp(`Refused a connection to 127.0.0.1:${other.port}.*url.private-host`).test(served.stderr()));
});

test("an attached session is told the served browser's reason for a refusal, in words", async (t) => {
  const served = await serveBrowser(['--guards', 'all']);
  const session = startSession([...other.allow, ...served.attach]);
  t.after(() => session.close().then(served.close));
  const { text } = await session.call('browser_navigate', { url: other.url() });
  assert.match(text, /Refused \(url\.private-host\): 127\.0\.0\.1 is .* where `tabwarden browser serve` is started/);
});

test('with private hosts allowed, a page still cannot reach the debugging port', async (t) => {
  const { served, tab } = await openTab(t, ['--allow-private-hosts']);
  assert.equal(await opensSocket(tab, other.url().replace('http', 'ws')), true);
  for (const name of ['127.0.0.1', 'localhost']) {
    await assert.rejects(tab.goto(`${served.address.replace('127.0.0.1', name)}/json/version`), /ERR_SOCKS/);
  }
});

test('Chrome and its profile end with the command, even a killed one', async () => {
  for (const [signal, code] of [['SIGTERM', 143], ['SIGKILL', 'SIGKILL']]) {
    const TMPDIR = tempDir();
    const served = await serveBrowser([], { env: { TMPDIR } });
    served.child.kill(signal);
    assert.equal(await served.ended, code);
    await until(() => fetch(`${served.address}/json/version`).then(() => false, () => true), 'Chrome to end');
    if (signal === 'SIGTERM') assert.deepEqual(readdirSync(TMPDIR).filter((name) => name.startsWith('tabwarden')), []);
  }
});

test('it ends with an error when Chrome does', async (t) => {
  const { served, client } = await openTab(t, site.allow);
  const { processInfo } = await (await client.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  assert.equal(await served.ended, 1);
  await until(() => /Chrome closed or crashed/.test(served.stderr()));
});

test('what keeps it from starting is named', async () => {
  for (const [flags, pattern] of [
    [['--port', String(site.port)], /Name another with --port/],
    [['--port', '0', '--chrome', '/bin/false'], /ended before it was ready/],
    [['--attach', site.url()], /Leave out --attach/],
  ]) {
    const { code, stdout, stderr } = await tabwarden(['browser', 'serve', ...flags]);
    assert.match(stderr, pattern);
    assert.deepEqual([code, stdout], [1, '']);
  }
});
