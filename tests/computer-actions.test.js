// Each action of OpenAI's and Gemini's computer-use models. What the page tells its server is the judge.

import assert from 'node:assert/strict';
import { after, before, beforeEach, describe, test } from 'node:test';
import { PNG } from 'pngjs';
import { answerTo, gemini, openai } from './support/computer-use.js';
import { HALTED } from './support/contracts.js';
import { json, startSession, startSite, until } from './support/index.js';

const box = (left, top) => `style="position:fixed;left:${left}px;top:${top}px;width:256px;height:144px;overflow:auto;box-sizing:border-box"`;
// The middle of each box is a whole number of thousandths of the screen.
const [PAD, FIELD, PANE, BARE] = [[128, 72], [384, 72], [640, 72], [896, 360]].map(([x, y]) => ({ x, y }));
const PAGE = `<body style="width:4000px;height:4000px"><div id=pad ${box(0, 0)}></div>
  <form onsubmit="tell('submit'); return false"><input id=field aria-label=Note value=old ${box(256, 0)}></form>
  <div id=pane ${box(512, 0)}><div style="width:4000px;height:4000px"></div></div>
  <script>
    let told = 0;
    const tell = (...words) => fetch('/told?' + new URLSearchParams({ nth: told++, event: words.join(' ') }));
    const held = (event) => ['ctrl', 'shift', 'alt', 'meta'].filter((key) => event[key + 'Key']);
    for (const type of ['mousedown', 'mouseup', 'mousemove', 'click', 'auxclick', 'contextmenu']) {
      addEventListener(type, (event) => tell(type, [event.x, event.y], 'button' + event.button, 'x' + event.detail, ...held(event)));
    }
    addEventListener('contextmenu', (event) => event.preventDefault());
    addEventListener('keydown', (event) => tell('keydown', event.key, ...held(event)));
    addEventListener('input', () => tell('value', field.value));
    addEventListener('scroll', () => tell('page', [scrollX, scrollY]));
    pane.onscroll = () => tell('pane', [pane.scrollLeft, pane.scrollTop]);
  </script>`;
const button = (script) => `<button ${box(0, 0)} onclick="${script}">Go</button>`;

const site = await startSite({
  '/': PAGE,
  '/told': '',
  '/first': 'First',
  '/second': 'Second',
  '/opener': button("window.open('/popup')"),
  '/popup': button('window.close()'),
  '/dialog': button("fetch('/answer?is=' + confirm('Sure?'))"),
  '/answer': '',
  '/save': button("fetch('/saved', { method: 'POST' })"),
  'POST /saved': json({}),
});
after(() => site.close());

const act = (type, more) => openai.actions({ type, ...more });
const { call } = gemini;
const at = ({ x, y }) => gemini.point(x, y);

// A title, the calls of one turn, and events that the page must then have had, in this order.
const OPENAI_ACTIONS = [
  ['click', [act('click', { ...PAD, button: 'left', keys: null })], ['click 128,72 button0 x1']],
  ['click with keys', [act('click', { ...PAD, button: 'left', keys: ['SHIFT', 'ALT'] })], ['click 128,72 button0 x1 shift alt']],
  ['right click', [act('click', { ...PAD, button: 'right' })], ['mousedown 128,72 button2 x1']],
  ['wheel click', [act('click', { ...PAD, button: 'wheel' })], ['auxclick 128,72 button1 x1']],
  ['double_click', [act('double_click', { ...PAD, keys: null })], ['click 128,72 button0 x2']],
  ['move', [act('move', { ...BARE, keys: null })], ['mousemove 896,360 button0 x0']],
  ['drag', [act('drag', { path: [PAD, { x: 100, y: 500 }, BARE], keys: null })], ['mousedown 128,72 button0 x1', 'mousemove 100,500 button0 x0', 'mouseup 896,360 button0 x1']],
  ['scroll a pane', [act('scroll', { ...PANE, scroll_x: 30, scroll_y: 200, keys: null })], ['pane 30,200']],
  ['scroll the page', [act('scroll', { ...BARE, scroll_x: 0, scroll_y: 300 }), act('scroll', { ...BARE, scroll_x: 0, scroll_y: -100 })], ['page 0,300', 'page 0,200']],
  ['keypress', [openai.key('ctrl+b'), openai.key('esc'), openai.key('arrowleft'), openai.key('shift+b')], ['keydown b ctrl', 'keydown Escape', 'keydown ArrowLeft', 'keydown B shift']],
  [
    'several actions in one call',
    [openai.actions({ type: 'click', button: 'left', ...FIELD }, { type: 'keypress', keys: ['CTRL', 'A'] }, { type: 'type', text: 'Né w\n' }, { type: 'screenshot' })],
    ['value Né w', 'submit'],
  ],
  ['the single action of earlier models', [{ ...openai.actions(), actions: undefined, action: { type: 'click', button: 'left', ...PAD } }], ['click 128,72 button0 x1']],
];

const GEMINI_ACTIONS = [
  ['click', [call('click', { ...at(PAD), intent: 'Press the pad' })], ['click 128,72 button0 x1']],
  ['the corners', [call('click', { x: 0, y: 0 }), call('move', { x: 950, y: 950 })], ['click 0,0 button0 x1', 'mousemove 1216,684 button0 x0']],
  ['double_click', [call('double_click', at(PAD))], ['click 128,72 button0 x2']],
  ['triple_click', [call('triple_click', at(PAD))], ['click 128,72 button0 x3']],
  ['middle_click', [call('middle_click', at(PAD))], ['auxclick 128,72 button1 x1']],
  ['right_click', [call('right_click', at(PAD))], ['mousedown 128,72 button2 x1']],
  ['mouse_down and mouse_up', [call('mouse_down', at(PAD)), call('mouse_up', at(BARE))], ['mousedown 128,72 button0 x1', 'mouseup 896,360 button0 x1']],
  ['drag_and_drop', [call('drag_and_drop', { ...at(PAD), destination_x: 700, destination_y: 500 })], ['mousedown 128,72 button0 x1', 'mouseup 896,360 button0 x1']],
  ['type', [call('click', at(FIELD)), call('type', { text: 'er' }), call('type', { text: '!', press_enter: true })], ['value older', 'value older!', 'submit']],
  ['scroll', [call('scroll', { ...at(PANE), direction: 'down', magnitude: 500 }), call('scroll', { ...at(PANE), direction: 'right', magnitude: 100 })], ['pane 0,360', 'pane 128,360']],
  ['press_key', [call('press_key', { key: 'Escape' })], ['keydown Escape']],
  ['hotkey', [call('hotkey', { keys: ['Control', 'b'] })], ['keydown b ctrl']],
  [
    'key_down and key_up',
    [call('key_down', { key: 'Shift' }), call('click', at(PAD)), call('key_up', { key: 'Shift' }), call('click', at(BARE))],
    ['click 128,72 button0 x1 shift', 'click 896,360 button0 x1'],
  ],
  ['click_at', [call('click_at', at(PAD))], ['click 128,72 button0 x1']],
  ['hover_at', [call('hover_at', at(BARE))], ['mousemove 896,360 button0 x0']],
  [
    'type_text_at',
    [call('type_text_at', { ...at(FIELD), text: 'new' }), call('type_text_at', { ...at(FIELD), text: 'er', clear_before_typing: false, press_enter: true })],
    ['value new', 'value newer', 'submit'],
  ],
  ['scroll_at', [call('scroll_at', { ...at(PANE), direction: 'down' }), call('scroll_at', { ...at(PANE), direction: 'up', magnitude: 100 })], ['pane 0,576', 'pane 0,504']],
  ['scroll_document', [call('scroll_document', { direction: 'down' })], ['page 0,576']],
  ['key_combination', [call('key_combination', { keys: 'Control+B' })], ['keydown b ctrl']],
];

const VENDORS = [
  {
    vendor: openai,
    actions: OPENAI_ACTIONS,
    history: ['back', 'forward'].map((button) => act('click', { ...BARE, button })),
    idle: [[openai.look(), 0], [act('wait'), 1000]],
    wrong: [
      [act('teleport'), /missing or unknown/],
      [openai.actions(), /1 to 100 actions/],
      [openai.actions({ type: 'click', button: 'left', ...PAD }, { type: 'teleport' }), /missing or unknown/],
      [act('click', { x: 1 }), /\by\b/],
      [act('click', { x: 5000, y: 1 }), /outside/],
      [act('click', { ...PAD, keys: ['HYPER'] }), /not one of ctrl/],
      [act('drag', { path: [PAD] }), /two points/],
      [act('keypress', { keys: [] }), /keys/],
      [{ ...openai.go(''), arguments: '{' }, /JSON/],
      [{ ...openai.go(''), name: 'teleport' }, /no tool "teleport"/],
    ],
  },
  {
    vendor: gemini,
    actions: GEMINI_ACTIONS,
    history: [call('go_back'), call('go_forward')],
    idle: [[gemini.look(), 0], [call('open_web_browser'), 0], [call('wait', { seconds: 0.5 }), 500], [call('wait_5_seconds'), 5000]],
    wrong: [
      [call('teleport'), /no tool "teleport"/],
      [call('click', { x: 1 }), /\by\b/],
      [call('click', { x: 1200, y: 1 }), /0 to 999/],
      [call('click', { x: -1, y: 1 }), /0 to 999/],
      [call('scroll', { ...at(PANE), direction: 'sideways' }), /direction/],
      [call('press_key', { key: 'Hyperspace' }), /hyperspace/i],
      [call('search'), /no home page/],
    ],
  },
];

for (const { vendor, actions, history, idle, wrong } of VENDORS) {
  describe(vendor.vocabulary, () => {
    let session;
    before(() => (session = startSession(['--tools', vendor.vocabulary, ...site.allow])));
    beforeEach(() => site.clear());
    after(() => session.close());

    const run = (...calls) => answerTo(session, vendor, calls);
    async function ok(...calls) {
      const answer = await run(...calls);
      assert.equal(answer.outcome.status, 'ok', answer.results.map((result) => result.text).join('\n'));
      if (answer.url) assert.equal(answer.url, answer.outcome.screen_url);
      return answer;
    }
    const open = (path) => ok(vendor.go(site.url(path)));
    const pressGo = () => vendor.clickAt(PAD.x, PAD.y);
    const events = () => site.hits('/told').map((hit) => hit.query).sort((a, b) => a.nth - b.nth).map(({ event }) => event);
    async function assertHad(wanted) {
      const missing = () => events().reduce((left, event) => left.slice(event === left[0] ? 1 : 0), wanted);
      await until(() => missing().length === 0, 'the events', 20_000).catch(() => assert.fail(`No "${missing()[0]}" in: ${events().join('; ')}`));
    }

    for (const [title, calls, wanted] of actions) {
      test(title, async () => {
        await open('/');
        await ok(...calls);
        await assertHad(wanted);
      });
    }

    test('back and forward', async () => {
      await open('/first');
      await open('/second');
      assert.equal((await ok(history[0])).outcome.screen_url, site.url('/first'));
      assert.equal((await ok(history[1])).outcome.screen_url, site.url('/second'));
    });

    test('looking and waiting take their time', async () => {
      for (const [idling, leastMs] of idle) {
        const started = performance.now();
        await ok(idling);
        assert.ok(performance.now() - started >= leastMs);
      }
    });

    test('wrong input is an error with a screenshot, sends nothing and halts the turn', async () => {
      await open('/');
      for (const [mistake, message] of wrong) {
        const { results, outcome } = await run(mistake, pressGo());
        assert.match(results[0].text, message);
        assert.deepEqual([outcome.status, results[1].text], ['error', HALTED]);
      }
      await ok(vendor.key('escape'));
      await assertHad(['keydown Escape']);
      assert.deepEqual(events().filter((event) => !event.startsWith('mousemove')), ['keydown Escape']);
    });

    test('the screen follows a new tab, and returns when that closes', async () => {
      await open('/opener');
      const { text, outcome } = await ok(pressGo());
      assert.match(text, /new tab/);
      assert.equal(outcome.screen_url, site.url('/popup'));
      assert.equal((await ok(pressGo())).outcome.screen_url, site.url('/opener'));
    });

    test('a call that was planned for a tab that closed does not run in another', async () => {
      await open('/opener');
      await ok(pressGo());
      const { text } = await run(pressGo(), pressGo());
      assert.equal(site.hits('/popup').length, 1, text);
    });

    test('a fresh session has a screen, also when its first call is refused', async (t) => {
      const fresh = startSession(['--tools', vendor.vocabulary]);
      t.after(fresh.close);
      const { outcome, screen } = await answerTo(fresh, vendor, [vendor.go(site.url('/'))]);
      assert.deepEqual([outcome.rules, Boolean(screen), site.requests], [['url.private-host'], true, []]);
    });

    test('pruning leaves only the newest screenshot', async () => {
      await open('/first');
      const history = [];
      for (const looking of [vendor.look(), vendor.go('reload'), vendor.look()]) {
        const items = await session.turn([looking]);
        history.push(...(vendor === gemini ? [{ role: 'model', parts: [looking] }, { role: 'user', parts: items }] : [looking, ...items]));
      }
      const pruned = await session.send(JSON.stringify({ prune: history, keep: 1, batch: 1 }));
      const widths = JSON.stringify(pruned).match(/iVBOR[^"]+/g).map((png) => PNG.sync.read(Buffer.from(png, 'base64')).width);
      // A `computer_call_output` must have a picture.
      assert.deepEqual([pruned.length, widths], [history.length, vendor === gemini ? [1280] : [1, 1280]]);
    });

    test('a dialog is dismissed and reported', async () => {
      await open('/dialog');
      assert.match((await ok(pressGo())).text, /Sure\?/);
      assert.deepEqual(site.hits('/answer').map((hit) => hit.query.is), ['false']);
    });

    test('a safety check is acknowledged only for the call that a person approved', async () => {
      await open('/save');
      const calls = [vendor.flagged(pressGo(), 'Is this wanted?'), vendor.look()];
      const acknowledged = ({ results }) => results.map((result) => result.isAcknowledged);
      const assertRefused = (answer) => assert.deepEqual([answer.outcome.rules, acknowledged(answer)], [['vendor.safety-check'], [false, false]]);

      assertRefused(await run(...calls));
      assert.notEqual((await session.send('{"approved": "1-1"}')).outcome.status, 'ok');
      const asked = await run(...calls);
      assertRefused(asked);
      assert.match(asked.approval.question, /Is this wanted\?/);
      assert.deepEqual(site.writes(), []);

      const approved = await answerTo(session, vendor, calls, { approved: asked.approval.token });
      assert.deepEqual([approved.outcome.status, acknowledged(approved)], ['ok', [true, false]]);
      assertRefused(await run(...calls));
      assert.equal(site.writes().length, 1);
    });

    test('a yes to a safety check lifts no guard', async () => {
      site.routes['/pay'] = `<form method=post><button ${box(0, 0)}>Pay now</button></form>`;
      const guarded = startSession(['--tools', vendor.vocabulary, '--guards', 'all', ...site.allow]);
      try {
        const calls = [vendor.go(site.url('/pay')), vendor.flagged(pressGo(), 'Is this wanted?')];
        const { approval } = await answerTo(guarded, vendor, calls);
        const { outcome } = await answerTo(guarded, vendor, calls, { approved: approval.token });
        assert.deepEqual([outcome.rules, site.writes()], [['submit.payment'], []]);
      } finally {
        await guarded.close();
      }
    });

    if (vendor === openai) {
      test('the actions of one call stop at a tab that closed', async () => {
        await open('/opener');
        await ok(pressGo());
        const [click] = pressGo().actions;
        const { text, outcome } = await run(openai.actions(click, click));
        assert.deepEqual([outcome.code, site.hits('/popup').length], ['no_active_tab', 1], text);
      });
    }

    if (vendor === gemini) {
      test('a call that the vendor blocked is offered to nobody', async () => {
        await open('/save');
        const { outcome, approval, isAcknowledged } = await run(gemini.flagged(pressGo(), 'No.', 'blocked'));
        assert.deepEqual([outcome.status, approval, isAcknowledged, site.writes()], ['refused', undefined, false, []]);
      });
    }
  });
}
