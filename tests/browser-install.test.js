// `tabwarden browser install`, against a loopback mirror whose "Chrome" is a script that starts Chromium.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { binary, chromeWith, json, startSite, tabwarden, tempDir } from './support/index.js';
import { start, until } from './support/process.js';

function zipOf(name, content) {
  const cwd = tempDir();
  mkdirSync(join(cwd, 'chrome-linux64'));
  writeFileSync(join(cwd, 'chrome-linux64', name), content, { mode: 0o755 });
  execFileSync('python3', ['-m', 'zipfile', '-c', 'chrome.zip', 'chrome-linux64'], { cwd });
  return readFileSync(join(cwd, 'chrome.zip'));
}

const archive = zipOf('chrome', readFileSync(chromeWith([])));
const mirror = await startSite();
after(() => mirror.close());

function offer(version, body = archive) {
  const chrome = ['linux64', 'linux-arm64', 'mac-arm64', 'mac-x64'].map((platform) => ({
    platform,
    url: mirror.url('/chrome.zip'),
  }));
  const index = { channels: { Stable: { version, downloads: { chrome } } } };
  mirror.routes['/last-known-good-versions-with-downloads.json'] = json(index);
  mirror.routes['/chrome.zip'] = { headers: { 'content-length': body.length }, body };
  delete mirror.routes['GET /chrome.zip'];
}

let env, folder;
beforeEach(() => {
  env = { XDG_CACHE_HOME: tempDir(), TABWARDEN_CHROME_MIRROR: mirror.url() };
  folder = join(env.XDG_CACHE_HOME, 'tabwarden/chrome');
  offer('150.0.1.2');
  mirror.clear();
});
const install = (...flags) => tabwarden(['browser', 'install', ...flags], { env });
const sendHalf = (then) => (_request, response) => {
  response.writeHead(200, { 'content-length': archive.length });
  response.write(archive.subarray(0, archive.length / 2), () => then(response));
};

test('the preview shows source, version, size and destination, and changes nothing', async () => {
  const { code, stdout } = await install('--preview');
  assert.equal(code, 0);
  for (const fact of [mirror.url('/chrome.zip'), `${archive.length} bytes`, join(folder, '150.0.1.2')]) {
    assert.ok(stdout.includes(fact), stdout);
  }
  assert.deepEqual(readdirSync(env.XDG_CACHE_HOME), []);
  assert.deepEqual(mirror.hits('/chrome.zip').map((request) => request.method), ['HEAD']);
});

test('without an approval nothing is installed, whatever is piped in', async () => {
  const { code, stdout } = await tabwarden(['browser', 'install'], { env, input: 'y\n' });
  assert.equal(code, 1);
  assert.match(stdout, /--yes/);
  assert.deepEqual(readdirSync(env.XDG_CACHE_HOME), []);
});

test('an approved install shows progress, and passes the doctor', async () => {
  const { code, stderr } = await install('--yes');
  assert.equal(code, 0, stderr);
  assert.match(stderr, /100%/);
  assert.deepEqual(readdirSync(folder).sort(), ['150.0.1.2', 'current']);
  const doctor = await tabwarden(['doctor', '--chrome', join(folder, 'current/chrome')]);
  assert.equal(doctor.code, 0, doctor.stdout);
});

test('a failed upgrade leaves the installed version as it was', async () => {
  await install('--yes');
  for (const [spoil, cause] of [
    [() => (mirror.routes['GET /chrome.zip'] = sendHalf((response) => response.destroy())), /broke off/],
    [() => offer('151.0.0.0', Buffer.from('not an archive')), /Cannot unpack/],
    [() => offer('151.0.0.0', zipOf('readme', 'empty')), /holds no Chrome/],
    [() => offer('../151'), /no stable version/],
    [() => delete mirror.routes['/chrome.zip'], /404/],
  ]) {
    offer('151.0.0.0');
    spoil();
    const { code, stderr } = await install('--yes');
    assert.equal(code, 1);
    assert.match(stderr, cause);
    assert.deepEqual(readdirSync(folder).sort(), ['150.0.1.2', 'current']);
    assert.equal(readlinkSync(join(folder, 'current')), '150.0.1.2');
  }
});

test('a killed install leaves no browser, and the next one cleans up after it', async () => {
  mirror.routes['GET /chrome.zip'] = sendHalf(() => {});
  const { child, ended, stderr } = start(binary, ['browser', 'install', '--yes'], { env });
  await until(() => stderr().includes('%'));
  assert.match((await install('--yes')).stderr, /Another install/);
  child.kill('SIGKILL');
  await ended;
  assert.ok(!existsSync(join(folder, 'current')));
  offer('150.0.1.2');
  assert.equal((await install('--yes')).code, 0);
  assert.deepEqual(readdirSync(folder).sort(), ['150.0.1.2', 'current']);
});
