// Refusals inside bodies of any type, in streams, and in replies that come later.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { json } from './support/index.js';
import { brief, button, go, nextWrite, post, useWritingSite } from './support/writes.js';

const { site, open, show, press } = await useWritingSite();
const typed = (type, body) => ({ headers: { 'content-type': type }, body });
const sized = (type, body) => ({ headers: { 'content-type': type, 'content-length': Buffer.byteLength(body) }, body });
const REFUSAL = '{"success":false,"message":"Name is reserved"}';

async function answered(reply, body) {
  site.routes['POST /api'] = reply;
  const answer = await press(button(post('/api', body)));
  return { ...answer, ...answer.outcome.receipt.writes[0] };
}

describe('an error in a body is found', () => {
  const bulk = (bytes) => JSON.stringify({ data: { rows: Array(bytes / 100).fill('x'.repeat(97)) }, errors: [{ message: 'Name is reserved' }] });
  const BODIES = {
    'as HTML': typed('text/html', REFUSAL),
    'as text of known length': sized('text/plain', REFUSAL),
    'behind a byte order mark': typed('application/json', `\ufeff${REFUSAL}`),
    'after 80 KB': typed('application/json', bulk(80_000)),
    'after 5 MB': typed('application/json', bulk(5_000_000)),
    'in a batch': json([{ result: { data: 'ok' } }, { error: { message: 'Name is reserved', code: -32009 } }]),
    'in JSON lines': typed('application/jsonl', '{"0":[[0],[null,0,0]]}\n[0,0,[[{"error":{"message":"Name is reserved","code":-32009}}]]]\n'),
    'in events': typed('text/event-stream', 'data: {"status":"running"}\n\nevent: error\ndata: Name is reserved\n\n'),
    "in a React action's result": typed('text/x-component', '0:{"a":"$@1","f":"","b":"dev"}\n1:{"error":"Name is reserved"}\n'),
    "in a SvelteKit action's failure": json({ type: 'failure', status: 400, data: '[{"message":1},"Name is reserved"]' }),
    "in a React Router action's data": typed('text/x-script', '[{"_1":2},"data",{"_3":4},"error","Name is reserved"]\n'),
    'with a 422': json({ errors: { name: 'Name is reserved' } }, 422),
  };
  for (const [name, reply] of Object.entries(BODIES)) {
    test(name, async () => {
      const { text, result, excerpt } = await answered(reply);
      assert.deepEqual([result, excerpt], ['rejected', 'Name is reserved'], text);
    });
  }

  test('in each spelling of a flag', async () => {
    for (const body of [{ Success: false }, { success: 0 }, { status: 'ERROR' }, { result: 'error' }]) {
      assert.equal((await answered(json(body))).result, 'rejected', JSON.stringify(body));
    }
  });

  test('through a service worker that streams it', async () => {
    site.routes['POST /api'] = typed('application/json', REFUSAL);
    site.routes['/sw/worker.js'] = `oninstall = () => skipWaiting(); onactivate = (event) => event.waitUntil(clients.claim());
      onfetch = (event) => event.request.method === 'POST' && event.respondWith(fetch(event.request).then(({ body }) => new Response(body.pipeThrough(new TransformStream()))))`;
    const register = "<script>navigator.serviceWorker.oncontrollerchange = () => out.append('Ready'); navigator.serviceWorker.register('/sw/worker.js')</script>";
    await show(open, button(post('/api'), register), '/sw/page');
    await open.ok('browser_wait_for_text', { text: 'Ready' });
    assert.deepEqual(brief(await go(open)), ['POST /api 200 rejected']);
  });

  test('in a stream that stays open', async () => {
    const stream = (_, response) => void response.writeHead(200, { 'content-type': 'application/x-ndjson' }).write(`${REFUSAL}\n`);
    assert.equal((await answered(stream)).result, 'rejected');
  });
});

test("a stored record's own status is no refusal", async () => {
  assert.equal((await answered(json({ id: 7, status: 'failed' }, 201))).result, 'accepted');
  const run = { name: 'Nightly', status: 'failed', error: 'Out of memory' };
  assert.equal((await answered(json({ id: 7, ...run }), `'${JSON.stringify(run)}'`)).result, 'accepted');
});

describe('a queued write is followed to its result', () => {
  const listeners = [];
  site.routes['/events'] = (_, response) => {
    listeners.push(response);
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': open\n\n');
  };
  const announce = (event) => listeners.at(-1).write(`data: ${JSON.stringify(event)}\n\n`);
  const LISTENERS = {
    'an EventSource': "new EventSource('/events').onopen = () => out.append('Open')",
    'a fetched stream': "fetch('/events').then((events) => (out.append('Open'), events.body.pipeTo(new WritableStream())))",
  };

  async function queue(listen, ...events) {
    site.routes['POST /jobs'] = () => (setTimeout(() => events.forEach(announce), 300), json({ event_id: 'a1' }));
    await show(open, button(post('/jobs'), `<script>${listen}</script>`));
    await open.ok('browser_wait_for_text', { text: 'Open' });
    return go(open);
  }

  for (const [name, listen] of Object.entries(LISTENERS)) {
    test(`on ${name}`, async () => {
      const other = { event_id: 'b2', success: false };
      const failed = await queue(listen, { event_id: 'a1', success: false, output: { error: 'Disk is full' } });
      assert.match(failed.text, /^WRITE FAILED: POST \/jobs → 200, rejected .*"Disk is full"/);
      assert.deepEqual(brief(await queue(listen, other, { event_id: 'a1', success: true })), ['POST /jobs 200 accepted']);
    });
  }

  test('on a stream that the page closes as soon as it has the result', async () => {
    site.routes['POST /jobs'] = json({ event_id: 'a1' });
    site.routes['/result'] = (_, response) =>
      void response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: {"event_id":"a1","success":true}\n\n');
    const readOnce = "const lines = (await fetch('/result')).body.getReader(); await lines.read(); lines.cancel()";
    // The page races our asking for the stream's lines, and does not always win.
    for (let round = 0; round < 4; round++) {
      await show(open, button(`await (await ${post('/jobs')}).text(); ${readOnce}`));
      assert.deepEqual(brief(await go(open)), ['POST /jobs 200 accepted']);
    }
  });

  test('by the polls of its page', async () => {
    site.routes['POST /jobs'] = { status: 202, headers: { location: '/jobs/9' } };
    site.routes['/jobs/9'] = () => json(site.hits('/jobs/9').length < 3 ? { id: 9, status: 'running' } : { id: 9, status: 'failed', error: 'Disk is full' });
    const answer = await press(button(`await ${post('/jobs')}; setInterval(() => fetch('/jobs/9'), 200)`));
    assert.deepEqual(brief(answer), ['POST /jobs 202 rejected'], answer.text);
  });

  test('or is unknown, whatever the page says, until that comes', async () => {
    const [write] = (await queue(`${LISTENERS['an EventSource']}; go.addEventListener('click', () => out.append(' Saved'))`)).outcome.receipt.writes;
    assert.deepEqual([write.result, write.cause_code], ['unknown', 'queued']);
    announce({ event_id: 'a1', status: 'failed' });
    const [later] = (await nextWrite(open)).outcome.receipt.writes;
    assert.deepEqual([later.id, later.result], [write.id, 'rejected']);

    const { result, cause_code: cause } = await answered({ status: 202 });
    assert.deepEqual([result, cause], ['unknown', 'queued']);
  });
});

describe('a message on a WebSocket is followed to its reply', () => {
  async function connect(onMessage, script, more = '') {
    site.routes['WS /socket'] = (socket) => socket.on('message', (data) => onMessage(socket, data));
    const connecting = `const socket = new WebSocket('ws://' + location.host + '/socket'); socket.binaryType = 'arraybuffer'; socket.onopen = () => out.before('Open');
      socket.onmessage = ({ data }) => (out.innerHTML = typeof data === 'string' ? data : new TextDecoder().decode(data.slice(2))); ${more}`;
    await show(open, button(script, `<script>${connecting}</script>`));
    await open.ok('browser_wait_for_text', { text: 'Open' });
  }
  const framed = (html) => Buffer.concat([Buffer.from([0, 200]), Buffer.from(html)]);

  test('which the page shows, over what it showed before', async () => {
    const notes = ['<b class=success>Talteen</b>', '<b class=error>Ei onnistu</b>', '<b class=success>Talteen</b>'];
    await connect((socket) => setTimeout(() => socket.send(framed(notes.shift())), 150), 'socket.send(new Uint8Array([1, 2]))');
    for (const result of ['accepted', 'rejected', 'accepted']) {
      const answer = await go(open);
      assert.deepEqual(brief(answer), [`WS /socket null ${result}`], answer.text);
      assert.match(answer.text, result === 'accepted' ? /\+ .*Talteen/ : /^WRITE FAILED.*Ei onnistu/);
    }
  });

  test('also where a setting of the whole page is named like work going on', async () => {
    const restyle = "document.documentElement.dataset.busySpinners = 'true'; socket.send('save')";
    await connect((socket) => socket.send('<ul><li>Tide tables</ul>'), restyle);
    assert.deepEqual(brief(await go(open)), ['WS /socket null accepted']);
  });

  test('but the view that a link asks for is no reply', async () => {
    const link = `document.body.insertAdjacentHTML('beforeend', '<a href=/budgets id=link>Budgets</a>');
      link.onclick = () => (socket.send(new Uint8Array([3])), history.pushState(0, '', link.href), false)`;
    await connect((socket) => socket.send('<p role=alert class=error>Hardware is over budget.</p>'), '', link);
    const answer = await open.ok('browser_click', { ref: 'Budgets' });
    assert.match(answer.text, /alert "Hardware is over budget."/);
    assert.doesNotMatch(answer.text, /WRITE FAILED/);
  });

  test('or which says so itself', async () => {
    const reply = (socket, data) => socket.send(JSON.stringify({ parent: JSON.parse(data).id, status: 'error', reason: 'Locked' }));
    await connect(reply, 'socket.send(JSON.stringify({ id: crypto.randomUUID() }))', 'socket.onmessage = null');
    assert.match((await go(open)).text, /^WRITE FAILED: WS \/socket → rejected .*"Locked"/);
  });

  test("and the page's own guess is no reply", async () => {
    await connect(() => {}, "socket.send('save'); out.innerHTML = '<b class=success>Saved</b>'");
    const [{ result, cause_code: cause }] = (await go(open)).outcome.receipt.writes;
    assert.deepEqual([result, cause], ['unknown', 'no_reply']);
  });

  test('frames while idle do not make the next one polling', async () => {
    const idle = "socket.addEventListener('open', () => [1, 2, 3].forEach(() => socket.send(new Uint8Array([7]))))";
    await connect((socket) => site.messages.length > 3 && socket.send('Done'), 'socket.send(new Uint8Array([7]))', idle);
    await open.ok('browser_snapshot');
    assert.equal(brief(await go(open)).length, 1);
  });

  test("a development server's hot reloading is background", async () => {
    const hot = "const hot = new WebSocket('ws://' + location.host + '/socket', 'vite-hmr'); hot.onopen = () => out.before('Hot')";
    await connect(() => {}, `hot.send('{"type":"custom","event":"log"}'); socket.send('{"type":"ping"}')`, hot);
    await open.ok('browser_wait_for_text', { text: 'Hot' });
    const { writes, background_requests: counted } = (await go(open)).outcome.receipt;
    assert.deepEqual([writes, counted], [[], 2]);
  });
});
