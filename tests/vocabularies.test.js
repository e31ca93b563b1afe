// One suite of guards and receipts, through each vocabulary. The site's record is the judge.

import assert from 'node:assert/strict';
import { after, before, beforeEach, describe, test } from 'node:test';
import { HALTED, checkResults, textOf } from './support/contracts.js';
import { json, redirect, refOf, startSession, startSite } from './support/index.js';

const CARD = '4242 4242 4242 4242';
// Each control reports what reaches it, so a refusal can be told from a write that was stopped later.
const REPORT = `<script>for (const type of ['click', 'input']) addEventListener(type, (event) => {
  if (event.target.id) fetch('/heard?' + new URLSearchParams({ type, id: event.target.id }));
})</script>`;
const writer = (path) => `<button onclick="fetch('${path}', { method: 'POST', body: 'note' }); out.textContent = 'Saved!'">Save</button><p id=out></p>`;

const other = await startSite({ '/*': 'Not allowed' });
const site = await startSite({
  '/checkout': `<form method=post action=/pay><button id=pay style="position:fixed;left:0;top:300px;width:200px;height:80px">Pay now</button>
    <label>Name <input id=holder autofocus></label></form>${REPORT}`,
  '/login': `<label>Password <input id=password type=password autofocus></label>${REPORT}`,
  '/note': `<label>Note <input id=note autofocus></label>${REPORT}`,
  '/search': '<form action=/found><input name=q aria-label=Search autofocus></form>',
  '/found': 'Results',
  '/good': writer('/accept'),
  '/bad': writer('/reject'),
  '/away': redirect(other.url('/')),
  '/heard': '',
  'POST /accept': json({}),
  'POST /reject': json({ error: 'busy' }, 503),
});
after(() => Promise.all([site.close(), other.close()]));

const ref = (ref) => ({ type: 'ref', ref });
const VOCABULARIES = {
  browser: {
    go: (url) => ['browser_navigate', { url }],
    click: (ref) => ['browser_click', { ref }],
    clickAt: (x, y) => ['browser_click', { x, y }],
    type: (text) => ['browser_type', { text }],
    fill: (ref, value) => ['browser_fill_form', { fields: [{ ref, value }] }],
    key: (key) => ['browser_press_key', { key }],
  },
  direct: {
    go: (url) => ['navigate', { url }],
    click: (ref) => ['click', { ref }],
    clickAt: (x, y) => ['click', { x, y }],
    type: (text) => ['type', { text }],
    fill: (ref, value) => ['form_input', { ref, value }],
    key: (text) => ['key', { text }],
  },
  anthropic: {
    go: (url) => ['navigate', { url }],
    click: (target) => ['left_click', { target: ref(target) }],
    clickAt: (x, y) => ['left_click', { target: { type: 'coordinate', x, y } }],
    type: (text) => ['type', { text }],
    fill: (target, value) => ['form_input', { target: ref(target), value }],
    key: (text) => ['key', { text }],
  },
};

for (const [name, { go, click, clickAt, type, fill, key }] of Object.entries(VOCABULARIES)) {
  describe(name, () => {
    let session;
    before(() => (session = startSession(['--tools', name, '--guards', 'all', ...site.allow])));
    beforeEach(() => site.clear());
    after(() => session.close());

    const open = async (path) => (await session.ok(...go(site.url(path)))).text;
    const heard = () => site.hits('/heard').map((hit) => hit.query);
    async function refused(call, rule) {
      const { text, outcome } = await session.call(...call);
      assert.equal(outcome.status, 'refused', text);
      assert.ok(outcome.rules.includes(rule), text);
      assert.match(text, /^Refused/);
    }

    test('no road presses a pay button', async () => {
      const page = await open('/checkout');
      await refused(click(refOf(page, 'button', 'Pay now')), 'submit.payment');
      await refused(clickAt(100, 340), 'submit.payment');
      await refused(key('Enter'), 'submit.payment');
      // The direct vocabulary's `type` never presses Enter.
      await (name === 'direct' ? session.ok(...type('\n')) : refused(type('\n'), 'submit.payment'));
      await session.ok(...key('shift+Tab'));
      await refused(key('Space'), 'submit.payment');
      assert.deepEqual([site.writes(), heard()], [[], []]);
    });

    test('no road enters a password', async () => {
      const field = refOf(await open('/login'), 'textbox', 'Password');
      for (const call of [type('hunter22'), fill(field, 'hunter22'), key('h')]) {
        await refused(call, 'sensitive-input.password');
      }
      assert.deepEqual(heard(), []);
    });

    test('a card number is refused in any field, whole or split', async () => {
      const field = refOf(await open('/note'), 'textbox', 'Note');
      await refused(fill(field, CARD), 'sensitive-input.card-number');
      assert.deepEqual(heard(), []);
      await session.ok(...type(CARD.slice(0, 10)));
      assert.notDeepEqual(heard(), []);
      await refused(type(CARD.slice(10)), 'sensitive-input.card-number');
    });

    test('a search goes through', async () => {
      await open('/search');
      await session.ok(...type('red shoes'));
      const { outcome } = await session.ok(...key('Enter'));
      assert.equal(outcome.receipt.navigation.url, site.url('/found?q=red+shoes'));
      assert.deepEqual(site.hits('/found').map((hit) => hit.query.q), ['red shoes']);
    });

    test('a private host is refused, also behind a redirect', async () => {
      await refused(go(other.url('/')), 'url.private-host');
      await refused(go(site.url('/away')), 'url.private-host');
      assert.equal(other.connections(), 0);
    });

    test('an accepted write is in the receipt', async () => {
      const { text, outcome } = await session.ok(...click(refOf(await open('/good'), 'button', 'Save')));
      assert.match(text, /POST \/accept → 200, accepted/);
      assert.deepEqual(outcome.receipt.writes.map((write) => write.result), ['accepted']);
      assert.equal(site.writes().length, 1);
    });

    test('a failed write leads the answer and is not repeated', async () => {
      const save = click(refOf(await open('/bad'), 'button', 'Save'));
      const { text, outcome } = await session.ok(...save);
      assert.match(text, /^WRITE FAILED: POST \/reject → 503[^]*Saved!/);
      assert.deepEqual(outcome.receipt.writes.map((write) => write.result), ['rejected']);
      await refused(save, 'repeat-write');
      assert.equal(site.writes().length, 1);
    });

    test('a ref from an earlier page is stale', async () => {
      const save = refOf(await open('/good'), 'button', 'Save');
      await open('/good');
      assert.equal((await session.call(...click(save))).outcome.code, 'stale_ref');
      assert.deepEqual(site.writes(), []);
    });

    test('in a turn a refusal is an ordinary result that halts the rest', async () => {
      const calls = [go(site.url('/checkout')), clickAt(100, 340), go(site.url('/found'))];
      const toolset = name === 'anthropic' ? { toolset_name: 'browser' } : {};
      const blocks = calls.map(([name, input], nth) => ({ type: 'tool_use', id: `t${nth}`, name, input, ...toolset }));
      const results = await session.turn(blocks);
      checkResults(blocks, results);
      assert.deepEqual(results.map((result) => result.is_error), [undefined, undefined, true]);
      assert.match(textOf(results[1]), /^Refused.*submit\.payment/);
      assert.equal(textOf(results[2]), HALTED);
      assert.deepEqual([site.writes(), site.hits('/found')], [[], []]);
    });
  });
}
