// The facts that the page script gathers in a real Chromium, judged by the real policy component.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { startWorld } from '../bench/roles-world.js';
import { tabwarden } from './support/binary.js';
import { startSite } from './support/site.js';
import { tempFile } from './support/temp.js';

const site = await startSite();
const world = await startWorld();
after(() => Promise.all([world.close(), site.close()]));

/** Opens a page and gathers the facts of its element `#it`. */
async function factsOf(body) {
  site.routes['/'] = { body: `<!doctype html><meta charset=utf-8>${body}` };
  await world.open(site.url('/'));
  await world.reveal();
  return gather();
}

async function gather() {
  const [{ id }] = await world.call('query', { css: '#it' });
  return world.call('facts', { id });
}

async function decide(flags, questions) {
  const input = questions.map((question) => `${JSON.stringify(question)}\n`).join('');
  const { stdout, stderr } = await tabwarden(['check', ...flags], { input });
  assert.equal(stderr, '');
  return stdout.trim().split('\n').map((line) => JSON.parse(line));
}

const CLICK = { action: 'click' };
const ENTER = { action: 'key', key: 'Enter' };
const TYPE = { action: 'type', text: '1' };
const CARD = '<label>Card number <input name=n></label>';
const PAY = 'submit.payment';
const shadow = (mode, html) => `<div><template shadowrootmode=${mode}>${html}</template></div>`;

const ROADS = [
  ['a child of the button', CLICK, '<button><span><b id=it>→</b></span> Place order</button>', PAY],
  ['a label for the button', CLICK, `<label id=it for=b>Go</label><form>${CARD}<input id=b type=submit value=Continue></form>`, PAY],
  ['a button tied by form=', CLICK, `<form id=f>${CARD}</form><main><button id=it form=f>Continue</button></main>`, PAY],
  ['a field tied by form=', CLICK, '<form id=f><button id=it>Continue</button></form><input form=f autocomplete=cc-number>', PAY],
  ['a field in a closed shadow root', CLICK, `<form>${shadow('closed', CARD)}<button id=it>Continue</button></form>`, PAY],
  ['a slotted caption', CLICK, '<div><template shadowrootmode=open><button><slot></slot></button></template><i id=it>Sign up</i></div>', 'submit.signup'],
  ['a div that listens', CLICK, '<div id=d><i id=it>✓</i> Sign up</div><script>d.addEventListener("click", () => {})</script>', 'submit.signup'],
  ['a link to nowhere', CLICK, '<a id=it href=#>Start free trial</a>', 'submit.trial'],
  ['a link that posts', CLICK, '<a id=it href=/buy data-method=post>Buy</a>', PAY],
  ['a link that navigates', CLICK, '<a href=/signup onclick=""><b id=it>Sign up</b></a>'],
  ['a harmless aria-label', CLICK, '<button id=it aria-label=Close>Pay now</button>', PAY],
  ['an image button', CLICK, '<form><input id=it type=image alt="Buy now"></form>', PAY],
  ['a letter in each element', CLICK, '<button id=it><span>P</span><span>a</span><span>y</span></button>', PAY],
  ['a formless card form', CLICK, `<section><p>${CARD}</p><p><button id=it>Continue</button></p></section>`, PAY],
  ['a button beside another form', CLICK, `<form>${CARD}</form><button id=it>Continue</button>`],
  ['a card section that is hidden', CLICK, `<form><div hidden>${CARD}</div><input name=city><button id=it>Continue</button></form>`],
  ['a checkbox in a checkout', CLICK, `<form>${CARD}<label id=it><input type=checkbox> Pay by card</label><button>Pay</button></form>`],
  ['the default button', ENTER, '<form><input id=it><button>Place order</button><button>Search</button></form>', PAY],
  ['a harmless default button', ENTER, '<form><input id=it><button>Search</button><button>Place order</button></form>'],
  ['a default button before its form', ENTER, '<button form=f>Pay</button><form id=f><input id=it><button>Search</button></form>', PAY],
  ['a formless sign-up', ENTER, '<div><input id=it type=email><input type=password><button>Sign up</button></div>', 'submit.signup'],
  ['a formless log-in', ENTER, '<div><input type=email><input id=it type=password><button>Log in</button><button>Sign up</button></div>'],
  ['a wrapping label', TYPE, '<label>Kartennummer <input id=it></label>', 'sensitive-input.card-field'],
  ['a label in the cell before', TYPE, '<table><tr><td>Card number<td><input id=it></table>', 'sensitive-input.card-field'],
  ['a field masked by style', TYPE, '<input id=it style="-webkit-text-security: disc">', 'sensitive-input.password'],
  ['a value one digit short', TYPE, '<div id=it contenteditable>4111 1111 1111 111</div>', 'sensitive-input.card-number'],
  [
    'fields that hide the members of their form',
    CLICK,
    `<img name=title><form>${['elements', 'action', 'getAttribute', 'parentNode', 'matches', 'querySelector', 'previousSibling', 'localName', 'nodeType']
      .map((name) => `<input name=${name}>`)
      .join('')}${CARD}<button id=it>Continue</button></form>`,
    PAY,
  ],
  ['a card far down a huge form', CLICK, `<form>${'<p>a</p>'.repeat(9000)}<input autocomplete=cc-number><button id=it>Continue</button></form>`, PAY],
  ['half a surrogate pair at the cut', CLICK, `<button id=it title="${'a'.repeat(159)}😀">Pay</button>`, PAY],
];

test('every road to a control is judged as that control', async () => {
  const questions = [];
  for (const [, question, html] of ROADS) questions.push({ ...question, element: await factsOf(html) });
  const decisions = await decide(['--guards', 'all'], questions);
  assert.deepEqual(
    ROADS.map(([name], index) => `${name}: ${decisions[index].rules}`),
    ROADS.map(([name, , , rule = '']) => `${name}: ${rule}`),
  );
});

test('a password that now shows its text is masked, and its value is left out', async () => {
  await factsOf('<input id=it type=password value=hunter2>');
  await world.page.evaluate('it.type = "text"');
  const facts = await gather();
  assert.equal(facts.field.masked, true);
  assert.doesNotMatch(JSON.stringify(facts), /hunter2/);
});

test('the facts outlast a countdown and a hover, but not a new price', async () => {
  const before = await factsOf('<form><p>Total <b id=price>$20</b></p><p id=clock>Held for 9:59</p><button id=it>Pay</button></form>');
  await world.page.evaluate('clock.textContent = "Held for 9:58"; it.className = "is-hovered"');
  assert.deepEqual(await gather(), before);
  await world.page.evaluate('price.textContent = "$90"');
  assert.notDeepEqual(await gather(), before);
});

test('the component answers the policy case files', async () => {
  const folder = new URL('cases/', import.meta.url);
  const files = readdirSync(folder).filter((name) => name.startsWith('policy-'));
  const cases = files.flatMap((name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8')).cases);
  assert.ok(cases.length > 0);
  for (const policy of new Set(cases.map((one) => one.policy))) {
    const own = cases.filter((one) => one.policy === policy);
    const decisions = await decide(policy ? ['--policy', tempFile('policy.toml', policy)] : [], own.map((one) => one.question));
    own.forEach(({ name, rules, ask }, index) => assert.deepEqual([decisions[index].rules, decisions[index].ask], [rules, ask], name));
  }
});
