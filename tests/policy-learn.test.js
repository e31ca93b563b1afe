// `tabwarden policy learn`, and the ready policies. The server's record is the judge.

import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { redirect, startSession, startSite, tabwarden, tempDir, tempFile } from './support/index.js';
import { root } from './support/binary.js';

const send = (id, action, fields = '') => `<form method=post action=${action}>${fields}<button id=${id}>Send</button></form>`;
const ticket = (id) => `<link rel=stylesheet href=/assets/desk-${id}.css><h1>Ticket ${id}</h1>
  ${send('reply', `/tickets/${id}/replies`, '<input name=text id=text><input type=hidden name=action value=reply><input type=checkbox name=close id=close>')}
  ${send('merge', `/tickets/${id}/replies`, '<input type=hidden name=action value=merge>')}
  ${send('deeper', `/tickets/${id}/replies/all`)}${send('refund', `/tickets/${id}/refund`)}${send('search', '/search')}${send('login', '/login')}
  <a id=shut href=/tickets/${id}/close>Shut</a><a id=odd href="/odd/*/%0A%5B%5Brequests%5D%5D?a=*">Odd\u202e"""</a>
  <form method=post action=/tickets/${id}/delete><button id=delete>Delete ticket</button></form><a id=reset href=/dev/reset-database>Reset</a>`;
const site = await startSite({ '/tickets/*': ({ method, rest }) => (method === 'POST' ? redirect(`/tickets/${parseInt(rest)}`) : ticket(parseInt(rest))), '/*': 'Fine' });
const other = await startSite({ '/*': 'Elsewhere' });
after(() => Promise.all([site.close(), other.close()]));

async function inSession(flags, use) {
  const session = startSession(flags, { env: { ...process.env, DESK_PASSWORD: 'Quince-4417' } });
  await use(session).finally(session.close);
}

/** What reached the server, other than the ticket and its parts, when these were clicked on it. */
async function reached(session, id, ...selectors) {
  await session.ok('browser_navigate', { url: site.url(`/tickets/${id}`) });
  site.clear();
  for (const selector of selectors) await session.call('browser_click', { selector });
  return site.requests.map(({ path }) => path).filter((path) => !/^\/(tickets\/\d+|assets\/.*|favicon.ico)$/.test(path));
}

async function learn(flags, job) {
  const pack = tempDir();
  await inSession([...site.allow, ...other.allow, '--audit', pack, ...flags], job);
  const { code, stdout, stderr } = await tabwarden(['policy', 'learn', pack]);
  assert.equal(code, 0, stderr);
  return { pack, text: stdout, flags: ['--policy', tempFile('policy.toml', stdout)] };
}

test('a navigation that never left is no part of the draft', async () => {
  site.routes['/unsaved'] = '<input id=note><script>onbeforeunload = (event) => event.preventDefault()</script>';
  const { text } = await learn([], async (session) => {
    await session.ok('browser_navigate', { url: site.url('/unsaved') });
    await session.ok('browser_type', { selector: '#note', text: 'Draft' });
    await session.call('browser_verify', { text: 'Draft', url: site.url('/elsewhere') });
  });
  assert.deepEqual(site.hits('/elsewhere'), []);
  assert.doesNotMatch(text, /elsewhere/);
});

test('a learnt policy allows the job with other ids, and nothing else', async () => {
  const { text, flags } = await learn([], (session) => reached(session, 17, '#reply'));
  assert.equal(text.match(/^# .*\n\[\[requests\]\]$/gm).length, text.match(/^\[\[requests\]\]$/gm).length);
  assert.match(text, /# A write, sent once, after pressing "Send"\.\n.*\n.*\nurl = ".*\/tickets\/\{id\}\/replies"/);
  // With no guard, the entries alone hold.
  await inSession([...flags, '--guards', 'off'], async (session) => {
    assert.deepEqual(await reached(session, 2048, '#reply'), ['/tickets/2048/replies']);
    for (const clicks of ['#merge', '#deeper', '#refund', '#shut', '#delete', '#close #reply']) {
      assert.deepEqual(await reached(session, 17, ...clicks.split(' ')), [], clicks);
    }
    assert.equal((await session.call('browser_navigate', { url: other.url('/') })).outcome.status, 'refused');
    assert.equal(other.connections(), 0);
  });
});

test('typed text widens no write, and no token is kept', async () => {
  const token = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxNyJ9.Zq3vKXw81mPQ';
  const { text } = await learn([], async (session) => {
    await session.ok('browser_navigate', { url: site.url(`/magic/${token}?sig=zzPQrsTUvw`) });
    await reached(session, 17);
    await session.ok('browser_type', { selector: '#text', text: 'Replies', submit: true });
  });
  assert.match(text, /tickets\/\{id\}\/replies"/);
  assert.match(text, /magic\/\{any\}\?sig=\{any\}"/);
});

test('a guard that the job offends is lifted only there', async () => {
  const { text, flags } = await learn([], (session) => reached(session, 17, '#delete'));
  assert.match(text, /guards = "strict"/);
  await inSession(flags, async (session) => assert.deepEqual(await reached(session, 18, '#delete'), ['/tickets/18/delete']));
});

test('what was refused is not learnt, and a page cannot write a wildcard', async () => {
  const { text } = await learn(['--guards', 'strict'], (session) => reached(session, 17, '#delete', '#odd'));
  assert.doesNotMatch(text, /delete|odd.*\*/);
  assert.match(text, /odd\/\{any\}\/\{any\}\?a=\{any\}/);
});

test('a pack of 0.1.0 can be learnt from, and a damaged or missing one cannot', async () => {
  assert.match((await tabwarden(['policy', 'learn', join(root, 'tests/released/0.1.0/pack')])).stdout, /method = \["POST"\]/);
  const { pack } = await learn([], (session) => reached(session, 17));
  appendFileSync(join(pack, 'records.jsonl'), '{}\n');
  for (const [folder, message] of [[pack, /damaged/], [tempDir(), /holds no audit pack/]]) {
    const { code, stdout, stderr } = await tabwarden(['policy', 'learn', folder]);
    assert.deepEqual([code, stdout], [1, '']);
    assert.match(stderr, message);
  }
});

/** The clicks that reach the server under each ready policy, of those tried. */
const TRIED = ['search', 'login', 'reply', 'refund', 'shut', 'delete', 'reset'];
const READY = {
  'research-only': ['search', 'shut', 'reset'],
  'own-app': ['search', 'login', 'reply', 'refund', 'shut', 'delete'],
  'back-office': ['login', 'reply', 'reset'],
};

for (const [name, expected] of Object.entries(READY)) {
  test(`the policy ${name} does what it says`, async () => {
    const written = readFileSync(join(root, `examples/policies/${name}.toml`), 'utf8');
    const text = written.replaceAll(/https:\/\/\w+\.example\.com/g, site.url('')).replaceAll('localhost:3000', `127.0.0.1:${site.port}`);
    const flags = name === 'own-app' ? [] : [...site.allow, ...other.allow];
    await inSession([...flags, '--policy', tempFile('policy.toml', text)], async (session) => {
      const arrived = [];
      for (const id of TRIED) if ((await reached(session, 7, `#${id}`)).length > 0) arrived.push(id);
      assert.deepEqual(arrived, expected);
      const { outcome } = await session.call('browser_navigate', { url: other.url('/') });
      assert.equal(outcome.status, name === 'research-only' ? 'ok' : 'refused');
    });
  });
}
