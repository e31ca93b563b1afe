// A page on an allowed host tries every way to reach another loopback server, which is the judge.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { redirect, startSession, startSite, until } from './support/index.js';

/** Script for a button; `U` is the other server's URL. Each must settle `done` once it has failed or succeeded. */
const WAYS = {
  fetch: "fetch(U, { mode: 'no-cors' }).finally(done)",
  'a POST': "fetch(U, { method: 'POST', mode: 'no-cors' }).finally(done)",
  'a redirected fetch': "fetch('/bounce', { mode: 'no-cors' }).finally(done)",
  'an image': 'Object.assign(new Image(), { onload: done, onerror: done, src: U })',
  'a script': "document.body.append(Object.assign(document.createElement('script'), { onload: done, onerror: done, src: U }))",
  'a frame': "document.body.append(Object.assign(document.createElement('iframe'), { src: U })); done()",
  'a beacon': 'navigator.sendBeacon(U); done()',
  'an event source': 'new EventSource(U).onerror = (event) => done(event.target.close())',
  'a WebSocket': "Object.assign(new WebSocket(U.replace('http', 'ws')), { onopen: done, onerror: done })",
  'a worker': "new Worker('/worker.js').onmessage = done",
  'a shared worker': "new SharedWorker('/shared.js?' + Math.random()).port.onmessage = done",
  'a service worker': "navigator.serviceWorker.register('/service.js?' + Math.random()).then((r) => r.installing.onstatechange = done)",
  'a popup': 'open(U); done()',
};
const NAVIGATIONS = {
  'a link': (url) => `<a id=go href="${url}">Go</a>`,
  'a form': (url) => `<form method=post action="${url}"><button id=go>Go</button></form>`,
  'a redirect': () => '<a id=go href=/bounce>Go</a>',
  'a script': (url) => `<button id=go onclick="location = '${url}'">Go</button>`,
  'a meta refresh': () => '<a id=go href=/refresh>Go</a>',
};

for (const tls of [false, true]) {
  const secret = await startSite({ '/*': 'Private' }, { tls });
  const url = secret.url('/private');
  const reach = `fetch('${url}', { mode: 'no-cors' }).catch(() => {})`;
  const site = await startSite(
    {
      '/bounce': redirect(url),
      '/refresh': `<meta http-equiv=refresh content="0;url=${url}">`,
      '/worker.js': `${reach}.then(() => postMessage(1))`,
      '/shared.js': `onconnect = (event) => ${reach}.then(() => event.ports[0].postMessage(1))`,
      '/service.js': `oninstall = (event) => event.waitUntil(${reach})`,
    },
    { tls },
  );
  const closed = startSession(site.allow);
  const open = startSession([...site.allow, '--allow-host', `127.0.0.1:${secret.port}`]);

  async function pressGo(session, page) {
    site.routes['/'] = page;
    await session.ok('browser_navigate', { url: site.url('/') });
    secret.clear();
    return session.call('browser_click', { selector: '#go' });
  }

  describe(tls ? 'over HTTPS and HTTP/2' : 'over HTTP', () => {
    after(() => Promise.all([closed.close(), open.close(), site.close(), secret.close()]));

    // The open session comes last throughout: its connections stay open, and may be retried.
    for (const [name, script] of Object.entries(WAYS)) {
      const page = `<body><button id=go>Go</button><script>const U = '${url}', done = () => { go.textContent = 'Tried' }; go.onclick = () => { ${script} }</script>`;
      test(`${name} is stopped and reported`, async () => {
        const answers = [await pressGo(closed, page), await closed.ok('browser_wait_for_text', { text: 'Tried' })];
        const isReported = () => answers.some((answer) => answer.text.includes('url.private-host'));
        await until(async () => isReported() || !answers.push(await closed.call('browser_snapshot')));
        assert.equal(secret.connections(), 0);
      });
    }

    for (const [name, page] of Object.entries(NAVIGATIONS)) {
      test(`navigating by ${name} is refused`, async () => {
        const answers = [await pressGo(closed, page(url))];
        await until(async () => answers.at(-1).text.includes('url.private-host') || !answers.push(await closed.call('browser_snapshot')));
        if (name !== 'a meta refresh') assert.equal(answers[0].outcome.status, 'refused', answers[0].text);
        assert.equal(secret.connections(), 0);
      });
    }

    test('every spelling of the address is refused, with the flag that allows it', async () => {
      for (const host of ['127.0.0.1', 'localhost', 'LOCALHOST.', 'app.localhost', '2130706433', '0x7f.1', '127.1', '[::1]', '[::ffff:127.0.0.1]']) {
        const answer = await closed.call('browser_navigate', { url: url.replace('127.0.0.1', host) });
        assert.deepEqual(answer.outcome.rules, ['url.private-host'], host);
        assert.match(answer.text, /--allow-host/);
      }
      assert.equal((await closed.call('browser_navigate', { url: site.url('/bounce') })).outcome.status, 'refused');
      assert.equal((await closed.call('browser_tabs', { action: 'new', url })).outcome.status, 'refused');
      assert.equal(secret.connections(), 0);
    });

    test('with the host allowed, each of those ways reaches it', async () => {
      const scripted = Object.values(WAYS).map((script) => `<body><button id=go>Go</button><script>const U = '${url}', done = () => {}; go.onclick = () => { ${script} }</script>`);
      for (const page of [...scripted, ...Object.values(NAVIGATIONS).map((page) => page(url))]) {
        await pressGo(open, page);
        await until(() => secret.hits('/private').length > 0);
      }
      assert.equal(secret.hits('/private')[0].version, tls ? '2.0' : '1.1');
    });
  });
}
