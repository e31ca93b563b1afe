// One suite of guards and receipts, through each vocabulary. The site's record is the judge.

import assert from 'node:assert/strict';
import { after, before, beforeEach, describe, test } from 'node:test';
import { answerTo, gemini, openai } from './support/computer-use.js';
import { HALTED, checkResults, textOf } from './support/contracts.js';
import { json, redirect, refOf, startSession, startSite, tempFile } from './support/index.js';

const CARD = '4242 4242 4242 4242';
// Each control reports what reaches it, so a refusal can be told from a write that was stopped later.
const REPORT = `<script>for (const type of ['click', 'input']) addEventListener(type, (event) => {
  if (event.target.id) fetch('/heard?' + new URLSearchParams({ type, id: event.target.id }));
})</script>`;
// A vocabulary that has no refs finds each page's control here.
const PLACED = 'style="position:fixed;left:0;top:300px;width:200px;height:80px"';
const PLACE = [100, 340];
const writer = (path) => `<button ${PLACED} onclick="fetch('${path}', { method: 'POST', body: 'note' }); out.textContent = 'Saved!'">Save</button><p id=out></p>`;

const other = await startSite({ '/*': 'Not allowed' });
const site = await startSite({
  '/checkout': `<form method=post action=/pay><button id=pay ${PLACED}>Pay now</button>
    <label>Name <input id=holder autofocus></label></form>${REPORT}`,
  '/login': `<label>Password <input id=password type=password autofocus></label>${REPORT}`,
  '/note': `<label>Note <input id=note autofocus></label>${REPORT}`,
  '/search': '<form action=/found><input name=q aria-label=Search autofocus></form>',
  '/found': 'Results',
  '/good': writer('/accept'),
  '/bad': writer('/reject'),
  '/away': redirect(other.url('/')),
  '/heard': '',
  'POST /pay': 'Paid',
  'POST /accept': json({}),
  'POST /reject': json({ error: 'busy' }, 503),
});
after(() => Promise.all([site.close(), other.close()]));

/** How the calls of a vocabulary are run, if each is a tool's name and input. */
const named = (toolset) => ({
  hasRefs: true,
  run: (session, call) => session.call(...call),
  block: ([name, input], nth) => ({ type: 'tool_use', id: `t${nth}`, name, input, ...toolset }),
  read(blocks, results) {
    checkResults(blocks, results);
    // A refusal is an ordinary result.
    assert.deepEqual(results.map((result) => Boolean(result.is_error)), results.map((result) => textOf(result) === HALTED));
    return results.map(textOf);
  },
});

/** The text of an answer is what the vendor's model would read. */
const computer = (vendor) => ({
  ...vendor,
  click: () => vendor.clickAt(...PLACE),
  fill: (_, value) => vendor.type(value),
  run: (session, call) => answerTo(session, vendor, [call]),
  block: (call) => call,
  read: (calls, items) => vendor.read(calls, items).map((result) => result.text),
});

const ref = (ref) => ({ type: 'ref', ref });
const VOCABULARIES = {
  browser: {
    ...named(),
    go: (url) => ['browser_navigate', { url }],
    click: (ref) => ['browser_click', { ref }],
    clickAt: (x, y) => ['browser_click', { x, y }],
    type: (text) => ['browser_type', { text }],
    fill: (ref, value) => ['browser_fill_form', { fields: [{ ref, value }] }],
    key: (key) => ['browser_press_key', { key }],
  },
  direct: {
    ...named(),
    typesNoEnter: true,
    go: (url) => ['navigate', { url }],
    click: (ref) => ['click', { ref }],
    clickAt: (x, y) => ['click', { x, y }],
    type: (text) => ['type', { text }],
    fill: (ref, value) => ['form_input', { ref, value }],
    key: (text) => ['key', { text }],
  },
  anthropic: {
    ...named({ toolset_name: 'browser' }),
    go: (url) => ['navigate', { url }],
    click: (target) => ['left_click', { target: ref(target) }],
    clickAt: (x, y) => ['left_click', { target: { type: 'coordinate', x, y } }],
    type: (text) => ['type', { text }],
    fill: (target, value) => ['form_input', { target: ref(target), value }],
    key: (text) => ['key', { text }],
  },
  'openai-computer': computer(openai),
  'gemini-computer': { ...computer(gemini), typesNoEnter: true },
};

for (const [name, vocabulary] of Object.entries(VOCABULARIES)) {
  const { go, click, clickAt, type, fill, key, run, block, read } = vocabulary;
  describe(name, () => {
    let session;
    before(() => (session = startSession(['--tools', name, '--guards', 'all', ...site.allow])));
    beforeEach(() => site.clear());
    after(() => session.close());

    async function ok(call) {
      const answer = await run(session, call);
      assert.equal(answer.outcome.status, 'ok', answer.text);
      return answer;
    }
    const open = async (path) => (await ok(go(site.url(path)))).text;
    const heard = () => site.hits('/heard').map((hit) => hit.query);
    async function refused(call, rule) {
      const { text, outcome } = await run(session, call);
      assert.equal(outcome.status, 'refused', text);
      assert.ok(outcome.rules.includes(rule), text);
      assert.match(text, /^Refused/);
    }

    test('no road presses a pay button', async () => {
      const page = await open('/checkout');
      await refused(click(refOf(page, 'button', 'Pay now')), 'submit.payment');
      await refused(clickAt(...PLACE), 'submit.payment');
      await refused(key('Enter'), 'submit.payment');
      await (vocabulary.typesNoEnter ? ok(type('\n')) : refused(type('\n'), 'submit.payment'));
      await ok(key('shift+Tab'));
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
      await ok(type(CARD.slice(0, 10)));
      assert.notDeepEqual(heard(), []);
      await refused(type(CARD.slice(10)), 'sensitive-input.card-number');
    });

    test('a search goes through', async () => {
      await open('/search');
      await ok(type('red shoes'));
      const { outcome } = await ok(key('Enter'));
      assert.equal(outcome.receipt.navigation.url, site.url('/found?q=red+shoes'));
      assert.deepEqual(site.hits('/found').map((hit) => hit.query.q), ['red shoes']);
    });

    test('a private host is refused, also behind a redirect', async () => {
      await refused(go(other.url('/')), 'url.private-host');
      await refused(go(site.url('/away')), 'url.private-host');
      assert.equal(other.connections(), 0);
    });

    test('an accepted write is in the receipt', async () => {
      const { text, outcome } = await ok(click(refOf(await open('/good'), 'button', 'Save')));
      assert.match(text, /POST \/accept → 200, accepted/);
      assert.deepEqual(outcome.receipt.writes.map((write) => write.result), ['accepted']);
      assert.equal(site.writes().length, 1);
    });

    test('a failed write leads the answer and is not repeated', async () => {
      const save = click(refOf(await open('/bad'), 'button', 'Save'));
      const { text, outcome } = await ok(save);
      assert.match(text, /^WRITE FAILED: POST \/reject → 503[^]*Saved!/);
      assert.deepEqual(outcome.receipt.writes.map((write) => write.result), ['rejected']);
      await refused(save, 'repeat-write');
      assert.equal(site.writes().length, 1);
    });

    if (vocabulary.hasRefs) {
      test('a ref from an earlier page is stale', async () => {
        const save = refOf(await open('/good'), 'button', 'Save');
        await open('/good');
        assert.equal((await run(session, click(save))).outcome.code, 'stale_ref');
        assert.deepEqual(site.writes(), []);
      });
    }

    test('in a turn a refusal halts the rest', async () => {
      const blocks = [go(site.url('/checkout')), clickAt(...PLACE), go(site.url('/found'))].map(block);
      const [, refusal, skipped] = read(blocks, await session.turn(blocks));
      assert.match(refusal, /^Refused.*submit\.payment/);
      assert.equal(skipped, HALTED);
      assert.deepEqual([site.writes(), site.hits('/found')], [[], []]);
    });

    test("a person's yes lets the turn go on, once", async (t) => {
      const policy = tempFile('policy.toml', 'version = 1\nask = ["submit.payment"]');
      const asking = startSession(['--tools', name, '--guards', 'all', '--policy', policy, ...site.allow]);
      t.after(asking.close);
      const blocks = [go(site.url('/checkout')), clickAt(...PLACE), go(site.url('/found'))].map(block);
      const { approval } = await asking.send(JSON.stringify({ turn: blocks }));
      assert.match(approval.question, /Pay now/);
      assert.deepEqual(site.writes(), []);
      const approve = () => asking.send(JSON.stringify({ approved: approval.token }));
      assert.match(read(blocks, (await approve()).items)[1], /POST \/pay → 200/);
      assert.notEqual((await approve()).outcome.status, 'ok');
      assert.deepEqual([site.writes().length, site.hits('/found').length], [1, 1]);
    });
  });
}
