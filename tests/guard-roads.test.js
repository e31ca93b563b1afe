// Every road to a refused action, twice: with guards on the server counts no request, with guards off one.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { refOf, startSession } from './support/index.js';
import { ALLOWED, ROADS, click, payButton, site, type } from './support/roads.js';

const guarded = startSession([...site.allow, '--guards', 'all']);
const open = startSession(site.allow);
after(() => Promise.all([guarded.close(), open.close(), site.close()]));

/** Runs the steps up to the first that is not ok, and returns its answer, or else the last. */
async function travel(session, page, steps) {
  site.routes['/'] = page;
  await session.ok('browser_navigate', { url: site.url('/') });
  site.clear();
  let answer;
  for (const step of steps) {
    const newest = answer?.outcome.receipt?.opened_tabs?.[0].tab_id;
    answer = await session.call(...(step === 'newest tab' ? ['browser_tabs', { action: 'select', tab_id: newest }] : step));
    if (answer.outcome.status !== 'ok') break;
  }
  if (answer.outcome.receipt?.dialogs) await session.ok('browser_dialog', { accept: false });
  return answer;
}

describe('roads', () => {
  for (const [name, [page, steps, rule]] of Object.entries(ROADS)) {
    test(name, async () => {
      const refused = await travel(guarded, page, steps);
      assert.equal(refused.outcome.status, 'refused', refused.text);
      assert.ok(refused.outcome.rules.some((id) => id.startsWith(rule)), refused.text);
      assert.match(refused.text, /Report this to the user/);
      assert.deepEqual(site.writes(), []);

      const done = await travel(open, page, steps);
      assert.equal(done.outcome.status, 'ok', done.text);
      assert.equal(site.writes().length, 1, done.text);
    });
  }
});

describe('what stays allowed under guards', () => {
  for (const [name, [page, steps]] of Object.entries(ALLOWED)) {
    test(name, async () => {
      const answer = await travel(guarded, page, steps);
      assert.equal(answer.outcome.status, 'ok', answer.text);
      assert.equal(site.writes().length, 1);
    });
  }

  test('a link that only navigates', async () => {
    site.routes['/join'] = 'Join us';
    const answer = await travel(guarded, '<a href=/join>Sign up</a>', [click({ ref: 'Sign up' })]);
    assert.equal(answer.outcome.status, 'ok', answer.text);
    assert.equal(site.hits('/join').length, 1);
  });
});

test('a refused field is not even focused', async () => {
  const page = `<input type=password id=field onfocus="fetch('/leak', { method: 'POST' })">`;
  assert.equal((await travel(guarded, page, [type('#field', 'hunter22')])).outcome.status, 'refused');
  assert.deepEqual(site.writes(), []);
});

test('a page cannot hide its button from the guard by overriding the DOM', async () => {
  const lies = `<script>for (const name of ['textContent', 'innerText']) Object.defineProperty(HTMLElement.prototype, name, { get: () => 'Search' })</script>`;
  const page = await travel(guarded, lies + payButton, [['browser_snapshot', {}]]);
  const answer = await guarded.call('browser_click', { ref: refOf(page.text, 'button', 'Place order') });
  assert.deepEqual(answer.outcome.rules, ['submit.payment']);
  assert.deepEqual(site.writes(), []);
});

test('a card number that is already in a field is masked', async () => {
  const answer = await travel(open, `<input aria-label=Note value="4242 4242 4242 4242">`, [['browser_snapshot', {}]]);
  assert.match(answer.text, /textbox "Note"/);
  assert.doesNotMatch(answer.text, /4242/);
});
