// For `./dev release-check`: uses the npm packages and the wheels in TABWARDEN_DIST, each from an empty folder.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { chromium, connectMcp, root, startChromium, startSite, tabwarden, tempDir } from '../support/index.js';
import { programIn } from './packages.js';
import { startRegistry } from './registry.js';

const { version } = JSON.parse(readFileSync(join(root, 'host/js/package.json')));
const [npmFolder, wheels] = ['npm', 'wheels'].map((name) => join(programIn('TABWARDEN_DIST'), name));
const pureWheel = join(wheels, `tabwarden-${version}-py3-none-any.whl`);
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

const PAGE = '<form method=post action=/save><button>Save</button></form><form method=post action=/pay><button>Pay now</button></form>';

async function run(cwd, program, ...args) {
  const env = { ...process.env, PYTHONPATH: undefined, TABWARDEN_CHROME: chromium(), WRANGLER_SEND_METRICS: 'false', WRANGLER_HIDE_BANNER: 'true' };
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

const dependencies = tempDir();
await run(dependencies, 'npm', 'pack', '--ignore-scripts', join(root, 'node_modules/ws'));
const registry = await startRegistry([...filesIn(npmFolder), ...filesIn(dependencies)]);
after(registry.close);

const installTarball = (cwd) =>
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', `--@tabwarden:registry=${registry.env.npm_config_registry}`, join(npmFolder, `tabwarden-${version}.tgz`));

/** A PATH with Node, uv and the system's programs, but no Rust. */
function pathWithoutRust() {
  const folder = tempDir();
  const programs = [...['/bin', '/usr/bin', dirname(process.execPath)].flatMap(filesIn), ...['uv', 'uvx'].map((name) => join(programIn('TABWARDEN_PACKERS'), name))];
  const byName = new Map(programs.map((path) => [basename(path), path]));
  for (const [name, path] of byName) if (!/^(cargo|rust)/.test(name)) symlinkSync(path, join(folder, name));
  return folder;
}

/** Has `launcher` fetch Tabwarden and pass `doctor`. Then starts what `setup` writes, which must not be a path in its cache. */
async function proveLauncher(t, launcher, env) {
  const options = { cwd: tempDir(), env: { ...env, PATH: pathWithoutRust(), TABWARDEN_CHROME: chromium() } };
  const launch = (...words) => tabwarden(words, { ...options, program: [...launcher, 'tabwarden'] });
  const doctor = await launch('doctor');
  assert.equal(doctor.code, 0, doctor.stdout + doctor.stderr);

  await launch('setup', 'cursor', '--project', '--write');
  const { command, args } = JSON.parse(readFileSync(join(options.cwd, '.cursor/mcp.json'))).mcpServers.tabwarden;
  const program = [...launcher, `tabwarden@${version}`];
  assert.deepEqual([command, ...args], [...program, 'mcp', '--guards', 'all']);
  const session = await connectMcp([], { ...options, program });
  t.after(session.close);
  assert.ok((await session.client.listTools()).tools.some(({ name }) => name === 'browser_click'));
}

test('npx', (t) => proveLauncher(t, ['npx', '-y'], { ...registry.env, npm_config_cache: tempDir(), npm_config_ignore_scripts: 'true' }));

test('uvx', async (t) => {
  const [python, links] = [programIn('TABWARDEN_PYTHON'), tempDir()];
  await run(links, python, '-m', 'pip', 'download', '--disable-pip-version-check', pureWheel);
  const settings = join(links, 'uv.toml');
  writeFileSync(settings, `no-index = true\nno-build = true\nfind-links = ${JSON.stringify([wheels, links])}`);
  await proveLauncher(t, ['uvx'], { UV_CONFIG_FILE: settings, UV_CACHE_DIR: tempDir(), UV_PYTHON: python, UV_PYTHON_DOWNLOADS: 'never' });
});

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
  const cwd = tempDir();
  const files = { 'package.json': '{"type": "module"}', 'tools.js': USER_SCRIPT, 'policy.js': POLICY_SCRIPT };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  await installTarball(cwd);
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
  await installTarball(cwd);
  await run(cwd, programIn('TABWARDEN_NODE_JSPI'), 'node_modules/.bin/wrangler', 'deploy', '--dry-run', '--outdir', 'out');
  assert.ok(readdirSync(join(cwd, 'out')).some((name) => name.endsWith('.wasm')));
});

test('the wheel', async (t) => {
  const cwd = tempDir();
  await run(cwd, programIn('TABWARDEN_PYTHON'), '-m', 'venv', 'env');
  const python = (...args) => run(cwd, join(cwd, 'env/bin/python'), ...args);
  await python('-m', 'pip', 'install', '--disable-pip-version-check', 'playwright', pureWheel);
  await assert.rejects(python('-m', 'tabwarden'), /no binary/);
  await python('-m', 'pip', 'install', '--force-reinstall', '--no-deps', '--no-index', '--find-links', wheels, 'tabwarden');
  assert.equal(await python('-m', 'tabwarden', '--version'), `tabwarden ${version}\n`);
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
