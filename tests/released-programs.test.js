// Programs that were written against 0.1.0 run unchanged on today's code. Later releases' are in `released-packages.test.js`.
// `driver.wasm.gz` beside them is `guest/driver-component`, built from that release's source.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { generatePackages, programIn } from './edge/packages.js';
import { chromium, json, root, startChromium, startSite, tabwarden, tempDir, tempFile, until } from './support/index.js';
import { lineReader, start } from './support/process.js';
import { button, post } from './support/writes.js';

const release = join(root, 'tests/released/0.1.0');
const example = (name) => resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/examples', name);
const run = promisify(execFile);
await run('cargo', ['build', '--workspace', '--locked', '--examples'], { cwd: root });
generatePackages();

const form = (action, content) => `<form method=post action=${action}>${content}</form>`;

describe('a program saves, is refused a trial, and pays once a person agrees', () => {
  const policy = tempFile('policy.toml', 'version = 1\nguards = ["submit"]\nask = ["submit.payment"]');
  const buttons = { '/save': 'Save', '/trial': 'Start free trial', '/pay': 'Pay now' };
  const page = Object.entries(buttons).map(([path, caption]) => form(path, `<button>${caption}</button>`)).join('');

  const PROGRAMS = {
    Rust: (url) => run(example('embedder_0_1_0'), [url, policy, tempDir()]),
    async JavaScript(url, t) {
      const chrome = await startChromium();
      t.after(chrome.close);
      await run(programIn('TABWARDEN_NODE_JSPI'), [join(release, 'programs/agent.js'), chrome.browserUrl, url, policy]);
    },
    Python(url) {
      const env = { ...process.env, PYTHONPATH: join(root, 'host/python') };
      return run(programIn('TABWARDEN_PYTHON'), [join(release, 'programs/agent.py'), chromium(), url, policy], { env });
    },
  };
  for (const [language, program] of Object.entries(PROGRAMS)) {
    test(language, async (t) => {
      const site = await startSite({ '/*': page });
      t.after(site.close);
      await program(site.url(), t);
      assert.deepEqual(site.writes().map((write) => write.path), ['/save', '/pay']);
    });
  }
});

describe("today's toolset on a host that lacks follow-replies", () => {
  const nameForm = (more = '') => form('/name', `<label>Name <input name=name value=Ada ${more}></label><button id=go>Save</button>`);
  const routes = {
    'POST /stored': json({ id: 7 }),
    'POST /refused': json({ success: false, error: 'Name is reserved' }),
    'POST /name': `<p role=alert class=error>That name is already taken.</p>${nameForm('aria-invalid=true')}`,
    'WS /socket': (socket) => socket.on('message', () => socket.send('{"success":false,"error":"No"}')),
  };
  const socket = "<script>const socket = new WebSocket(origin.replace('http', 'ws') + '/socket'); socket.onopen = () => out.append('Open')</script>";
  let site, host, call;

  before(async () => {
    site = await startSite(routes);
    const toolset = join(tempDir(), 'toolset.wasm');
    await tabwarden(['component', '--world', 'toolset', '--out', toolset]);
    const driver = tempFile('driver.wasm', gunzipSync(readFileSync(join(release, 'driver.wasm.gz'))));
    const flags = [`--user-data-dir=${tempDir()}`, '--disable-background-networking', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
    host = start(example('host_0_1_0'), [toolset, driver, chromium(), ...flags]);
    const nextLine = lineReader(host);
    call = async (name, input) => {
      host.child.stdin.write(`${name} ${JSON.stringify(input)}\n`);
      return JSON.parse(await nextLine());
    };
  });
  after(() => Promise.all([host.child.stdin.end(), host.ended, site.close()]));

  /** Name: the page, text that shows it to be ready, the path written to, the result, and the reason quoted. */
  const WRITES = {
    'a stored write': [button(post('/stored')), 'Go', '/stored', 'accepted'],
    'a JSON error in a 200': [button(post('/refused')), 'Go', '/refused', 'rejected', /Name is reserved/],
    'a form handed back with an error': [nameForm(), 'Save', '/name', 'rejected', /already taken/],
    'a WebSocket message, whose reply this host cannot hear,': [button("socket.send('save')", socket), 'Open', '/socket', 'unknown'],
  };
  for (const [name, [page, text, path, result, reason]] of Object.entries(WRITES)) {
    test(`${name} is ${result}`, async () => {
      routes['/'] = page;
      assert.equal((await call('browser_navigate', { url: site.url() })).status, 'ok');
      assert.equal((await call('browser_wait_for_text', { text })).status, 'ok');
      site.clear();
      const { writes } = (await call('browser_click', { selector: '#go' })).receipt;
      assert.deepEqual(writes.map((write) => [new URL(write.url).pathname, write.result]), [[path, result]]);
      if (reason) assert.match(writes[0].excerpt, reason);
      const received = () => [...site.writes(), ...site.messages].map((write) => write.path);
      await until(() => received().length > 0);
      assert.deepEqual(received(), [path]);
    });
  }
});
