// How the npm and Python packages reach a hosted browser or a person's own Chrome.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { startGateway } from './edge/gateway.js';
import { processHost, pythonHost, workerdHost } from './edge/hosts.js';
import { generatePackages, programIn } from './edge/packages.js';
import { startChromium, startSite, until } from './support/index.js';

generatePackages();
const { openSession } = await import('tabwarden');
const [chrome, site, other] = await Promise.all([startChromium(), startSite({ '/': '<h1>Here</h1>' }), startSite()]);
after(() => Promise.all([chrome.close(), site.close(), other.close()]));

const HOSTS = {
  Node: () => processHost([process.execPath]),
  'Node with JSPI': () => processHost([programIn('TABWARDEN_NODE_JSPI')]),
  workerd: () => workerdHost(),
  Python: () => pythonHost(programIn('TABWARDEN_PYTHON')),
};

for (const [name, start] of Object.entries(HOSTS)) {
  describe(name, async () => {
    const host = await start();
    after(host.close);
    async function visit(browser, browserHeaders) {
      const session = await host.open({ browser, browserHeaders, allowHosts: [`127.0.0.1:${site.port}`] });
      const { text } = await session.run('browser_navigate', { url: site.url('/') });
      await session.close();
      return text;
    }

    test("the query joins the found address's own, and goes with the login and the headers to one host", async (t) => {
      const version = { webSocketDebuggerUrl: `ws://localhost:${other.port}/cdp?id=7&region=found` };
      const gateway = await startGateway(t, chrome, { version });
      assert.match(await visit(`http://me:p%40ss%FF@${gateway.host}?token=a%2Fb+c&region=given`, { 'x-key': 'k' }), /Here/);
      assert.match(await visit(`ws://me:p%40ss%FF@${gateway.host}/cdp?token=t`, { 'x-key': 'k' }), /Here/);
      const paths = ['/json/version?token=a%2Fb+c&region=given', '/cdp?id=7&region=found&token=a%2Fb+c', '/cdp?token=t'];
      const seen = gateway.requests.map(({ url, headers }) => [url, headers.authorization, headers['x-key']]);
      assert.deepEqual(seen, paths.map((path) => [path, `Basic ${btoa('me:p@ss\xff')}`, 'k']));
      assert.deepEqual(other.requests, []);
      assert.deepEqual(site.requests.filter(({ headers }) => headers.authorization || headers['x-key']), []);
    });

    test("a person's own Chrome is found without /json/version, and their no is told as such", async (t) => {
      const replies = ['403 Forbidden', '403 Forbidden', undefined];
      const gateway = await startGateway(t, chrome, { handshake: () => replies.shift() });
      assert.match(await visit(`http://${gateway.host}`), /person declined.*press Allow/);
      assert.match(await visit(`ws://${gateway.host}/devtools/browser/id`), /person declined/);
      assert.match(await visit(`http://${gateway.host}`), /Here/);
      assert.deepEqual(gateway.requests.slice(-2).map(({ url }) => url), ['/json/version', '/devtools/browser']);
    });

    test('no failure quotes a credential, and a redirected handshake is not followed', async (t) => {
      const version = { webSocketDebuggerUrl: 'ws://chrome.invalid/cdp' };
      const faults = [
        { version: 'hidden' },
        { version: { webSocketDebuggerUrl: 'hidden' }, handshake: () => '404 Not Found' },
        { version, handshake: () => '403 Forbidden' },
        { version, handshake: () => `302 Found\r\nlocation: ws://localhost:${other.port}/cdp?token=hidden` },
      ];
      const logged = () => host.log().split('could not be reached').length;
      for (const fault of faults) {
        const gateway = await startGateway(t, chrome, fault);
        for (const login of ['', 'me:hidden@']) {
          const before = logged();
          const text = await visit(`http://${login}${gateway.host}?token=hidden`);
          assert.match(text, /could not be reached/);
          await until(() => logged() > before, 'the reason in the log');
          assert.doesNotMatch(text + host.log(), /hidden/);
        }
      }
      assert.deepEqual(other.requests, []);
    });
  });
}

test('a person has two minutes to press Allow, and the wait can be cancelled', async (t) => {
  const allows = [];
  const gateway = await startGateway(t, chrome, { handshake: () => new Promise((allow) => allows.push(allow)) });
  const session = await openSession({ browser: `http://${gateway.host}`, allowHosts: [`127.0.0.1:${site.port}`] });
  t.after(session.close);
  const visit = (options) => session.run('browser_navigate', { url: site.url('/') }, options);

  const caller = new AbortController();
  const cancelled = visit({ signal: caller.signal });
  await until(() => allows.length === 1);
  caller.abort();
  assert.match((await cancelled).text, /cancelled/);

  const [timers, cleared] = [t.mock.method(globalThis, 'setTimeout'), t.mock.method(globalThis, 'clearTimeout')];
  const allowed = visit();
  await until(() => allows.length === 2);
  const running = timers.mock.calls.filter(({ result }) => !cleared.mock.calls.some((call) => call.arguments[0] === result));
  assert.deepEqual(running.map((call) => call.arguments[1]).filter((ms) => ms >= 20_000), [120_000]);
  allows[1]();
  assert.match((await allowed).text, /Here/);
});
