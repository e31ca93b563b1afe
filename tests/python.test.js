// The Python package: its own tests, its connection, its types and cache, and the example that guards Playwright.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, readdirSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { WebSocket } from 'ws';
import { generatePackages, programIn } from './edge/packages.js';
import { startPython } from './python/bridge.js';
import { certificate } from './support/certificate.js';
import { chromium, json, redirect, root, startChromium, startSite, tempDir, tempFile, until } from './support/index.js';

generatePackages();
const chrome = await startChromium();
after(chrome.close);

function python(args, more) {
  const path = join(root, 'host/python');
  const env = { ...process.env, PYTHONPATH: path, TABWARDEN_CHROME: chromium(), BROWSER: chrome.browserUrl, ...more };
  return promisify(execFile)(programIn('TABWARDEN_PYTHON'), args, { env, cwd: root });
}

for (const file of readdirSync(join(root, 'tests/python')).filter((name) => name.startsWith('test_'))) {
  test(file, async () => {
    const { stderr } = await python(['-W', 'error', '-m', 'unittest', 'discover', '-s', 'tests/python', '-p', file]);
    assert.match(stderr, /Ran [1-9].*OK/s);
    assert.doesNotMatch(stderr, /Traceback|Warning/);
  });
}

/** A vendor's address: TLS in front of Chrome, whose discovery answer names another host and no token. */
async function startVendor(t) {
  const sockets = [];
  const vendor = await startSite(
    {
      '/json/version': json({ webSocketDebuggerUrl: 'ws://127.0.0.1:1/cdp' }),
      'WS /cdp'(socket) {
        const upstream = new WebSocket(chrome.wsEndpoint);
        const opened = once(upstream, 'open');
        sockets.push(socket);
        socket.on('message', (data) => opened.then(() => upstream.send(String(data))));
        upstream.on('message', (data) => socket.send(String(data)));
        socket.on('close', () => upstream.close());
      },
    },
    { tls: true },
  );
  t.after(vendor.close);
  return { ...vendor, sockets, env: { SSL_CERT_FILE: tempFile('cert.pem', certificate().cert) } };
}

test('headers, a login and the query reach the browser over TLS, and never a page', async (t) => {
  const [vendor, site] = await Promise.all([startVendor(t), startSite({ '/': '<h1>Here</h1>' })]);
  t.after(site.close);
  const ask = startPython(t, vendor.env);
  const basic = `Basic ${btoa('me:p@ss')}`;
  for (const [address, paths] of [[`https://me:p%40ss@HOST`, ['/json/version', '/cdp']], [`wss://me:p%40ss@HOST/cdp`, ['/cdp']]]) {
    vendor.clear();
    const browser = `${address.replace('HOST', `127.0.0.1:${vendor.port}`)}?token=t`;
    await ask('open', { browser, browserHeaders: { 'x-key': 'k' }, allowPrivateHosts: true });
    assert.match((await ask('run', 'browser_navigate', { url: site.url('/') })).text, /Here/);
    await ask('close');
    const seen = vendor.requests.map(({ path, query, headers }) => [path, query.token, headers['x-key'], headers.authorization]);
    assert.deepEqual(seen, paths.map((path) => [path, 't', 'k', basic]));
  }
  assert.deepEqual(site.requests.filter(({ headers }) => headers['x-key'] || headers.authorization), []);
});

test('a lost connection is reported, and the next navigation connects again', async (t) => {
  const [vendor, site] = await Promise.all([startVendor(t), startSite({ '/': '<h1>Here</h1>', '/never': () => {} })]);
  t.after(site.close);
  const ask = startPython(t, vendor.env);
  await ask('open', { browser: vendor.url(), allowPrivateHosts: true });
  const pending = ask('run', 'browser_navigate', { url: site.url('/never') });
  await until(() => site.hits('/never').length);
  vendor.sockets[0].terminate();
  assert.equal((await pending).outcome.code, 'connection_lost');
  assert.match((await ask('run', 'browser_navigate', { url: site.url('/') })).text, /Here/);
  assert.equal(vendor.sockets.length, 2);
  await ask('close');
});

test('no redirect is followed, no unknown certificate trusted, and the model neither picks nor learns the address', async (t) => {
  const [vendor, site] = await Promise.all([startVendor(t), startSite({ '/json/version': redirect('/elsewhere') })]);
  t.after(site.close);
  const ask = startPython(t);
  for (const [browser, logged] of [[site.url('/?key=hidden'), /answered 302/], [vendor.url('/?key=hidden'), /CERTIFICATE_VERIFY_FAILED/]]) {
    await ask('open', { browser });
    assert.match((await ask('run', 'browser_connect', { mode: 'attach', browser_url: site.url('/other') })).text, /operator chose/);
    const { text } = await ask('run', 'browser_snapshot');
    assert.match(text, /could not be reached/);
    assert.doesNotMatch(text, /hidden/);
    await until(() => logged.test(ask.log()));
  }
  assert.deepEqual([...site.requests, ...vendor.requests].map(({ path }) => path), ['/json/version']);
});

test("the outcome's types are those of the schema, and mypy holds a program to them", async () => {
  await python(['host/python/generate_outcome.py', '--check']);
  const lines = [
    'from tabwarden import Session',
    'write = Session().run("browser_click").outcome["receipt"]["writes"][0]',
    'print(write["result"] == "accepted", Session().run_turn([]).calls[0]["outcome"]["status"] == "ok")',
    'print(write["result"] == "acepted")',
    'print(write["reslut"])',
  ];
  const mypy = ['-m', 'mypy', '--cache-dir', tempDir(), '-c', lines.join('\n'), '--strict', '--config-file='];
  const { stdout } = await python(mypy, { MYPYPATH: 'host/python' }).catch((failed) => failed);
  assert.deepEqual(stdout.match(/^\S+(?=: error)/gm), ['<string>:4', '<string>:5'], stdout);
});

test('compiled code is cached, and neither a damaged cache nor none stops a start', async () => {
  const cache = tempDir();
  async function decide(XDG_CACHE_HOME) {
    const script = 'import tabwarden; print(*tabwarden.Policy().decide({"url": "http://localhost/"}).rules)';
    assert.equal((await python(['-c', script], { XDG_CACHE_HOME })).stdout, 'url.private-host\n');
  }
  await decide(cache);
  const code = readdirSync(cache, { recursive: true }).map((name) => join(cache, name)).find((path) => statSync(path).size > 100_000);
  const { ino, size } = statSync(code);
  await decide(cache);
  assert.equal(statSync(code).ino, ino);
  truncateSync(code, size >> 1);
  await decide(cache);
  assert.equal(statSync(code).size, size);
  await decide(tempFile('not-a-folder', ''));
});

// Blocks marked `python` are about the policy alone, and docs.test.js runs them.
test("the manual's sessions run as they are written", async (t) => {
  const site = await startSite({ '/*': '<form method=post action=/save><button>Save</button></form><form method=post action=/pay><button>Pay now</button></form>' });
  t.after(site.close);
  const manual = ['docs/python.md', 'host/python/README.md'].map((page) => readFileSync(join(root, page), 'utf8')).join('');
  for (const [, block] of manual.matchAll(/^```py\n([^]*?)^```$/gm)) {
    const script = block
      .replace('http://127.0.0.1:9222', chrome.browserUrl)
      .replace('https://example.com/', site.url())
      .replace(/(Policy\(.*?)\)/, '$1, allow_private_hosts=True)');
    const running = python(['-c', script]);
    running.child.stdin.end('y\n');
    await running;
  }
  assert.deepEqual(site.writes().map((write) => write.path), ['/save', '/pay', '/save']);
});

test('the Playwright example clicks only what the policy allows', async (t) => {
  const form = (action, content) => `<form method=post action=${action}>${content}</form>`;
  const page = [
    form('/cart', '<button>Add to cart</button>'),
    form('/pay', '<label>Card number <input name=n></label><button>Continue</button>'),
    form('/trial', '<button>Start free trial</button>'),
  ].join('');
  const site = await startSite({ '/*': page });
  t.after(site.close);
  const { stdout } = await python(['examples/playwright/guarded_clicks.py', site.url(), 'Add to cart', 'Continue', 'Start free trial']);
  assert.equal(stdout, 'Add to cart: clicked\nContinue: refused by submit.payment\nStart free trial: refused by submit.trial\n');
  assert.deepEqual(site.writes().map((write) => write.path), ['/cart']);
});
