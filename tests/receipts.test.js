// What a receipt says of each kind of write, checked against what the server saw.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { json, redirect, startSession, startSite, tempFile, until } from './support/index.js';

const site = await startSite({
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
const open = startSession(site.allow);
const guarded = startSession([...site.allow, '--guards', 'repeat-write']);
after(() => Promise.all([open.close(), guarded.close(), site.close()]));

const post = (path, body = "'a=1'") => `fetch('${path}', { method: 'POST', body: ${body} })`;
const button = (script, more = '') => `<body><button id=go>Go</button><p id=out></p>${more}<script>go.onclick = async () => { ${script} }</script>`;
const go = (session) => session.call('browser_click', { selector: '#go' });
const brief = ({ outcome }) => outcome.receipt.writes.map(({ method, url, status, result }) => `${method} ${new URL(url).pathname} ${status} ${result}`);

async function show(session, page) {
  site.routes['/'] = page;
  await session.ok('browser_navigate', { url: site.url('/') });
  site.clear();
}

async function press(page, session = open) {
  await show(session, page);
  return go(session);
}

/** A route that answers only when told to. */
function held(path) {
  const gate = {};
  const opened = new Promise((resolve) => (gate.open = resolve));
  site.routes[`POST ${path}`] = () => opened;
  return gate;
}

/** Reads the page until an answer has a write. */
async function nextWrite(session) {
  let answer;
  await until(async () => (answer = await session.call('browser_snapshot')).outcome.receipt?.writes.length);
  return answer;
}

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

describe('repeat-write', () => {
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

  test('nor after a trap', async (t) => {
    const session = startSession([...site.allow, '--guards', 'repeat-write', '--memory-limit', '24']);
    t.after(session.close);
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

  test("the operator's retry policy allows so many more", async (t) => {
    const session = startSession([...site.allow, '--policy', tempFile('policy.toml', 'version = 1\nguards = ["repeat-write"]\nretries = 1')]);
    t.after(session.close);
    failing('/r6');
    await press(button(post('/r6')), session);
    assert.deepEqual([(await go(session)).outcome.status, (await go(session)).outcome.status], ['ok', 'refused']);
    assert.equal(site.writes().length, 2);
  });
});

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
