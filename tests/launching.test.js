// Launching and attaching when the browser, its profile or the link to it is not as it should be.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { WebSocket, WebSocketServer } from 'ws';
import { chromium, startChromium, startSession, startSite, tabwarden, tempDir, tempFile, until } from './support/index.js';

const site = await startSite({
  '/': '<h1>Home</h1>',
  '/stuck': '<title>Stuck</title><script>onload = () => { navigator.sendBeacon("/spinning"); for (;;); }</script>',
});
after(() => site.close());

function sessionFor(t, flags) {
  const session = startSession([...site.allow, ...flags]);
  t.after(() => session.close());
  return session;
}

test('a killed server leaves no browser, and the next start removes its profile', async (t) => {
  const [env, pidFile] = [{ TMPDIR: tempDir() }, tempFile('pid', '')];
  const chrome = tempFile('chrome', `#!/bin/sh\necho $$ > '${pidFile}'\nexec '${chromium()}' "$@"\n`, { mode: 0o755 });
  const profiles = () => readdirSync(env.TMPDIR, { recursive: true }).filter((path) => path.endsWith('Preferences'));
  const killed = startSession([...site.allow, '--chrome', chrome], { env });
  await killed.ok('browser_navigate', { url: site.url('/') });
  const [profile] = profiles();
  assert.ok(profile);
  killed.child.kill('SIGKILL');
  const state = () => spawnSync('ps', ['-o', 'state=', '-p', readFileSync(pidFile, 'utf8').trim()], { encoding: 'utf8' }).stdout;
  await until(() => /^Z?\s*$/.test(state()));
  const next = startSession([], { env });
  t.after(() => next.close());
  await next.ok('browser_connect');
  await until(() => !existsSync(join(env.TMPDIR, profile)));
});

test('a profile that is in use fails clearly, and its owner goes on', async (t) => {
  const flags = ['--profile', tempDir()];
  const [owner, second] = [sessionFor(t, flags), sessionFor(t, flags)];
  await owner.ok('browser_navigate', { url: site.url('/') });
  const { text, outcome } = await second.call('browser_navigate', { url: site.url('/') });
  assert.equal(outcome.code, 'launch_failed');
  assert.match(text, /profile.*(in use|using)|using.*profile/is);
  assert.match((await owner.ok('browser_snapshot')).text, /Home/);
});

test('a browser that will not start is quoted', async (t) => {
  const stub = tempFile('chrome', '#!/bin/sh\necho No usable sandbox >&2\nexit 1\n', { mode: 0o755 });
  const { text } = await sessionFor(t, ['--chrome', stub]).call('browser_connect');
  assert.match(text, /launch_failed[^]*No usable sandbox/);
  assert.match(text, /--chrome-arg/);
});

test('a browser with a tab that never answers can be attached to and used', async (t) => {
  const session = { close() {} };
  t.after(() => session.close());
  const person = await startChromium();
  t.after(() => person.close());
  await fetch(`${person.browserUrl}/json/new?${site.crossUrl('/stuck')}`, { method: 'PUT' });
  await until(() => site.hits('/spinning').length);
  Object.assign(session, startSession([...site.allow, '--attach', person.browserUrl, '--share-tabs']));
  assert.match((await session.ok('browser_tabs')).text, /\/stuck/);
  assert.match((await session.ok('browser_tabs', { action: 'new', url: site.url('/') })).text, /Home/);
});

test('a relay may send huge binary frames, and a dropped link fails the call in progress', async (t) => {
  const person = await startChromium();
  t.after(() => person.close());
  const relay = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.after(() => relay.close());
  let padded = 0;
  relay.on('connection', (client) => {
    const browser = new WebSocket(person.wsEndpoint);
    const opened = once(browser, 'open');
    client.on('message', (data) => (data.includes('cut here') ? client.terminate() : opened.then(() => browser.send(String(data)))));
    client.on('close', () => browser.terminate());
    browser.on('message', (data) => {
      const padding = data.includes('Home') && !padded++ ? 20_000_000 : 0;
      client.send(Buffer.concat([data, Buffer.alloc(padding, ' ')]), { binary: true });
    });
  });
  await once(relay, 'listening');
  const session = sessionFor(t, ['--attach', `ws://127.0.0.1:${relay.address().port}/`]);
  assert.match((await session.ok('browser_navigate', { url: site.url('/') })).text, /Home/);
  assert.ok(padded > 0);
  assert.equal((await session.call('browser_click', { selector: 'cut here' })).outcome.code, 'connection_lost');
});

test('every schema is a plain object, and an argument with one meaning is accepted', async (t) => {
  const { stdout } = await tabwarden(['tools', '--format', 'mcp', '--groups', 'all']);
  const check = (schema) => {
    assert.ok(!schema.$schema && !schema.$ref && (schema.type !== 'array' || schema.items.type), JSON.stringify(schema));
    [...Object.values(schema.properties ?? {}), schema.items].filter(Boolean).forEach(check);
  };
  for (const { inputSchema } of JSON.parse(stdout)) {
    assert.ok(inputSchema.type === 'object' && inputSchema.properties);
    check(inputSchema);
  }
  const session = sessionFor(t, ['--artifacts', tempDir()]);
  assert.match((await session.call('browser_navigate', {})).text, /url.*\{"url":/s);
  assert.match((await session.ok('browser_screenshot', { max_width: '390' })).text, /390x/);
});
