// HTTP log-ins, one-time codes and passkeys.

import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { after, beforeEach, test } from 'node:test';
import { startChromium, startSession, startSite, tabwarden, tempDir } from './support/index.js';
import { assertKeptFrom } from './support/packs.js';
import { brief, button, go, policy, post } from './support/writes.js';

const BASIC = `Basic ${btoa('ann:correct-horse')}`;
const locked = (reply) => ({ headers }) =>
  headers.authorization === BASIC ? reply : { status: 401, headers: { 'www-authenticate': 'Basic realm="staff"' } };
const box = '<input maxlength=1 size=1 inputmode=numeric aria-label=Digit name=d oninput="this.nextElementSibling.focus()">';
const site = await startSite({
  '/staff/': locked('<h1>Staff only</h1>'),
  '/echo': (request) => locked(`<p>You sent ${request.headers.authorization}`)(request),
  '/api': locked({ status: 201 }),
  '/open': button(post('/api')),
  '/code': '<form method=post action=/verify><input name=code aria-label=Code autocomplete=one-time-code><button id=go>Verify</button></form>',
  '/boxes': `<form method=post action=/verify>${box.repeat(6)}<button id=go>Verify</button></form>`,
  '/verify': 'Welcome',
  '/passkey': button(`navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16) } })
    .catch((error) => (out.innerHTML = error.name + ' <a href=/code>Use a code</a>'))`),
});
after(() => site.close());
beforeEach(() => site.clear());

const ORIGINS = `origins = ["${site.url('')}"]`;
const SECRET = `[secrets.staff]\nenv = "VALUE"\n${ORIGINS}`;
const AUTH = `${SECRET}\n[[http_auth]]\n${ORIGINS}\nusername = "ann"\npassword = "{{secret:staff}}"`;

function open(t, rules, VALUE, ...flags) {
  const session = startSession([...site.allow, '--guards', 'all', ...policy(rules), ...flags], { env: { VALUE } });
  t.after(session.close);
  return session;
}

test('an HTTP challenge gets the log-in of its own origin, and no other does', async (t) => {
  const pack = tempDir();
  const session = open(t, AUTH, 'correct-horse', '--audit', pack);
  assert.match((await session.call('browser_navigate', { url: site.crossUrl('/staff/') })).text, /401.*\[\[http_auth\]\]/);
  assert.ok(site.requests.every(({ headers }) => !headers.authorization));
  assert.match((await session.ok('browser_navigate', { url: site.url('/staff/') })).text, /Staff only/);
  assert.match((await session.ok('browser_navigate', { url: site.url('/echo') })).text, /You sent Basic •••/);
  await session.close();
  await assertKeptFrom(pack, ['correct-horse', BASIC.slice(6)]);
});

test('a write that is challenged is one write, with its last answer', async (t) => {
  for (const [password, verdict] of [['correct-horse', 'POST /api 201 accepted'], ['wrong-horse', 'POST /api 401 rejected']]) {
    site.clear();
    const session = open(t, AUTH, password);
    await session.ok('browser_navigate', { url: site.url('/open') });
    assert.deepEqual(brief(await go(session)), [verdict]);
    assert.equal(site.writes().filter(({ headers }) => headers.authorization).length, 1);
  }
});

test('a log-in or a header that could not work stops start-up at its line', async () => {
  for (const [rules, cause] of [
    [AUTH.replace('{{secret:staff}}', 'plain'), /line 8.*name a secret/s],
    [AUTH.replace('secret:staff', 'secret:staf'), /no secret "staf"/],
    [`${SECRET}\n[[headers]]\norigins = ["b.test"]\nname = "A"\nvalue = "{{secret:staff}}"`, /may not go to https:\/\/b.test/],
    [`[[headers]]\n${ORIGINS}\nname = "Cookie"\nvalue = "a=1"`, /--storage-state/],
    [`[[headers]]\n${ORIGINS}\nname = "A"\nvalue = "a\\r\\nB: 1"`, /one line/],
  ]) {
    assert.match((await tabwarden(['check', ...policy(rules)])).stderr, cause);
  }
});

const SEED = 'otpauth://totp/App:ann?secret=GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';
function codeAt(step) {
  const digest = createHmac('sha1', '12345678901234567890').update(Buffer.from(step.toString(16).padStart(16, '0'), 'hex')).digest();
  return String((digest.readUInt32BE(digest[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

for (const path of ['/code', '/boxes']) {
  test(`a one-time code is made from its seed, and shown nowhere: ${path}`, async (t) => {
    const pack = tempDir();
    const session = open(t, `${SECRET}\ntotp = true`, SEED, '--audit', pack);
    await session.ok('browser_navigate', { url: site.url(path) });
    const first = Math.floor(Date.now() / 30_000);
    await session.ok('browser_type', { selector: 'input:first-child', text: '{{secret:staff}}' });
    const { text } = await session.ok('browser_snapshot');
    await go(session);
    const sent = site.writes()[0].body.replace(/\D/g, '');
    assert.ok([first, first + 1].map(codeAt).includes(sent), sent);
    assert.doesNotMatch(text, /"\d+"|: \d+$/m);
    await session.close();
    await assertKeptFrom(pack, [`code=${sent}`, `"${sent}\\"`, 'GEZDGNBV']);
  });
}

test('a seed that is none types nothing', async (t) => {
  const session = open(t, `${SECRET}\ntotp = true`, 'not-base-32!');
  await session.ok('browser_navigate', { url: site.url('/code') });
  assert.match((await session.call('browser_type', { selector: 'input', text: '{{secret:staff}}' })).text, /no key in base 32/);
  await go(session);
  assert.equal(site.writes()[0].body, 'code=');
});

test("a passkey prompt that nobody can see is declined, and the page's other way works", async (t) => {
  const chrome = await startChromium();
  t.after(chrome.close);
  for (const flags of [[], ['--attach', chrome.browserUrl]]) {
    const session = open(t, '', '', ...flags);
    await session.ok('browser_navigate', { url: site.crossUrl('/passkey') });
    assert.match((await go(session)).text, /NotAllowedError[^]*asked for a passkey|asked for a passkey[^]*NotAllowedError/);
    assert.match((await session.ok('browser_click', { selector: 'a' })).text, /Verify/);
  }
});
