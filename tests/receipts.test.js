// What a receipt says of each kind of write, checked against what the server saw.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { json, redirect, until } from './support/index.js';
import { brief, button, go, nextWrite, post, useWritingSite } from './support/writes.js';

const { site, open, guarded, show, press, held } = await useWritingSite({
  'POST /ok': json({ ok: true }),
  'POST /down': { status: 503 },
  'POST /gateway': { status: 504 },
  'POST /graphql': ({ body }) => json(body.includes('mutation') ? { errors: [{ message: 'Not allowed' }] } : { data: {} }),
  'POST /form': redirect('/thanks', 303),
  'POST /moved': redirect('/down', 307),
  'POST /poll': json({}),
  '/thanks': 'Thanks',
  '/frame': `<button onclick="fetch('/ok', { method: 'POST' })">Framed</button>`,
  '/worker.js': "onmessage = () => fetch('/ok', { method: 'POST' })",
  '/stream': (_, response) => void response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n'),
  'WS /socket': () => {},
});

describe('each kind of write is reported', () => {
  const KINDS = {
    fetch: [button(post('/ok')), 'POST /ok 200 accepted'],
    XHR: [button("const x = new XMLHttpRequest(); x.open('PUT', '/ok'); x.send()"), 'PUT /ok 404 rejected'],
    'a beacon': [button("navigator.sendBeacon('/ok', 'a')"), 'POST /ok 200 accepted'],
    'a form with its redirect': ['<form method=post action=/form><button id=go>Go</button></form>', 'POST /form 303 accepted'],
    'a form in a new tab': ['<form method=post action=/ok target=_blank><button id=go>Go</button></form>', 'POST /ok 200 accepted'],
    'a worker': [button('worker.postMessage(1)', "<script>const worker = new Worker('/worker.js')</script>"), 'POST /ok 200 accepted'],
    'a timer of 800 ms': [button(`setTimeout(() => ${post('/ok')}, 800)`), 'POST /ok 200 accepted'],
    'a read, a timer, then a write': [button(`await fetch('/thanks'); setTimeout(() => ${post('/ok')}, 100)`), 'POST /ok 200 accepted'],
    'a file read, then a write': [button(`for (let part = 0; part < 80; part++) await new Blob([part]).text(); ${post('/ok')}`), 'POST /ok 200 accepted'],
    'a gateway timeout': [button(post('/gateway')), 'POST /gateway 504 unknown'],
    'an error inside a 200': [button(post('/graphql', `'{"query":"mutation { save }"}'`)), 'POST /graphql 200 rejected'],
  };
  for (const [name, [page, expected]] of Object.entries(KINDS)) {
    test(name, async () => {
      const answer = await press(page);
      assert.deepEqual(brief(answer), [expected], answer.text);
      assert.equal(site.writes().length, 1);
    });
  }

  test('a cross-site frame', async () => {
    await show(open, `<iframe src="${site.crossUrl('/frame')}"></iframe>`);
    assert.deepEqual(brief(await open.call('browser_click', { ref: 'Framed' })), ['POST /ok 200 accepted']);
  });

  test('a 307 is judged by where it ends', async () => {
    assert.deepEqual(brief(await press(button(post('/moved')))), ['POST /moved 503 rejected']);
  });

  test('a message on a WebSocket', async () => {
    const socket = `<script>const socket = new WebSocket('ws://' + location.host + '/socket'); socket.onopen = () => out.append('Open')</script>`;
    await show(open, button("socket.send('save')", socket));
    await open.ok('browser_wait_for_text', { text: 'Open' });
    assert.deepEqual(brief(await go(open)), ['WS /socket null unknown']);
    await until(() => site.messages.length === 1);
  });
});

test('failure comes first, and a toast is transient', async () => {
  const answer = await press(button(`out.append('Sent!'); await ${post('/down')}; setTimeout(() => out.replaceChildren(), 200)`));
  assert.match(answer.text, /^WRITE FAILED: POST \/down → 503, rejected/);
  assert.deepEqual(answer.outcome.receipt.transient, ['Sent!']);
  assert.doesNotMatch(answer.text, /\+ .*Sent!/);
});

test('an error in a body is quoted, and a console error has its source', async () => {
  site.routes['/app.js'] = 'function fail() { null.save() }';
  const answer = await press(button(`await ${post('/graphql', `'{"query":"mutation { save }"}'`)}; fail()`, '<script src=/app.js></script>'));
  assert.match(answer.text, /"Not allowed"/);
  assert.match(answer.text, /Console error ".*TypeError.*\/app\.js:1/);
});

test("a stack trace has only the page's own frames", async () => {
  const answer = await press(button("setTimeout(function late() { fetch('/ok', { get mode() { return null.mode } }) })"));
  const frames = answer.outcome.receipt.console_errors[0].text.split('\n').slice(1);
  assert.deepEqual(frames.map((frame) => frame.replace(/ \(http:.*/, '').trim()), ['at get mode', 'at late']);
});

test('queries, analytics and polling are no writes, and streams and animation hold nothing up', async () => {
  const noise = `<script>new EventSource('/stream'); let n = 0; setInterval(() => ${post('/poll', "'since=' + n++")}, 100);
    (function spin() { requestAnimationFrame(spin) })()</script>`;
  await show(open, button(`${post('/graphql', `'{"query":"query { me }"}'`)}; navigator.sendBeacon('/g/collect?v=2&tid=G-1'); await ${post('/ok')}; await new Promise((done) => setTimeout(done, 300))`, noise));
  await until(() => site.hits('/poll').length > 3);
  await open.ok('browser_snapshot');
  assert.deepEqual(brief(await go(open)), ['POST /ok 200 accepted']);
});

test('a write still in flight is unknown, and its answer opens the next result', async () => {
  const gate = held('/slow');
  assert.deepEqual(brief(await press(button(post('/slow')))), ['POST /slow null unknown']);
  gate.open({ status: 500 });
  assert.match((await nextWrite(open)).text, /^Since the last answer: WRITE FAILED: POST \/slow → 500/);
});

test('so is a form whose page does not come', async () => {
  const gate = held('/slow-form');
  assert.deepEqual(brief(await press('<form method=post action=/slow-form><button id=go>Go</button></form>')), ['POST /slow-form null unknown']);
  gate.open('Saved');
  const next = await open.ok('browser_snapshot');
  assert.deepEqual(brief(next), ['POST /slow-form 200 accepted']);
  assert.match(next.text, /Saved/);
});

test('a write that starts late opens the next result', async () => {
  assert.deepEqual(brief(await press(button(`setTimeout(() => ${post('/down')}, 2500)`))), []);
  assert.match((await nextWrite(open)).text, /^Since the last answer: WRITE /);
});

test('a write like one that the page sent as it loaded is reported and guarded', async () => {
  site.routes['POST /cart'] = ({ body }) => ({ status: body === 'qty=1' ? 200 : 503 });
  assert.deepEqual(brief(await press(button(post('/cart', "'qty=5'"), `<script>${post('/cart', "'qty=1'")}</script>`), guarded)), ['POST /cart 503 rejected']);
  assert.deepEqual((await go(guarded)).outcome.rules, ['repeat-write']);
  assert.equal(site.writes().length, 1);
});

test('a write that looks like polling is still reported when it fails', async () => {
  site.routes['POST /autosave'] = () => ({ status: site.hits('/fail').length ? 503 : 200 });
  await show(open, button(`await fetch('/fail'); ${post('/autosave')}`, `<script>${post('/autosave')}; ${post('/autosave')}</script>`));
  assert.deepEqual(brief(await go(open)), ['POST /autosave 503 rejected']);
});

test('a connection that ends after an interim status is no answer', async () => {
  site.routes['POST /interim'] = (_, response) => void response.socket.end('HTTP/1.1 102 Processing\r\n\r\n');
  assert.deepEqual(brief(await press(button(post('/interim')))), ['POST /interim null unknown']);
});

test("a credential in a write's URL is hidden", async () => {
  const answer = await press(button(post('/ok?id=7&access_token=abc123')));
  assert.match(answer.text, /POST \/ok\?id=7&access_token=•••/);
  assert.doesNotMatch(JSON.stringify(answer), /abc123/);
});

test('a form that the browser holds back is not submitted, and a batch stops there', async () => {
  await show(open, '<form method=post action=/ok><label>Quantity <input type=number name=n max=10></label><button id=go>Go</button></form>');
  const steps = [{ name: 'type', input: { ref: 'Quantity', text: '11' } }, { name: 'click', input: { ref: '#go' } }, { name: 'snapshot' }];
  const answer = await open.call('browser_batch', { steps });
  assert.match(answer.text, /^NOT SUBMITTED: .*spinbutton "Quantity" \[e\d+\]: "Value must be less than or equal to 10\."/);
  assert.deepEqual([answer.outcome.stopped_at, answer.outcome.receipt.not_submitted.length, site.writes()], [2, 1, []]);
});

test('a challenge to log in is a refusal, and hangs nothing', async () => {
  site.routes['POST /basic'] = { status: 401, headers: { 'www-authenticate': 'Basic realm="desk"' } };
  assert.deepEqual(brief(await press(button(post('/basic')))), ['POST /basic 401 rejected']);
});

test('a redirect that makes the browser repeat the method does not undo the write', async () => {
  for (const method of ['DELETE', 'PATCH']) {
    Object.assign(site.routes, { [`${method} /note`]: redirect('/notes'), [`${method} /notes`]: { status: 405 } });
    assert.deepEqual(brief(await press(button(`fetch('/note', { method: '${method}' })`))), [`${method} /note 302 accepted`]);
  }
});

test('one failure among hundreds of writes is told first', async () => {
  site.routes['POST /row'] = ({ body }) => ({ status: body === 'n=291' ? 503 : 200 });
  const answers = [await press(button(`for (let n = 1; n <= 300; n++) ${post('/row', "'n=' + n")}`))];
  const results = () => new Map(answers.flatMap(({ outcome }) => outcome.receipt?.writes ?? []).map(({ id, result }) => [id, result]));
  while ([...results().values()].filter((result) => result !== 'unknown').length < 300) answers.push(await nextWrite(open));
  assert.equal([...results().values()].filter((result) => result === 'rejected').length, 1);
  assert.ok(answers.some(({ text }) => /^(Since the last answer: )?WRITE FAILED: POST \/row → 503/m.test(text.split('\nClicked')[0])));
  assert.equal(site.writes().length, 300);
});

test('a late failure from another tab names that tab', async () => {
  const gate = held('/other');
  const [{ tab_id: tab }] = (await press(button(post('/other')))).outcome.receipt.writes;
  await open.ok('browser_tabs', { action: 'new', url: site.url('/thanks') });
  gate.open({ status: 500 });
  assert.match((await nextWrite(open)).text, new RegExp(`^Since the last answer: WRITE FAILED in ${tab}: POST /other → 500`));
});

test('Enter has been pressed even if it moves the focus, as it does in a grid cell', async () => {
  const cell = `<input id=cell value=1 onkeydown="if (event.key === 'Enter') { ${post('/ok', "'n=' + this.value")}; go.focus(); this.remove() }">`;
  await show(guarded, button(post('/down'), cell));
  const answer = await guarded.ok('browser_type', { ref: '#cell', text: '7', clear: true, submit: true });
  assert.deepEqual([brief(answer), site.writes().map(({ body }) => body)], [['POST /ok 200 accepted'], ['n=7']]);
});

test('text that is redrawn and stays is not transient', async () => {
  const draw = "out.innerHTML = '<div><h2>Tide tables</h2><p>High water at <b>noon</b></p></div>'";
  const hide = "out.firstChild.style = 'height:0;overflow:hidden'; out.insertAdjacentHTML('beforeend', '<div><h2>Tide tables</h2><p>High water at <b>noon</b></p></div>')";
  const answer = await press(button(`${draw}; await ${post('/ok')}; ${hide}`));
  assert.equal(answer.outcome.receipt.transient, undefined, answer.text);
  assert.match(answer.text, /Tide tables/);
});
