// The shell commands' background sessions, help and completions, and a person's take-over.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { connectMcp, redirect, root, startChromium, startShell, startSite } from './support/index.js';
import { tabwarden, tempDir, tempFile, until } from './support/index.js';

const site = await startSite({
  '/': ({ headers }) =>
    headers.cookie === 'user=ada'
      ? '<h1>Welcome back</h1>'
      : `<form method="post" action="/login"><label>Password <input type="password" name="password"></label>
         <button>Log in</button></form>`,
  'POST /login': { status: 303, headers: { ...redirect('/').headers, 'set-cookie': 'user=ada; Max-Age=600' } },
  '/own': '<title>Private notes</title>',
});
after(() => site.close());

function shell(t) {
  const started = startShell();
  t.after(() => started.close());
  return { ...started, folder: join(started.env.XDG_RUNTIME_DIR, `tabwarden-sessions-${process.geteuid()}`) };
}

test('a session is named, private to its owner, and keeps the flags that started it', async (t) => {
  const { run, folder } = shell(t);
  assert.match((await run('snapshot')).stderr, /No session default.*tabwarden open/);
  const starts = [1, 2].map(() => run('session', 'start', '--session', 'work', '--guards', 'all'));
  assert.deepEqual((await Promise.all(starts)).map(({ code }) => code), [0, 0]);
  assert.equal((await run('session', 'list')).stdout, 'work --guards=all\n');
  assert.deepEqual([folder, join(folder, 'work.sock')].map((path) => statSync(path).mode & 0o777), [0o700, 0o600]);

  const loosened = await run('open', site.url(), '--session', 'work', '--guards', 'off');
  assert.deepEqual([loosened.code, /other flags/.test(loosened.stderr)], [1, true]);
  assert.equal((await run('open', site.url(), '--session', 'work')).code, 3);
  assert.equal(site.requests.length, 0);
  assert.match((await run('session', 'take-over', '--session', 'work')).stdout, /--headed/);
  assert.equal((await run('snapshot', '--session', '../work')).code, 2);

  await run('session', 'stop', '--session', 'work');
  assert.equal((await run('session', 'list')).stdout, '');
});

test('a folder that others can enter is not used', async (t) => {
  const { run, folder } = shell(t);
  await run('session', 'list');
  chmodSync(folder, 0o755);
  assert.match((await run('session', 'start')).stderr, /only you can enter/);
});

test('a session that cannot start says why', async (t) => {
  const { code, stderr } = await shell(t).run('open', site.url(), '--policy', '/no/such/policy.toml');
  assert.equal(code, 1);
  assert.match(stderr, /did not start.*\/no\/such\/policy\.toml/);
});

test('an idle session ends by itself, and its name can be used again', async (t) => {
  const { run, folder } = shell(t);
  assert.equal((await run('session', 'start', '--idle', '1')).code, 0);
  await until(() => !existsSync(join(folder, 'default.sock')));
  assert.equal((await run('session', 'start')).code, 0);
});

test('a profile keeps a login for the next session', async (t) => {
  const { run } = shell(t);
  const open = () => run('open', site.url(), ...site.allow, '--profile', profile);
  const profile = tempDir();
  await open();
  assert.equal((await run('type', 'Password', 'hunter2')).code, 0);
  assert.match((await run('press-key', 'Enter')).stdout, /Welcome back/);
  assert.equal((await run('click', 'e999')).code, 1);
  await run('session', 'stop');
  assert.match((await open()).stdout, /Welcome back/);
});

test('commands work as they would be guessed, and help and errors show them so', async (t) => {
  const { run } = shell(t);
  const file = tempFile('tides.txt', 'high');
  site.routes['/form'] = `<meta name="viewport" content="width=device-width"><label>Title <input id="a"></label><label>Note <input id="b" value="old"></label>
    <label>File <input id="c" type="file"></label><p draggable="true">Card</p>
    <p ondragover="return false" ondrop="window.dropped = true">Tray</p><p>See browser_click</p>
    <button onclick="fetch('/kept', { method: 'POST', body: [a.value, b.value, c.files[0].name, dropped, screen.width, prompt()] })">Save</button>`;
  const succeeds = async (...words) => {
    const { code, stdout, stderr } = await run(...words);
    assert.equal(code, 0, `${words.join(' ')}: ${stdout}${stderr}`);
    return stdout;
  };
  site.clear();
  assert.match(await succeeds('open', site.url('/form'), ...site.allow, '--allow-uploads', dirname(file)), /"See browser_click"/);
  await succeeds('fill-form', '{"Title":"x"}');
  await succeeds('type', 'Note', '--clear', 'new words');
  await succeeds('upload', 'File', file);
  await succeeds('drag', 'Card', 'Tray');
  await succeeds('emulate-device', 'iPhone 12');
  assert.match(await succeeds('click', 'Save'), /Answer it with `tabwarden dialog`/);
  await succeeds('dialog', 'accept', 'Ada');
  assert.deepEqual(site.writes().map(({ body }) => body), ['x,new words,tides.txt,true,390,Ada']);
  assert.match(await succeeds('tabs', 'new', site.url('/own')), /Private notes/);

  assert.match((await run('drag', 'Card')).stdout, /A right call: tabwarden drag e12 e15$/m);
  const [missing, extra] = [await run('type'), await run('type', 'Note', 'two', 'words')];
  assert.deepEqual([missing.code, extra.code], [2, 2]);
  assert.match(missing.stderr, /<TEXT> is missing[^]*Example: tabwarden type e12 hello/);
  assert.match(await succeeds('fill-form', '--help'), /Example: tabwarden fill-form '\{"e12":"hello"\}'/);
});

/** A person's own browser with a tab open, and their hands on it. */
async function person(t) {
  const browser = await startChromium();
  const hands = await chromium.connectOverCDP(browser.browserUrl);
  const [context] = hands.contexts();
  await context.pages()[0].goto(site.url('/own'));
  site.clear();
  t.after(() => hands.close().then(browser.close));
  return {
    flags: [...site.allow, '--attach', browser.browserUrl, '--guards', 'all'],
    tabs: browser.tabs,
    async logIn() {
      const page = await until(() => context.pages().find((open) => open.url() === site.url()));
      await page.fill('input', 'hunter2');
      await page.click('button');
      await page.waitForSelector('h1');
    },
  };
}

test('a person takes over for a login that the agent may not do, and hands back', async (t) => {
  const { run } = shell(t);
  const { flags, logIn, tabs } = await person(t);
  await run('open', site.url(), ...flags);
  assert.doesNotMatch((await run('tabs', 'list')).stdout, /Private notes/);
  assert.equal((await run('type', 'Password', 'guess')).code, 3);

  await run('session', 'take-over');
  const waiting = await run('snapshot', '--json');
  assert.deepEqual([waiting.code, JSON.parse(waiting.stdout).outcome.code], [1, 'taken_over']);
  await logIn();
  await run('session', 'hand-back');

  const { stdout } = await run('snapshot');
  assert.match(stdout, /Welcome back/);
  assert.doesNotMatch(stdout, /hunter2/);
  assert.deepEqual(site.writes().map(({ body }) => body), ['password=hunter2']);
  await run('session', 'stop');
  assert.ok((await tabs()).some((tab) => tab.title === 'Private notes'));
});

test('over MCP, a person logs in between two calls', async (t) => {
  const { flags, logIn } = await person(t);
  const agent = await connectMcp(flags);
  t.after(() => agent.close());
  await agent.ok('browser_navigate', { url: site.url() });
  await logIn();
  const { text, outcome } = await agent.ok('browser_snapshot');
  assert.match(text, /Welcome back/);
  assert.doesNotMatch(text + JSON.stringify(outcome), /hunter2/);
});

test('every tool is a command with help, and the skill names only real ones', async () => {
  const tools = JSON.parse((await tabwarden(['tools', '--groups', 'all'])).stdout);
  const verbs = tools.map(({ name }) => name.replace('browser_', '').replaceAll('_', '-').replace('navigate', 'open'));
  const skill = readFileSync(join(root, 'host/cli/skill/SKILL.md'), 'utf8');
  const taught = [...skill.matchAll(/(?:^|`)tabwarden ([a-z][a-z-]+)/gm)].map(([, verb]) => verb);
  const { stdout: help } = await tabwarden(['--help']);
  for (const verb of [...verbs, ...taught]) assert.match(help, new RegExp(`^  ${verb} +\\S`, 'm'));
  assert.match((await tabwarden(['type', '--help'])).stdout, /\[TARGET\] <TEXT>[^]*--submit/);
  assert.match((await tabwarden(['clik'])).stderr, /similar.*'click'/);
});

test("bash completes commands and a tool's flags", async () => {
  const { stdout: script } = await tabwarden(['completions', 'bash']);
  const complete = (...words) => {
    const call = `COMP_WORDS=(tabwarden ${words.join(' ')}); COMP_CWORD=${words.length}
      _tabwarden tabwarden ${words.at(-1)} ${words.at(-2) ?? 'tabwarden'}; echo "\${COMPREPLY[@]}"`;
    return execFileSync('bash', { input: `${script}\n${call}`, encoding: 'utf8' }).trim();
  };
  assert.equal(complete('snap'), 'snapshot');
  assert.equal(complete('type', '--sub'), '--submit');
});
