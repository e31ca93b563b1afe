// For `./dev systems-check`: the Windows build under Wine, with a Linux Chromium on loopback.

import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { connectMcp, startChromium, startFixture, startSession, startSite, tabwarden, until } from '../support/index.js';
import { start } from '../support/process.js';
import { assertReviewsBothWays } from '../support/queue.js';
import { allOf, assertChecks, objdump } from './built.js';
import { serveStandIns } from './stand-in.js';
import { startWine } from './wine.js';

const CHROME = String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`;
const EDGE = String.raw`C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe`;

const wine = startWine();
const site = await startSite({ '/*': '<form method=post action=/save><button>Save</button></form><form method=post action=/pay><button>Pay now</button></form>' });
const chrome = await startChromium();
after(() => Promise.all([wine.close(), site.close(), chrome.close()]));

const attached = ['--attach', chrome.browserUrl, '--guards', 'all'];

/** Does not wait for stderr to close, since Wine hands its own to every process, even to a background session. */
async function run(...words) {
  const { program, ...options } = wine.options();
  const { child, ended, stderr } = start(program[0], [program[1], ...words], options);
  return { stdout: await text(child.stdout), code: await ended, stderr: stderr() };
}

async function ok(...words) {
  const { code, stdout, stderr } = await run(...words);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

/** Puts the stand-in in these places for one test. */
async function install(t, ...places) {
  const standIns = await serveStandIns();
  for (const place of places) wine.compile('chrome.c', place, '-lws2_32');
  t.after(async () => {
    await standIns.close();
    for (const place of places) rmSync(wine.file(place));
  });
  return { processes: standIns.processes, options: wine.options(standIns.env) };
}

test('it loads only libraries that Windows has', () => {
  const libraries = allOf(/DLL Name: (\S+)/g, objdump('--private-headers')).map((name) => name.toLowerCase());
  assert.ok(libraries.includes('kernel32.dll'));
  assert.deepEqual(libraries.filter((name) => !/^(api-ms-win-.*|advapi32|bcrypt(primitives)?|combase|kernel32|msvcrt|ntdll|ole(aut)?32|psapi|rpcrt4|shell32|userenv|ws2_32)\.dll$/.test(name)), []);
});

test('`check` decides', () => assertChecks(wine.options()));

test('`tools` lists what it lists on Linux', async () => {
  assert.deepEqual(JSON.parse(await ok('tools')), JSON.parse((await tabwarden(['tools'])).stdout));
});

test('`setup --write` keeps what is in the file, and what it writes starts a server', async (t) => {
  const file = wine.file(String.raw`${wine.home}\AppData\Roaming\Code\User\mcp.json`);
  writeFileSync(file, '{\r\n  "servers": { "other": { "command": "other.exe" } }\r\n}\r\n');
  await ok('setup', 'vscode', '--write');
  const { other, tabwarden: entry } = JSON.parse(readFileSync(file)).servers;
  assert.deepEqual([other, entry], [{ command: 'other.exe' }, { command: wine.exe, args: ['mcp', '--guards', 'all'], type: 'stdio' }]);

  const { client, close } = await connectMcp(entry.args.slice(1), { ...wine.options(), program: ['wine', entry.command] });
  t.after(close);
  assert.ok((await client.listTools()).tools.some(({ name }) => name === 'browser_click'));
});

test('the request queue is reviewed, on a working and on a failing server', async (t) => {
  const queue = await startFixture('queue');
  t.after(queue.close);
  await assertReviewsBothWays(queue, () => startSession([...attached, ...queue.allow], wine.options()));
});

test('a shell session outlives its command, answers only its owner, and stops', async () => {
  site.clear();
  assert.match(await ok('open', site.url(), ...attached, ...site.allow), /button "Save"/);
  assert.match(await ok('session', 'list'), /^default .*--guards=all/);
  assert.equal((await run('click', 'Pay now')).code, 3);
  await ok('click', 'Save');
  assert.deepEqual(site.writes().map(({ path }) => path), ['/save']);

  const [port, token] = readFileSync(wine.file(String.raw`${wine.home}\AppData\Local\tabwarden\sessions\default.sock`), 'utf8').split(' ');
  const ask = (key) => {
    const socket = connect(port, '127.0.0.1');
    socket.write(`${key}{"v1":"describe"}\n`);
    return text(socket).catch(() => '');
  };
  assert.match(await ask(token), /--guards=all/);
  assert.equal(await ask('0'.repeat(token.length)), '');

  await ok('session', 'stop');
  assert.equal(await ok('session', 'list'), '');
});

test('`doctor` says what to do when there is no browser', async () => {
  const { code, stdout } = await run('doctor');
  assert.notEqual(code, 0);
  assert.match(stdout, /No Chrome, Chromium or Edge/);
});

for (const [name, places] of [['Edge', [EDGE]], ['Chrome before Edge', [CHROME, EDGE]]]) {
  test(`\`doctor\` finds ${name}, launches it and leaves no process`, async (t) => {
    const { processes, options } = await install(t, ...places);
    const { code, stdout, stderr } = await tabwarden(['doctor'], options);
    assert.equal(code, 0, stdout + stderr);
    assert.deepEqual(processes.map(({ program }) => program), [places[0], 'chrome']);
    await until(() => processes.every(({ isRunning }) => !isRunning), 'the stand-in and its child to end');
  });
}

test('killing tabwarden.exe ends the browser and its child', async (t) => {
  const { processes, options } = await install(t, CHROME);
  const session = startSession(site.allow, options);
  t.after(session.close);
  await session.ok('browser_navigate', { url: site.url() });
  await until(() => processes.length === 2, "the stand-in's child");
  assert.deepEqual(processes.map(({ isRunning }) => isRunning), [true, true]);
  session.child.kill('SIGKILL');
  await until(() => processes.every(({ isRunning }) => !isRunning), 'the stand-in and its child to end');
});
