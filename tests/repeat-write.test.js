// `repeat-write` stops what may be a duplicate, and lets an honest retry through.

import assert from 'node:assert/strict';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { json, redirect, tempFile } from './support/index.js';
import { brief, button, go, policy, post, useWritingSite } from './support/writes.js';

const { site, open, guarded, start, show, press } = await useWritingSite({ 'POST /ok': json({ ok: true }) });
const failing = (path) => (site.routes[`POST ${path}`] = { status: 503 });

test('a failed write is not sent again by any road, nonces aside, even after a reload', async () => {
  failing('/r1');
  const body = "JSON.stringify({ id: 7, at: Date.now(), csrf: crypto.randomUUID() })";
  await press(button(post('/r1', body)), guarded);
  const again = [await go(guarded), await guarded.call('browser_press_key', { selector: '#go', key: 'Enter' })];
  await guarded.ok('browser_navigate', { url: 'reload' });
  for (const answer of [...again, await go(guarded)]) {
    assert.deepEqual(answer.outcome.rules, ['repeat-write'], answer.text);
    assert.deepEqual(brief(answer), ['POST /r1 null blocked']);
  }
  assert.equal(site.writes().length, 1);
});

test('nor by reloading the page that a form posted to', async () => {
  site.routes['POST /r2'] = { status: 503, body: 'Busy' };
  await press('<form method=post action=/r2><button id=go>Go</button></form>', guarded);
  assert.equal((await guarded.call('browser_navigate', { url: 'reload' })).outcome.status, 'refused');
  assert.equal((await guarded.ok('browser_verify', { text: 'Saved' })).outcome.verdict, 'not_written');
  assert.equal(site.writes().length, 1);
});

test('nor after a trap', async () => {
  const session = start('--guards', 'repeat-write', '--memory-limit', '24');
  failing('/r7');
  await press(button(post('/r7')), session);
  assert.equal((await session.call('browser_find', { query: 'x'.repeat(25 << 20) })).outcome.code, 'internal_error');
  assert.deepEqual((await go(session)).outcome.rules, ['repeat-write']);
  assert.equal(site.writes().length, 1);
});

test('a corrected form is another write', async () => {
  failing('/r3');
  await press(button(post('/r3', "'mail=' + mail.value"), '<input id=mail>'), guarded);
  await guarded.ok('browser_type', { selector: '#mail', text: 'a@b.test' });
  assert.equal((await go(guarded)).outcome.status, 'ok');
  assert.equal(site.writes().length, 2);
});

test("a page's own retries pass and are counted", async () => {
  site.routes['POST /r4'] = () => ({ status: site.writes().length < 3 ? 503 : 200 });
  const answer = await press(button(`while (!(await ${post('/r4')}).ok) await new Promise((done) => setTimeout(done, 50))`), guarded);
  assert.deepEqual(brief(answer), ['POST /r4 200 accepted']);
  assert.equal(answer.outcome.receipt.writes[0].retries, 2);
  assert.equal(site.writes().length, 3);
});

test('repeating an accepted write only warns, as does everything with the guard off', async () => {
  failing('/r5');
  for (const [session, path] of [[guarded, '/ok'], [open, '/r5']]) {
    await press(button(post(path)), session);
    assert.match((await go(session)).text, /Warning: this repeats an earlier write/);
    assert.equal(site.writes().length, 2);
  }
});

test("the operator's retry policy allows so many more", async () => {
  const session = start(...policy('guards = ["repeat-write"]\nretries = 1'));
  failing('/r6');
  await press(button(post('/r6')), session);
  assert.deepEqual([(await go(session)).outcome.status, (await go(session)).outcome.status], ['ok', 'refused']);
  assert.equal(site.writes().length, 2);
});

test('a save that a lost log-in turned down is sent again after logging in', async () => {
  let isLoggedIn = false;
  const stored = [];
  Object.assign(site.routes, {
    'POST /save': ({ body }) => (isLoggedIn ? (stored.push(body), redirect('/')) : redirect('/login?next=/')),
    '/login': '<form method=post><input name=user value=ada><input type=password name=pw value=tulip-41><button>Log in</button></form>',
    'POST /login': () => ((isLoggedIn = true), redirect('/')),
  });
  assert.deepEqual(brief(await press('<form method=post action=/save><input name=title value=Tides><button id=go>Save</button></form>', guarded)), ['POST /save 302 rejected']);
  assert.deepEqual(brief(await guarded.ok('browser_click', { ref: 'Log in' })), ['POST /login 302 accepted']);
  const again = await go(guarded);
  assert.deepEqual([brief(again), stored], [['POST /save 302 accepted'], ['title=Tides']]);
  assert.doesNotMatch(again.text, /Warning/);
});

test('a plain refusal is sent again once its cause is dealt with, and not before; a fault of the server never is', async () => {
  for (const [status, outcome] of [[409, 'ok'], [503, 'refused']]) {
    site.routes[`POST /remove-${status}`] = () => ({ status: site.hits('/ok').length ? 200 : status });
    await press(button(post(`/remove-${status}`), `<button onclick="${post('/ok')}">Unlock</button>`), guarded);
    assert.equal((await go(guarded)).outcome.status, 'refused');
    await guarded.ok('browser_click', { ref: 'Unlock' });
    assert.equal((await go(guarded)).outcome.status, outcome);
    assert.equal(site.hits(`/remove-${status}`).length, outcome === 'ok' ? 2 : 1);
  }
});

test('a corrected code, answer or limit is sent, whatever its key is called', async () => {
  site.routes['POST /codes'] = { status: 422 };
  for (const key of ['otp_token', 'captcha', 'signature', 'max_attempts']) {
    await press(button(post('/codes', `'${key}=' + code.value`), '<input id=code value=1>'), guarded);
    await guarded.ok('browser_type', { ref: '#code', text: '2' });
    assert.equal((await go(guarded)).outcome.status, 'ok', key);
    assert.deepEqual(site.writes().map(({ body }) => body), [`${key}=1`, `${key}=12`]);
  }
});

test('so is a corrected file of the same name', async () => {
  const file = tempFile('rows.csv', 'bad');
  const session = start('--guards', 'repeat-write', '--allow-uploads', dirname(dirname(file)));
  site.routes['POST /import'] = ({ body }) => ({ status: body.includes('bad') ? 422 : 200 });
  await show(session, button(post('/import', 'new FormData(rows)'), '<form id=rows><input type=file name=rows></form>'));
  for (const [path, result] of [[file, '422 rejected'], [tempFile('rows.csv', 'good'), '200 accepted']]) {
    await session.ok('browser_upload', { ref: 'input', file_path: path });
    assert.deepEqual(brief(await go(session)), [`POST /import ${result}`]);
  }
});

test('a read by POST may be sent again, if its name or the policy says that it is one', async () => {
  const told = start(...policy('guards = "all"\n[[requests]]\nurl = "*/rpc"\nbody = "rows"\ntreat_as = "read"'));
  for (const [session, path, body] of [[guarded, '/api/search', 'text=ada'], [told, '/rpc', 'f=rows']]) {
    failing(path);
    await press(button(post(path, `'${body}'`)), session);
    assert.deepEqual([brief(await go(session)), site.writes().length], [[], 2]);
  }
});

test('a body that counts the presses is still the same write', async () => {
  failing('/counted');
  await press(button(post('/counted', "JSON.stringify({ note: 'a', n: (window.n = (window.n ?? 0) + 1) })")), guarded);
  assert.deepEqual([(await go(guarded)).outcome.rules, site.writes().length], [['repeat-write'], 1]);
});

test('a refused socket message cannot be stopped, and its repeat is flagged', async () => {
  site.routes['WS /socket'] = (socket) => socket.on('message', () => socket.send('{"type":"error","message":"Locked"}'));
  const script = "<script>const socket = new WebSocket('ws://' + location.host + '/socket'); socket.onopen = () => out.append('Open')</script>";
  await show(guarded, button("socket.send(JSON.stringify({ id: crypto.randomUUID(), save: 'a' }))", script));
  await guarded.ok('browser_wait_for_text', { text: 'Open' });
  assert.deepEqual(brief(await go(guarded)), ['WS /socket null rejected']);
  assert.match((await go(guarded)).text, /Warning: this repeats an earlier write \(rejected\)/);
});

test('a side request that every edit abandons does not stop the next edit', async () => {
  Object.assign(site.routes, { 'POST /lock': () => new Promise(() => {}), 'POST /edit': redirect('/', 303) });
  await show(guarded, `<form method=post action=/edit onsubmit="${post('/lock')}"><input name=text><button id=go>Save</button></form>`);
  for (const text of ['one', 'two']) {
    await guarded.ok('browser_type', { ref: 'input', text });
    const answer = await go(guarded);
    assert.deepEqual([answer.outcome.status, brief(answer)], ['ok', ['POST /edit 303 accepted']], answer.text);
  }
  assert.equal(site.hits('/edit').length, 2);
});

test('after a 429 the write passes once the wait that the server asked for is over', async () => {
  for (const [seconds, sent] of [[0, 2], [600, 1]]) {
    site.routes[`POST /wait${seconds}`] = { status: 429, headers: { 'retry-after': String(seconds) } };
    await press(button(post(`/wait${seconds}`)), guarded);
    await go(guarded);
    assert.equal(site.writes().length, sent);
  }
});
