// What a policy file adds to a session in a real browser: secrets, approvals, read-only mode, exceptions.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startSession, startSite, tempFile } from './support/index.js';

const PASSWORD = 'c0rrect horse&battery';
const site = await startSite({
  '/login': `<form method=post action=/session><input name=user aria-label=User>
    <input type=password name=password aria-label=Password oninput="echo.textContent = value; console.error(value)"><button>Log in</button></form><p id=echo></p>`,
  'POST /session': ({ body }) => `Welcome. You sent ${body}`,
  '/shop': `<button onclick="fetch('/order', { method: 'POST' })">Place order</button><button onclick="fetch('/note', { method: 'POST' })">Save note</button>`,
  'POST /order': 'Done',
  'POST /note': 'Done',
});
after(site.close);

function under(t, policy) {
  const flags = [...site.allow, '--policy', tempFile('policy.toml', `version = 1\n${policy}`)];
  const session = startSession(flags, { env: { ...process.env, SHOP_PASSWORD: PASSWORD } });
  t.after(session.close);
  site.clear();
  return session;
}

test('a named secret reaches only its origin, and no output', async (t) => {
  const session = under(t, `guards = "all"\n[secrets.PW]\norigins = ["${site.url('')}"]\nenv = "SHOP_PASSWORD"`);
  const typing = { ref: 'Password', text: '{{secret:PW}}' };
  await session.ok('browser_navigate', { url: site.crossUrl('/login') });
  assert.deepEqual((await session.call('browser_type', typing)).outcome.rules, ['secret.origin']);

  await session.ok('browser_navigate', { url: site.url('/login') });
  const answers = [await session.ok('browser_type', typing), await session.ok('browser_snapshot'), await session.ok('browser_console')];
  answers.push(await session.ok('browser_click', { ref: 'Log in' }));
  assert.equal(new URLSearchParams(site.writes()[0].body).get('password'), PASSWORD);
  assert.match(answers.at(-1).text, /Welcome/);
  assert.doesNotMatch(JSON.stringify(answers) + session.stderr(), /c0rrect|battery/);
});

test('read-only mode blocks writes on the wire', async (t) => {
  const session = under(t, 'read_only = true');
  await session.ok('browser_navigate', { url: site.url('/shop') });
  const { outcome } = await session.call('browser_click', { ref: 'Save note' });
  assert.deepEqual([outcome.status, outcome.rules, outcome.receipt.writes[0].result], ['refused', ['read-only'], 'blocked']);
  assert.deepEqual(site.writes(), []);
});

test('an exception holds for its origin alone', async (t) => {
  const session = under(t, `guards = "all"\n[[exceptions]]\norigins = ["${site.url('')}"]\nrules = ["submit"]`);
  for (const [url, status] of [[site.crossUrl('/shop'), 'refused'], [site.url('/shop'), 'ok']]) {
    await session.ok('browser_navigate', { url });
    assert.equal((await session.call('browser_click', { ref: 'Place order' })).outcome.status, status);
  }
  assert.equal(site.writes().length, 1);
});

test('with nobody to ask, ask means no, and the model sees no token', async (t) => {
  const session = under(t, 'guards = "all"\nask = ["submit.payment"]');
  await session.ok('browser_navigate', { url: site.url('/shop') });
  const answer = await session.call('browser_click', { ref: 'Place order' });
  assert.equal(answer.outcome.status, 'refused');
  assert.doesNotMatch(JSON.stringify(answer), /token/);
  assert.deepEqual(site.writes(), []);
});
