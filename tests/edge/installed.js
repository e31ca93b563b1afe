// For `./dev release-check`: packs the npm tarball and the wheel into target/dist, and uses each from an empty folder.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { chromium, root, startChromium, startSite, tempDir } from '../support/index.js';
import { generatePackages, programIn } from './packages.js';

const dist = resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'dist');
mkdirSync(dist, { recursive: true });
for (const folder of ['host/js', 'host/python/tabwarden']) rmSync(join(root, folder, 'generated'), { recursive: true, force: true });
generatePackages();

const PAGE = '<form method=post action=/save><button>Save</button></form><form method=post action=/pay><button>Pay now</button></form>';

async function run(cwd, program, ...args) {
  const env = { ...process.env, PYTHONPATH: undefined, TABWARDEN_CHROME: chromium(), WRANGLER_SEND_METRICS: 'false', WRANGLER_HIDE_BANNER: 'true' };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

/** Lets `pack` write one file into the folder that it is given, and keeps that file. */
async function packed(pack) {
  const folder = tempDir();
  await pack(folder);
  const [name] = readdirSync(folder);
  copyFileSync(join(folder, name), join(dist, name));
  return join(dist, name);
}

const USER_SCRIPT = `
import { openSession } from 'tabwarden';
const [browser, url] = process.argv.slice(2);
const session = await openSession({ browser, guards: 'all', allowHosts: [new URL(url).host] });
await session.run('browser_navigate', { url });
for (const ref of ['Save', 'Pay now']) console.log((await session.run('browser_click', { ref })).outcome.status);
await session.close();`;

const PYTHON_SCRIPT = `
import sys
from tabwarden import Policy, Session
browser, url = sys.argv[1:]
with Session(browser, policy=Policy(guards="all", allow_hosts=[url.split("/")[2]])) as session:
    session.run("browser_navigate", {"url": url})
    for ref in ["Save", "Pay now"]:
        print(session.run("browser_click", {"ref": ref}).outcome["status"])`;

const POLICY_SCRIPT = `
import { loadPolicy } from 'tabwarden/policy';
console.log(loadPolicy().decide({ url: 'http://localhost/' }).rules.join());`;

test('the npm tarball', async (t) => {
  const tarball = await packed((folder) => run(join(root, 'host/js'), 'npm', 'pack', '--pack-destination', folder));
  const cwd = tempDir();
  const files = { 'package.json': '{"type": "module"}', 'tools.js': USER_SCRIPT, 'policy.js': POLICY_SCRIPT };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  await run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', tarball);
  const [site, chrome] = await Promise.all([startSite({ '/*': PAGE }), startChromium()]);
  t.after(() => Promise.all([site.close(), chrome.close()]));

  assert.equal(await run(cwd, process.execPath, 'policy.js'), 'url.private-host\n');
  for (const node of [process.execPath, programIn('TABWARDEN_NODE_JSPI')]) {
    site.clear();
    assert.equal(await run(cwd, node, 'tools.js', chrome.browserUrl, site.url()), 'ok\nrefused\n');
    assert.deepEqual(site.writes().map((write) => write.path), ['/save']);
  }
  const strictly = ['--strict', '--checkJs', '--noEmit', '--module', 'nodenext', '--typeRoots', join(root, 'node_modules/@types')];
  await run(cwd, join(root, 'node_modules/.bin/tsc'), ...strictly, '--types', 'node', 'tools.js', 'policy.js');
});

test('wrangler bundles the example Worker with the tarball', async () => {
  const cwd = tempDir();
  cpSync(join(root, 'examples/worker'), cwd, { recursive: true, filter: (path) => !path.includes('node_modules') });
  const tarball = await packed((folder) => run(join(root, 'host/js'), 'npm', 'pack', '--pack-destination', folder));
  await run(cwd, 'npm', 'install', '--no-audit', '--no-fund', tarball);
  await run(cwd, programIn('TABWARDEN_NODE_JSPI'), 'node_modules/.bin/wrangler', 'deploy', '--dry-run', '--outdir', 'out');
  assert.ok(readdirSync(join(cwd, 'out')).some((name) => name.endsWith('.wasm')));
});

test('the wheel', async (t) => {
  const cwd = tempDir();
  await run(cwd, programIn('TABWARDEN_PYTHON'), '-m', 'venv', 'env');
  const python = (...args) => run(cwd, join(cwd, 'env/bin/python'), ...args);
  const wheel = await packed((folder) => python('-m', 'pip', 'wheel', '--no-deps', '-w', folder, join(root, 'host/python')));
  await python('-m', 'pip', 'install', wheel, 'playwright');
  writeFileSync(join(cwd, 'example.py'), readFileSync(join(root, 'examples/playwright/guarded_clicks.py')));
  const site = await startSite({ '/*': PAGE });
  t.after(site.close);

  assert.equal(await python('example.py', site.url(), 'Save', 'Pay now'), 'Save: clicked\nPay now: refused by submit.payment\n');
  assert.deepEqual(site.writes().map((write) => write.path), ['/save']);

  const chrome = await startChromium();
  t.after(chrome.close);
  site.clear();
  assert.equal(await python('-c', PYTHON_SCRIPT, chrome.browserUrl, site.url()), 'ok\nrefused\n');
  assert.deepEqual(site.writes().map((write) => write.path), ['/save']);
});
