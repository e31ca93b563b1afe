// Ways round the gate that are closed, and what an approval covers. The server's record is the judge.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { startSession, tabwarden, tempDir } from './support/index.js';
import { withPerson } from './support/person.js';
import { button, go, policy, post, useWritingSite } from './support/writes.js';

const { site, open, start, show, press } = await useWritingSite({ 'POST /pay': '<h1>Thank you</h1>' });
const strict = start(...policy('guards = "all"\n[captions]\npayment = ["Release funds"]'));
const FORM = '<form method=post action=/pay><input name=item value=tea><button id=go>Go</button></form>';
const refusal = ({ outcome }) => [outcome.rules, site.writes().length];

test('a reload does not post a form again, and the page stays', async () => {
  await press(FORM);
  assert.deepEqual(refusal(await open.call('browser_navigate', { url: 'reload' })), [['resubmit'], 1]);
  assert.match((await open.ok('browser_snapshot')).text, /Thank you/);
});

test('nor does going back to its answer and reloading that', async () => {
  await press(FORM);
  await open.ok('browser_navigate', { url: site.url('/') });
  for (const url of ['back', 'reload']) await open.call('browser_navigate', { url });
  assert.equal(site.writes().length, 1);
});

test('nor a reload that has to be confirmed', async () => {
  site.routes['POST /kept'] = '<button>Stay</button><script>onbeforeunload = (event) => event.preventDefault()</script>';
  await press(FORM.replace('/pay', '/kept'));
  await open.ok('browser_click', { ref: 'Stay' });
  await open.call('browser_navigate', { url: 'reload' });
  assert.deepEqual(refusal(await open.call('browser_dialog', { accept: true })), [['resubmit'], 1]);
  await open.call('browser_navigate', { url: site.url('/') });
  await open.call('browser_dialog', { accept: true });
});

test('unless a person agrees to that very request', async (t) => {
  const { client, questions } = await withPerson(t, site.allow, [true]);
  await press(FORM, client);
  await client.ok('browser_navigate', { url: 'reload' });
  assert.deepEqual(site.writes().map(({ body }) => body), ['item=tea', 'item=tea']);
  assert.match(questions[0], /It would send POST \S+\/pay with "item=tea"/);
});

test('an approved request does not let another body through', async (t) => {
  const { client, questions } = await withPerson(t, [...site.allow, ...policy('read_only = true\nask = "read-only"')], [true, false]);
  const answer = await press(button(post('/pay', "'amount=' + (window.amount = (window.amount ?? 1) * 50)")), client);
  assert.deepEqual(refusal(answer), [['read-only'], 0]);
  assert.deepEqual(questions.map((question) => /amount=\d+/.exec(question)[0]), ['amount=50', 'amount=2500']);
});

test("the question is about the agent's write, and says that the step runs again", async (t) => {
  const rules = `read_only = true\nask = "read-only"\n[[requests]]\nurl = "*/draft"\ntreat_as = "write"`;
  const { client, questions } = await withPerson(t, [...site.allow, ...policy(rules)], [true, false]);
  // A poll is known by its rhythm, so the click waits until there is one.
  const polling = `<script>let polls = 0; setInterval(() => ${post('/poll')}.catch(() => ++polls === 3 && document.body.append('Polling')), 40)</script>`;
  await show(client, button(`await ${post('/draft')}; ${post('/pay')}`, polling));
  await client.ok('browser_wait_for_text', { text: 'Polling' });
  await go(client);
  assert.match(questions[0], /send POST \S+\/draft with "a=1"\. The agent .* Allow/);
  assert.match(questions[1], /send POST \S+\/pay with "a=1"\. The step would run again/);
  assert.deepEqual(site.writes().map(({ path }) => path), ['/draft']);
});

test('an approval in a batch repeats no earlier step', async (t) => {
  const { client, questions } = await withPerson(t, [...site.allow, ...policy('guards = "all"\nask = "tool.bypass"'), '--groups', 'script'], [true, true]);
  await show(client, button(post('/pay')));
  const script = (body) => ({ name: 'evaluate', input: { expression: `void ${post('/pay', `'${body}'`)}` } });
  await client.ok('browser_batch', { steps: [{ name: 'click', input: { ref: '#go' } }, script('b=2'), script('c=3')] });
  assert.deepEqual(site.writes().map(({ body }) => body), ['a=1', 'b=2', 'c=3']);
  assert.match(questions[0], /use browser_evaluate with .*b=2/);
});

test('a prompt that asks to pay is refused as a confirm is', async () => {
  await press(button(`if (prompt('Pay $49 now?') !== null) ${post('/pay')}`), strict);
  assert.deepEqual(refusal(await strict.call('browser_dialog', { accept: true })), [['submit.payment'], 0]);
  await strict.ok('browser_dialog', { accept: false });
});

test("an option with one of the policy's captions is refused", async () => {
  await show(strict, `<select onchange="${post('/pay')}"><option>Keep<option>Release funds<option>Pay later</select>`);
  assert.deepEqual(refusal(await strict.call('browser_select', { ref: 'select', values: ['Release funds'] })), [['submit.payment'], 0]);
  for (const key of ['ArrowDown', 'r']) assert.deepEqual(refusal(await strict.call('browser_press_key', { ref: 'select', key })), [['submit.payment'], 0]);
  await strict.ok('browser_select', { ref: 'select', values: ['Pay later'] });
  await show(strict, `<select size=3 onchange="${post('/pay')}"><option>Keep<option>Release funds</select>`);
  assert.deepEqual(refusal(await strict.call('browser_click', { ref: 'option:nth-child(2)' })), [['submit.payment'], 0]);
});

const dragPage = (script) => `<div id=card style="width:90px;height:40px">Card</div><p><button id=zone style="height:60px">Archive</button>
  <script>zone.onmouseup = () => ${post('/pay')}; ${script}</script>`;
const drag = (session) => session.call('browser_drag', { ref: '#card', to_ref: '#zone' });

test('a drop is judged by what its target has become', async () => {
  await show(strict, dragPage(''));
  assert.deepEqual(refusal(await drag(strict)), [undefined, 1]);
  await show(strict, dragPage("card.onmousedown = () => (zone.textContent = 'Place order')"));
  assert.deepEqual(refusal(await drag(strict)), [['submit.payment'], 0]);
  await show(strict, dragPage("zone.onpointerup = () => (zone.textContent = 'Place order')"));
  assert.deepEqual([(await drag(strict)).outcome.code, site.writes()], ['interaction_failed', []]);
});

test('a drag whose button never went down is an error', async () => {
  await show(strict, dragPage("card.onpointerdown = () => (card.textContent = 'Place order')"));
  assert.deepEqual([(await drag(strict)).outcome.code, site.writes()], ['interaction_failed', []]);
});

test('a cell that turns into its editor under the press takes the click', async () => {
  await show(strict, `<div id=cell tabindex=0 style="width:90px" onfocus="this.innerHTML = '<input style=width:90px value=7>'">7</div>`);
  await strict.ok('browser_click', { ref: '#cell' });
  assert.match((await strict.ok('browser_snapshot')).text, /textbox .*value="7"/);
});

test('no input is sent while a frame cannot be kept from taking it', async () => {
  const other = site.url('/stuck').replace('127.0.0.1', 'localhost');
  const session = start('--guards', 'all', '--allow-host', new URL(other).host);
  site.routes['/stuck'] = "<script>onmessage = () => { const waiting = new XMLHttpRequest(); waiting.open('GET', '/wait', false); waiting.send() }</script>";
  const waiting = new Promise((resolve) => (site.routes['/wait'] = (_, response) => void resolve(response)));
  await show(session, button(post('/pay'), `<button onclick="frames[0].postMessage('', '*')">Stop</button><iframe src="${other}"></iframe>`));
  await session.ok('browser_click', { ref: 'Stop' });
  const response = await waiting;
  assert.deepEqual(refusal(await go(session)), [['unreadable'], 0]);
  response.end();
});

test('a card number in a compressed body is refused', async () => {
  for (const format of ['gzip', 'deflate', 'deflate-raw']) {
    const packed = (text) => `await new Response(new Blob(['${text}']).stream().pipeThrough(new CompressionStream('${format}'))).arrayBuffer()`;
    assert.deepEqual(refusal(await press(button(post('/pay', packed('card_number=4242424242424242'))), strict)), [['request.card'], 0], format);
    assert.deepEqual(refusal(await press(button(post('/pay', packed('item=tea'))), strict)), [undefined, 1], format);
  }
});

test('the report names what was hovered over, not what was clicked before', async () => {
  const pack = tempDir();
  const session = startSession([...site.allow, '--audit', pack]);
  await show(session, '<button>Alpha</button> <button>Beta</button>');
  await session.ok('browser_click', { ref: 'Alpha' });
  await session.ok('browser_hover', { ref: 'Beta' });
  await session.close();
  const report = readFileSync((await tabwarden(['audit', 'report', pack])).stdout.trim(), 'utf8');
  assert.deepEqual(report.match(/Hover\b[^<]*?(Alpha|Beta)/g).map((line) => line.includes('Beta')), [true]);
});
