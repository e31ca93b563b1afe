// Saved log-ins: --storage-state, IndexedDB, session storage and partitioned cookies, to and from Playwright.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, beforeEach, test } from 'node:test';
import { chromium as playwright } from 'playwright-core';
import { chromium, startSession, startSite, tabwarden, tempDir, tempFile } from './support/index.js';
import { assertKeptFrom } from './support/packs.js';
import { startHttp } from './support/rpc.js';

const OPEN = `const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const opening = indexedDB.open('app', 3);`;
const site = await startSite({
  '/login': {
    headers: { 'set-cookie': ['sid=cookie-token-1; HttpOnly; SameSite=Strict', 'chip=cookie-token-2; Secure; Partitioned; SameSite=None; Path=/'] },
    body: `<script type=module>${OPEN}
      localStorage.user = 'local-token-3';
      sessionStorage.step = 'session-token-4';
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore('users', { keyPath: 'id' }).createIndex('by', ['name'], { unique: true });
        opening.result.createObjectStore('loose');
      };
      const writing = (await done(opening)).transaction(['users', 'loose'], 'readwrite');
      writing.objectStore('users').put({ id: 7, name: 'database-token-5' });
      const odd = { at: new Date(5), bytes: Uint8Array.of(1, 2), map: new Map([[1, NaN]]), big: 9n };
      writing.objectStore('loose').put(Object.assign(odd, { self: odd }), [new Date(1), 'k']);
      if (location.search) writing.objectStore('loose').put(new Blob(['a']), 'file');
      writing.oncomplete = () => document.write('Stored');
    </script>`,
  },
  '/check': `<script type=module>${OPEN}
    const database = await done(opening);
    const store = (name) => database.transaction(name).objectStore(name);
    const [user, odd] = [await done(store('users').index('by').getAll()), await done(store('loose').get([new Date(1), 'k']))];
    const found = [localStorage.user, user[0].name, +odd.at, odd.bytes[1], odd.map.get(1), odd.big + 1n, odd.self === odd];
    await fetch('/found', { method: 'POST', body: found.join(), headers: { step: sessionStorage.step } });
    document.write('Checked');
  </script>`,
  '/found': '',
  '/': 'Home',
});
after(() => site.close());
beforeEach(() => site.clear());

const FOUND = 'local-token-3,database-token-5,5,2,NaN,10,true';
const cookiesSent = (path) => site.hits(path).at(-1).headers.cookie?.split('; ').sort().join('; ');

function open(t, ...flags) {
  const session = startSession([...site.allow, '--groups', 'all', ...flags]);
  t.after(session.close);
  return session;
}

async function visit(session, path, text) {
  const answer = await session.call('browser_navigate', { url: site.crossUrl(path) });
  assert.equal((await session.call('browser_wait_for_text', { text })).outcome.status, 'ok', answer.text);
  return answer;
}

async function assertLoggedIn(session) {
  site.clear();
  const answer = await visit(session, '/check', 'Checked');
  assert.deepEqual([site.requests[0].path, cookiesSent('/check'), site.writes()[0].body], ['/check', 'chip=cookie-token-2; sid=cookie-token-1', FOUND]);
  return answer;
}

async function save(t, path = '/login', ...flags) {
  const session = open(t, ...flags);
  await visit(session, path, 'Stored');
  const { text, outcome } = await session.ok('browser_storage_state_save');
  await session.close();
  return { text, file: outcome.path };
}

test('all that was saved is there for the first page of a guarded session, and stays out of both packs', async (t) => {
  const packs = [tempDir(), tempDir()];
  const { file } = await save(t, '/login', '--audit', packs[0]);
  const session = open(t, '--storage-state', file, '--guards', 'strict', '--audit', packs[1]);
  assert.doesNotMatch((await assertLoggedIn(session)).text, /well-known|Skipped/);
  assert.equal(site.writes()[0].headers.step, 'session-token-4');
  await session.call('browser_navigate', { url: 'back' });
  assert.ok(site.requests.every(({ path }) => !path.includes('well-known')));
  await session.close();
  await assertKeptFrom(packs[0], ['cookie-token', 'local-token', 'session-token', 'database-token']);
  await assertKeptFrom(packs[1], ['cookie-token']);
});

test('restoring the state of private origins does not count as reading them', async (t) => {
  const origins = [site.url(''), site.crossUrl('')];
  const state = { cookies: [], origins: origins.map((origin) => ({ origin, localStorage: [{ name: 'a', value: 'b' }] })) };
  const rules = tempFile('policy.toml', `version = 1\nguards = "strict"\n${origins.map((origin) => `[[private]]\norigins = ["${origin}"]\n`).join('')}`);
  const session = open(t, '--storage-state', tempFile('state.json', JSON.stringify(state)), '--policy', rules);
  assert.doesNotMatch((await session.ok('browser_navigate', { url: site.url('/?q=chosen') })).text, /Skipped/);
  assert.deepEqual((await session.call('browser_navigate', { url: site.crossUrl('/?q=chosen') })).outcome.rules, ['leak.cross-site']);
});

test('each session over HTTP starts with the state, in a context of its own', async (t) => {
  const server = await startHttp([...site.allow, '--storage-state', (await save(t)).file]);
  t.after(server.close);
  for (const session of [await server.open(), await server.open()]) await assertLoggedIn(session);
});

test('Playwright reads what Tabwarden saved, and the other way round', async (t) => {
  const browser = await playwright.launch({ executablePath: chromium() });
  t.after(() => browser.close());
  const context = await browser.newContext({ storageState: (await save(t)).file });
  const page = await context.newPage();
  await page.goto(site.crossUrl('/check'));
  await page.getByText('Checked').waitFor();
  assert.deepEqual([cookiesSent('/check'), site.writes()[0].body], ['chip=cookie-token-2; sid=cookie-token-1', FOUND]);
  await assertLoggedIn(open(t, '--storage-state', tempFile('state.json', JSON.stringify(await context.storageState({ indexedDB: true })))));
});

test('what cannot be saved or restored is named', async (t) => {
  const { text, file } = await save(t, '/login?file');
  assert.match(text, /Skipped 1: .*hold a Blob/);
  const state = JSON.parse(readFileSync(file, 'utf8'));
  state.cookies.find(({ name }) => name === 'sid').sameSite = 'strict';
  Object.assign(state, { credentials: [{ id: 'a' }] }).origins[0].opfs = [{ path: 'a', type: 'directory' }];
  const session = open(t);
  await visit(session, '/', 'Home');
  const { outcome } = await session.ok('browser_storage_state_restore', { state_json: JSON.stringify(state) });
  assert.deepEqual(outcome.skipped.map((entry) => entry.split(' ')[0]), ['opfs', 'credentials']);
  await assertLoggedIn(session);
  assert.equal((await session.ok('browser_storage', { store: 'cookies', op: 'get', key: 'sid' })).outcome.entries[0].sameSite, 'Strict');
  assert.match((await assertLoggedIn(open(t, '--storage-state', tempFile('state.json', JSON.stringify(state))))).text, /Skipped 2/);
});

test('a partitioned cookie that is deleted is sent no more', async (t) => {
  const session = open(t);
  await visit(session, '/login', 'Stored');
  await session.ok('browser_storage', { store: 'cookies', op: 'delete', key: 'chip' });
  await visit(session, '/', 'Home');
  assert.equal(cookiesSent('/'), 'sid=cookie-token-1');
});

test('a file that is no state stops start-up, without quoting it', async () => {
  for (const [file, cause] of [[tempFile('state.json', '{"cookies": "hunter2"}'), /wrong type at line 1/], [`${tempDir()}/none`, /none/]]) {
    const { code, stderr } = await tabwarden(['run', '--storage-state', file]);
    assert.equal(code, 1);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /hunter2/);
  }
});
