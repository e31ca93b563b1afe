// The eleven flat tools.

import assert from 'node:assert/strict';
import { after, beforeEach, test } from 'node:test';
import { pngSize } from './support/contracts.js';
import { refOf, startSession, startSite, until } from './support/index.js';

const site = await startSite({
  '/': `<title>Order</title><form method=post action=/save><input name=n aria-label=Name value=A>
    <input name=c type=checkbox aria-label=Gift><select name=s aria-label=Size><option>Small<option>Large</select>
    <button>Send</button></form><a href=/popup target=_blank>Help</a><p style="margin-top:3000px">The small print</p>`,
  '/popup': '<title>Help</title><button onclick="window.close()">Close</button>',
  'POST /save': '<title>Saved</title>',
});
const session = startSession(['--tools', 'direct', ...site.allow]);
beforeEach(() => site.clear());
after(() => Promise.all([session.close(), site.close()]));

const open = async () => (await session.ok('navigate', { url: site.url('/') })).text;

test('every action answers with a screenshot and where it is', async () => {
  const page = await open();
  const answers = [
    await session.ok('form_input', { ref: refOf(page, 'checkbox', 'Gift'), value: 'checked' }),
    await session.ok('form_input', { ref: refOf(page, 'combobox', 'Size'), value: 'large' }),
    await session.ok('type', { text: 'd', ref: refOf(page, 'textbox', 'Name'), x: null, y: null }),
    await session.ok('type', { text: 'ax', ref: '', x: 0, y: 0 }),
    await session.ok('key', { text: 'Backspace Enter' }),
  ];
  for (const { images } of answers) assert.ok(pngSize(images[0].base64)[0] > 0);
  assert.ok(answers.at(-1).text.includes(`Now on ${site.url('/save')} ("Saved")`), answers.at(-1).text);
  assert.deepEqual(site.writes().map((write) => write.body), ['n=Ada&c=on&s=Large']);
});

test('reading has no screenshot, and reaches beyond the viewport when asked', async () => {
  await open();
  assert.doesNotMatch((await session.ok('read_page', { filter: 'visible' })).text, /small print/);
  for (const call of [['read_page', { filter: 'all' }], ['find', { query: 'print' }], ['get_page_text']]) {
    const { text, images } = await session.ok(...call);
    assert.match(text, /The small print/);
    assert.equal(images, undefined);
  }
  assert.match((await session.ok('scroll', { direction: 'down' })).text, /Scrolled 500 px down/);
  assert.match((await session.ok('scroll', { direction: 'up', amount: '2' })).text, /Scrolled 200 px up/);
  const { text, images } = await session.ok('screenshot');
  assert.deepEqual([text, images.length], [`Screenshot of ${site.url('/')}`, 1]);
});

test('the session follows a new tab, and comes back when it closes', async () => {
  const { text } = await session.ok('click', { ref: refOf(await open(), 'link', 'Help') });
  assert.ok(text.includes(`Now on ${site.url('/popup')}`), text);
  await session.ok('click', { ref: refOf(text, 'button', 'Close') });
  await until(async () => (await session.call('read_page')).text.includes('Page "Order"'));
});

test('a reading follows a tab that opened after the action', async () => {
  site.routes['/later'] = `<button onclick="new WebSocket('ws://' + location.host + '/go').onmessage = () => window.open('/popup')">Soon</button>`;
  const connected = new Promise((resolve) => (site.routes['WS /go'] = resolve));
  await session.ok('navigate', { url: site.url('/later') });
  await session.ok('click', { ref: 'Soon' });
  (await connected).send('now');
  await until(async () => (await session.ok('read_page')).text.includes('Page "Help"'));
});

test('a click needs a whole target, and done hands over its message', async () => {
  for (const input of [{}, { x: 5 }]) assert.match((await session.call('click', input)).text, /^Error.*A right call: click/);
  assert.deepEqual(await session.call('done', { message: 'Saved.' }), {
    text: 'Done tool invoked',
    outcome: { status: 'ok', done: 'Saved.' },
  });
});
