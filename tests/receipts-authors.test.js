// Which writes are the agent's, which are the page's own, and which requests are no writes at all.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { json, redirect, until } from './support/index.js';
import { brief, button, go, nextWrite, pagesOwn, policy, post, useWritingSite } from './support/writes.js';

const { site, open, guarded, start, show, press } = await useWritingSite({ 'POST /ok': json({ ok: true }), 'POST /down': { status: 500 } });
const clickTwice = (session, first) =>
  session.call('browser_batch', { steps: [first, '#go'].map((ref) => ({ name: 'click', input: { ref } })) });

test("a widget's failure on the next page neither heads the answer nor stops a batch", async () => {
  Object.assign(site.routes, {
    'POST /enter': redirect('/desk', 303),
    'POST /widget': json({ success: false }),
    '/desk': button(post('/ok'), `<script>${post('/widget')}</script>`),
  });
  await show(open, '<form method=post action=/enter><button>Enter</button></form>');
  const answer = await clickTwice(open, 'Enter');
  assert.deepEqual([answer.outcome.status, brief(answer), pagesOwn(answer)], ['ok', ['POST /enter 303 accepted', 'POST /ok 200 accepted'], ['POST /widget 200 rejected']]);
  assert.match(answer.text, /^Clicked.*\nWrote: POST \/enter[^]*\nThe page's own: POST \/widget → 200, rejected/);
});

test('nor does a heartbeat whose first beat falls within an action', async () => {
  const slow = 'const began = Date.now(); while (!window.beaten && Date.now() < began + 2500) await new Promise((done) => setTimeout(() => fetch("/tick").then(done), 100))';
  await show(open, button(post('/ok'), `<button onclick='window.armed = true; (async () => { ${slow} })()'>Slow</button>
    <script>setInterval(() => window.armed && !window.beaten && (window.beaten = ${post('/down')}), 1000)</script>`));
  const answers = [await clickTwice(open, 'Slow')];
  if (pagesOwn(answers[0]).length === 0) answers.push(await nextWrite(open));
  assert.deepEqual([answers[0].outcome.status, answers.flatMap(brief), answers.flatMap(pagesOwn)], ['ok', ['POST /ok 200 accepted'], ['POST /down 500 rejected']]);
});

test('nor an autosave some time after typing', async () => {
  await show(open, `<textarea oninput="clearTimeout(window.due); due = setTimeout(() => ${post('/down', 'this.value')}, 1500)"></textarea>`);
  const typed = await open.ok('browser_type', { ref: 'textarea', text: 'High water' });
  const answer = pagesOwn(typed).length ? typed : await nextWrite(open);
  assert.deepEqual([brief(answer), pagesOwn(answer)], [[], ['POST /down 500 rejected']]);
});

test('an autosave to the same address does not hide a save, whether that breaks or works', async () => {
  const save = (by) => `fetch('/note', { method: 'POST', body: 'text=a', headers: { by: '${by}' } })`;
  const page = button(`${save('hand')}.catch(() => {}); out.textContent = 'Saved'`, `<script>setInterval(() => ${save('timer')}, 300)</script>`);
  for (const [reply, expected] of [[(response) => void response.socket.destroy(), 'null unknown'], [() => json({}), '200 accepted']]) {
    site.routes['POST /note'] = ({ headers }, response) => (headers.by === 'hand' ? reply(response) : json({}));
    await show(open, page);
    await until(() => site.hits('/note').length > 3);
    await open.ok('browser_snapshot');
    const answer = await go(open);
    assert.deepEqual(brief(answer), [`POST /note ${expected}`], answer.text);
  }
  await show(open, '<p>The autosaves end here.</p>');
});

test('a setting that is named after analytics is a write', async () => {
  site.routes['POST /api/settings/analytics'] = { status: 500 };
  const page = button(post('/api/settings/analytics'));
  assert.deepEqual(brief(await press(page, guarded)), ['POST /api/settings/analytics 500 rejected']);
  assert.deepEqual([(await press(page, start(...policy('read_only = true')))).outcome.rules, site.writes()], [['read-only'], []]);
});

test('under read_only, a page that counts its views opens, with a note', async () => {
  const answer = await show(start(...policy('read_only = true')), `<h1>Tides</h1><script>${post('/views')}</script>`);
  assert.deepEqual(pagesOwn(answer), ['POST /views null blocked']);
  assert.match(answer.text, /The page's own: POST \/views → blocked \(read-only\)[^]*heading "Tides"/);
});

test("the policy's `[[requests]]` say what a request is, and the first match wins", async () => {
  const rules = `[[requests]]\nurl = "*/calls"\nbody = "op=rows"\ntreat_as = "read"
    [[requests]]\nmethod = "post"\nurl = "http://*/calls"\nbody = "op=*beat"\ntreat_as = "background"
    [[requests]]\nmethod = ["GET", "POST"]\nurl = "*/calls*"\ntreat_as = "write"`;
  site.routes['/calls'] = json({});
  const page = button(`${['rows', 'big+beat', 'get'].map((op) => post('/calls', `'op=${op}'`)).join(';')}; fetch('/calls?drop=7')`);
  const told = await press(page, start(...policy(rules)));
  assert.deepEqual([brief(told).sort(), told.outcome.receipt.background_requests], [['GET /calls 200 accepted', 'POST /calls 200 accepted'], 1]);

  await press(page, start(...policy(`read_only = true\n${rules}`)));
  assert.deepEqual(site.hits('/calls').map(({ body }) => body).sort(), ['op=big+beat', 'op=rows']);
});

test('a search form and a link that redirect are no writes', async () => {
  Object.assign(site.routes, { '/find': redirect('/found'), '/found': 'Results' });
  for (const page of ['<form action=/find><input name=q value=ada><button id=go>Go</button></form>', '<a id=go href="/find?page=2">Go</a>']) {
    assert.deepEqual((await press(page)).outcome.receipt.writes, []);
  }
});
