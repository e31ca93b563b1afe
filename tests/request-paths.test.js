// Each way in which a page can make Chrome send something is judged, stopped, or as open as `docs/security.md` says.
//
// A page first aims at a server that must hear nothing, and a second page then at a witness that may hear it.
// Once the witness has heard a path, that path works, and the first page has had longer to use it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CONNECTIONS, ON_LEAVING, READS, SWITCHED_OFF, WRITES } from './request-paths/paths.js';
import { startServer } from './request-paths/server.js';
import { chromeWith, startChromium, startSession, until } from './support/index.js';
import { policy } from './support/writes.js';

/** `SWITCHED_OFF` gets a page of its own, since Chrome does not speculate on one as busy as this. */
const WORKING = { ...WRITES, ...READS, ...CONNECTIONS };
const names = (...tables) => tables.flatMap(Object.keys).sort();

/** Without these, reports wait for a minute and WebRTC keeps off loopback. */
const EAGER = ['--short-reporting-delay', '--allow-loopback-in-peer-connection'];
/** A Chromium with no proxy in front must stay on loopback too. */
const LOOPBACK_ONLY = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-features=WebRtcHideLocalIpsWithMdns'];

async function startServers(t) {
  const servers = await Promise.all([startServer(), startServer()]);
  t.after(() => Promise.all(servers.map((server) => server.close())));
  return servers;
}

function launch(t, witness, flags) {
  const session = startSession(['--chrome', chromeWith([...witness.site.trust, ...EAGER]), ...witness.allow, ...flags]);
  t.after(session.close);
  return session;
}

/** `read_only`, with each `[server, paths, treatment]` as `[[requests]]` entries. */
function readOnly(...treatments) {
  const entries = ([server, paths, as]) => names(paths).map((name) => `[[requests]]\nurl = "${server.urlOf(name)}"\ntreat_as = "${as}"`);
  return policy(['read_only = true', ...treatments.flatMap(entries)].join('\n'));
}

async function attempt(session, paths, from, to = from) {
  await session.ok('browser_tabs', { action: 'new', url: from.pageThatTries(paths, to) });
  await session.call('browser_click', { selector: '#go' });
  await until(async () => (await session.call('browser_snapshot')).text.includes('Tried'));
}

async function hears(server, expected) {
  const missing = () => expected.filter((name) => !server.arrived().includes(name));
  await until(() => missing().length === 0).catch(() => assert.fail(`These never arrived: ${missing()}`));
}

test('a launched Chrome sends nothing to a denied host, and only what can be judged to an allowed one', async (t) => {
  const [denied, witness] = await startServers(t);
  const session = launch(t, witness, []);
  for (const paths of [SWITCHED_OFF, WORKING]) {
    for (const server of [denied, witness]) await attempt(session, paths, witness, server);
  }
  await hears(witness, names(WORKING));
  assert.deepEqual(denied.arrived(), []);
  assert.equal(denied.site.connections(), 0);
  assert.deepEqual(witness.arrived(), names(WORKING));
});

test('read_only stops every write, and every read that the policy calls a write', async (t) => {
  const [guarded, witness] = await startServers(t);
  const session = launch(t, witness, [...guarded.allow, ...readOnly([guarded, READS, 'write'], [witness, WRITES, 'read'])]);
  await attempt(session, WORKING, guarded);
  await attempt(session, WORKING, witness);
  await hears(witness, names(WRITES, READS));
  await hears(guarded, names(CONNECTIONS));
  assert.deepEqual(guarded.arrived(), names(CONNECTIONS));
});

test('read_only stops what a page sends as its tab moves on or closes', async (t) => {
  const [guarded, witness] = await startServers(t);
  const session = launch(t, witness, [...guarded.allow, ...readOnly([witness, ON_LEAVING, 'read'])]);
  for (const leave of [['browser_navigate', { url: witness.site.url('/empty') }], ['browser_tabs', { action: 'close' }]]) {
    witness.site.clear();
    for (const server of [guarded, witness]) {
      await attempt(session, ON_LEAVING, server);
      await session.call(...leave);
    }
    await hears(witness, names(ON_LEAVING));
    assert.deepEqual(guarded.arrived(), [], leave[0]);
  }
});

test('an attached Chrome reaches a denied host by the paths that never pause, and by no other', async (t) => {
  const [denied, witness] = await startServers(t);
  const chrome = await startChromium([...witness.site.trust, ...EAGER, ...LOOPBACK_ONLY]);
  const session = startSession(['--attach', chrome.browserUrl, ...witness.allow]);
  t.after(() => session.close().then(chrome.close));
  await attempt(session, SWITCHED_OFF, witness, denied);
  await hears(denied, names(SWITCHED_OFF));
  for (const server of [denied, witness]) await attempt(session, WORKING, witness, server);
  await hears(witness, names(WORKING));
  await hears(denied, names(CONNECTIONS));
  assert.deepEqual(denied.arrived(), names(CONNECTIONS, SWITCHED_OFF));
});
