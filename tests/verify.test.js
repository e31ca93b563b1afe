// `browser_verify` is right or says `unverified`, by the server's own record.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { json, redirect } from './support/index.js';
import { brief, button, go, post, useWritingSite } from './support/writes.js';

const { site, open, start, show, press } = await useWritingSite({ 'POST /ok': json({ ok: true }) });
const verify = async (input, session = open) => (await session.ok('browser_verify', input)).outcome;
const fields = (body) => Object.fromEntries(new URLSearchParams(body));

test('verify does not take text that was always there for proof', async () => {
  await press(button(post('/ok'), 'Saved items'));
  assert.equal((await open.ok('browser_verify', { text: 'Saved' })).outcome.verdict, 'unverified');
});

test('nor on the same page by its URL, nor text that never was there, nor a write on another page', async () => {
  const verdict = async (input) => (await open.ok('browser_verify', input)).outcome.verdict;
  await press(button(post('/ok'), 'Unpaid'));
  assert.deepEqual([await verdict({ text: 'Unpaid', url: site.url('/') }), await verdict({ absent: 'Anne' })], ['unverified', 'unverified']);
  await press(button('', 'Order saved'));
  assert.equal(await verdict({ text: 'Order saved' }), 'unverified');
});

test('a row that is missing proves something only if its list has loaded', async () => {
  const list = "<script>fetch('/rows').then((rows) => rows.text()).then((rows) => out.append(rows))</script>";
  for (const [status, verdict] of [[200, 'confirmed'], [503, 'unverified']]) {
    site.routes['/rows'] = 'Ann Lee';
    await press(button(post('/ok'), list));
    site.routes['/rows'] = { status, body: 'Nobody' };
    assert.equal((await open.ok('browser_verify', { absent: 'Ann Lee' })).outcome.verdict, verdict);
  }
});

test('a name that was refused as a duplicate is not confirmed by the list that has it', async () => {
  const form = (note = '', name = '') => `${note}<form method=post action=/new><input name=name value="${name}"><button id=go>Add</button></form><a href=/names>All</a>`;
  site.routes['/names'] = '<ul><li>Heron<li>Wren</ul>';
  for (const note of ['<p class=error>Taken</p>', '']) {
    const session = start();
    site.routes['POST /new'] = ({ body }) => form(note, fields(body).name);
    await show(session, form());
    await session.ok('browser_type', { ref: 'input', text: 'Wren' });
    await go(session);
    await session.ok('browser_click', { ref: 'All' });
    assert.equal((await verify({ text: 'Wren', url: site.url('/names') }, session)).verdict, 'unverified');
  }
});

test('a list that comes over a socket after the load is waited for', async () => {
  site.clear();
  site.routes['WS /rows'] = (socket) => setTimeout(() => socket.send(site.hits('/ok').length ? 'Heron, Wren' : 'Heron'), 1000);
  await show(open, button(post('/ok'), "<script>new WebSocket('ws://' + location.host + '/rows').onmessage = ({ data }) => out.append(data)</script>"));
  await open.ok('browser_wait_for_text', { text: 'Heron' });
  await go(open);
  assert.equal((await verify({ text: 'Wren' })).verdict, 'confirmed');
});

test('a pending autosave happens before the reload', async () => {
  let stored = '';
  site.routes['POST /draft'] = ({ body }) => ((stored = body), json({}));
  await show(open, () => `<textarea oninput="clearTimeout(window.due); due = setTimeout(() => ${post('/draft', 'this.value')}, 2000)">${stored}</textarea>`);
  await open.ok('browser_type', { ref: 'textarea', text: 'High water' });
  assert.deepEqual([(await verify({ text: 'High water' })).verdict, stored], ['confirmed', 'High water']);
});

test('a record whose page is gone is absent', async () => {
  site.clear();
  await show(open, () => (site.hits('/ok').length ? { status: 404, body: 'No such note' } : button(post('/ok'), '<h1>Tide tables</h1>')), '/notes/7');
  await go(open);
  assert.equal((await verify({ absent: 'Tide tables' })).verdict, 'confirmed');
});

test('a reload that opens another view denies nothing', async () => {
  const editor = `<button onclick="view.innerHTML = '<input id=title><button id=go>Keep</button>'; go.onclick = async () => { await ${post('/ok', 'title.value')}; view.innerHTML = '<h2>' + title.value + '</h2>' }">New</button><div id=view></div>`;
  await show(open, `<h1>Home</h1>${editor}`);
  await open.ok('browser_click', { ref: 'New' });
  await open.ok('browser_type', { ref: '#title', text: 'Tide tables' });
  assert.deepEqual(brief(await go(open)), ['POST /ok 200 accepted']);
  assert.equal((await verify({ text: 'Tide tables' })).verdict, 'unverified');
});

test('nor does a message that any reload takes away, or a part of a longer word prove anything', async () => {
  await press(button(`await ${post('/ok')}; out.append('Note saved')`));
  assert.equal((await verify({ text: 'Note saved' })).verdict, 'unverified');
  site.clear();
  await press(() => button(post('/ok'), site.hits('/ok').length ? '<ul><li>Item 10</ul>' : ''));
  assert.equal((await verify({ text: 'Item 1' })).verdict, 'unverified');
});

test('a removed file that the history still names is quoted there, and not denied', async () => {
  const page = () =>
    site.hits('/remove').length
      ? '<h2>Files</h2><p>None</p><h2>History</h2><p>Removed tides.csv</p>'
      : '<h2>Files</h2><form method=post action=/remove>tides.csv <button id=go>Remove</button></form><h2>History</h2>';
  site.routes['POST /remove'] = redirect('/', 303);
  await press(page);
  const { verdict, evidence } = await verify({ absent: 'tides.csv' });
  assert.equal(verdict, 'unverified');
  assert.match(evidence.at(-1), /"Removed tides\.csv" under "History"/);
});

test('a GET form that deletes is reported, and verified against the page before it', async () => {
  const list = () => `<form action=/bulk><input type=hidden name=action value=trash><ul>${site.hits('/bulk').length ? '' : '<li>Wren'}<li>Heron</ul><button id=go>Apply</button></form>`;
  site.routes['/bulk'] = redirect('/?done=1');
  site.clear();
  const answer = await press(list);
  assert.match(answer.text, /Sent: GET \/bulk\?action=trash → 302/);
  assert.deepEqual([(await verify({ absent: 'Wren' })).verdict, site.hits('/bulk').length], ['confirmed', 1]);
});
