// The manual's commands and snippets, run as they are written. Only their addresses become loopback ones.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { generatePackages, programIn } from './edge/packages.js';
import { binary, chromium, root, startChromium, startSite, tabwarden, tempDir, tempFile } from './support/index.js';

const MANUAL = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const PAGES = ['README.md', 'CHANGELOG.md', 'host/js/README.md', 'host/python/README.md', 'host/cli/skill/SKILL.md', ...MANUAL.map((name) => `docs/${name}`)];

/** Blocks that need a build, an account or a download, and what stands in for running them here. */
const ELSEWHERE = [
  [/^(\w+='.*' )?\.\/dev /, 'dev'],
  [/^claude mcp add/, 'tests/hosts/agents.js'],
  [/^tabwarden mcp --http/, 'tests/mcp-http.test.js'],
  [/^wasmtime run|^act run/m, 'tests/hosts/components.js'],
  [/^tabwarden browser serve/, 'tests/browser-serve.test.js'],
  [/^(await|with) confirmed\(/, 'tests/serve-clients.test.js'],
  [/^tabwarden browser install/, 'tests/browser-install.test.js'],
  [/^cargo build -p no-deletes/, 'tests/rule-components.test.js'],
  [/^cargo install/, '.ci/release.sh'],
  [/^npm install --global|^uv tool install/, 'tests/dist.test.js'],
  [/examples\/models\//, 'tests/model-loops.test.js'],
  [/wrangler deploy/, 'tests/edge/installed.js'],
];

const read = (page) => readFileSync(join(root, page), 'utf8');
const blocks = (...languages) =>
  PAGES.flatMap((page) => [...read(page).matchAll(/^```(\w*)\n([^]*?)^```$/gm)].map(([, language, text]) => ({ page, language, text }))).filter(
    ({ language }) => languages.includes(language),
  );
const runsHere = ({ text }) => !ELSEWHERE.some(([pattern]) => pattern.test(text));
const title = ({ page, text }) => `${page}: ${text.split('\n').find((line) => line && !/^(import|from)/.test(line))}`;

const links = (count) => '<a href="#">Link</a> '.repeat(count);
const site = await startSite({ '/': `<title>List</title>${links(6)}<input>${links(4)}<button>Save</button><p>Buy milk</p>` });
after(() => site.close());
const onLoopback = (text) => text.replace(/https:\/\/example\.com\/?/g, site.url('/'));

async function run(program, args, options) {
  const running = promisify(execFile)(program, args, { ...options, env: { ...process.env, ...options?.env } });
  running.child.stdin.end();
  return (await running).stdout;
}

/** Runs a script in an empty home, with the files that the manual speaks of. */
function shell(script) {
  const [cwd, allow] = [tempDir(), site.allow.join(' ')];
  const wrapper = `#!/bin/sh\ncase $1 in run|open) exec '${binary}' "$@" ${allow};; *) exec '${binary}' "$@";; esac\n`;
  const PATH = [dirname(tempFile('tabwarden', wrapper, { mode: 0o755 })), process.env.PATH].join(delimiter);
  cpSync(join(root, 'tests/packs/v1'), join(cwd, 'runs'), { recursive: true });
  mkdirSync(join(cwd, 'uploads'));
  writeFileSync(join(cwd, 'policy.toml'), blocks('toml').find(({ page }) => page === 'docs/guards.md').text);
  const XDG_CACHE_HOME = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
  const env = { PATH, HOME: cwd, CLAUDE_CONFIG_DIR: undefined, XDG_RUNTIME_DIR: tempDir(), XDG_CACHE_HOME, SHOP_PASSWORD: 'a-password' };
  return run('bash', ['-euo', 'pipefail', '-c', onLoopback(script)], { cwd, env });
}

for (const block of blocks('sh').filter(runsHere)) {
  test(title(block), async () => assert.doesNotMatch(await shell(block.text), /"status":"error"/));
}

test('each task of ./dev that the manual names exists', () => {
  const named = PAGES.flatMap((page) => [...read(page).matchAll(/\.\/dev ([a-z-]+)/g)].map(([, task]) => task));
  assert.deepEqual(named.filter((task) => !RegExp(`^  (\\w+ \\| )?${task}[ )]`, 'm').test(read('dev'))), []);
  assert.deepEqual(ELSEWHERE.filter(([, path]) => !existsSync(join(root, path))), []);
});

for (const block of blocks('console')) {
  const [command, ...output] = block.text.split('\n');
  test(title(block), async () => assert.equal(await shell(command.slice(2)), output.join('\n')));
}

test('the lines for `tabwarden run` are answered', async () => {
  const input = blocks('json').filter(({ page }) => page === 'docs/models.md').map(({ text }) => text.replace('[…]', '[]'));
  const { stdout } = await tabwarden(['run', '--tools', 'direct'], { input: input.join('') });
  const [shot, pruned] = stdout.trim().split('\n').map(JSON.parse);
  assert.deepEqual([shot.outcome.status, shot.items[0].tool_call_id, pruned], ['ok', 'call_1', []]);
});

test('the receipt that the README shows is what the demo gets', async () => {
  const plain = (text) => text.replace(/^ +|\be\d+/gm, '');
  const { stdout } = await tabwarden(['demo', '--audit', tempDir()]);
  const receipts = blocks('').filter(({ page, text }) => page === 'README.md' && text.includes('WRITE FAILED'));
  assert.ok(receipts.length > 0);
  for (const { page, text } of receipts) assert.ok(plain(stdout).includes(plain(text)), page);
});

test('the Rust snippet is the example that is run', () => {
  const [{ text }, ...others] = blocks('rust').filter(({ page }) => page !== 'docs/contributing.md');
  assert.deepEqual([read('examples/embed/examples/session.rs').includes(text), others], [true, []]);
});

generatePackages();

for (const block of blocks('js').filter(runsHere)) {
  test(title(block), async (t) => {
    const chrome = await startChromium();
    t.after(chrome.close);
    const given = `import { chromium as given } from 'playwright-core';
      const browser = await given.connectOverCDP('${chrome.browserUrl}');
      const tab = await browser.newPage();
      await tab.setContent('<button>Place order</button>');
      const locator = tab.locator('button');`;
    const snippet = onLoopback(block.text)
      .replace("'playwright'", "'playwright-core'")
      .replace("args: ['--remote-debugging-port=9222']", `executablePath: '${chromium()}'`)
      .replace("'http://127.0.0.1:9222'", `'${chrome.browserUrl}', allowPrivateHosts: true`);
    const [shown, expected] = snippet.includes('openSession') ? ['text', /button "Save"/] : ['decision.rules', /submit.payment/];
    const script = `${given}\n${snippet}\nconsole.log(${shown}); await browser.close();`;
    assert.match(await run(programIn('TABWARDEN_NODE_JSPI'), ['--input-type=module', '-e', script], { cwd: root }), expected);
  });
}

for (const block of blocks('python').filter(runsHere)) {
  test(title(block), async () => {
    const given = [
      'from playwright.sync_api import sync_playwright',
      `tab = sync_playwright().start().chromium.launch(executable_path="${chromium()}").new_page()`,
      'tab.set_content("<button>Place order</button>")',
      'locator = tab.locator("button")',
    ];
    const script = [...given, block.text, 'print(decision.rules)'].join('\n');
    const env = { PYTHONPATH: join(root, 'host/python') };
    assert.match(await run(programIn('TABWARDEN_PYTHON'), ['-c', script], { env }), /submit.payment/);
  });
}

test('every link leads to a file', () => {
  const targets = PAGES.flatMap((page) => [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)));
  assert.deepEqual(targets.filter((path) => !existsSync(join(root, path))), []);
});
