// Callers that leave, slow pages and huge bodies.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { binary, connectMcp, json, startShell, tabwarden, until } from './support/index.js';
import { start as startProcess } from './support/process.js';
import { INITIALIZE, startRpc } from './support/rpc.js';
import { brief, button, go, post, useWritingSite } from './support/writes.js';

const PAGE = `${button(post('/count'))}<form method=post action=/save><input name=title aria-label=Title><button>Save</button></form>`;
const { site, start, show } = await useWritingSite({ '/page': PAGE, '/count': json({}), '/save': { status: 503 }, '/never': () => new Promise(() => {}) });
const slow = site.url('/never');

async function busyShell(t) {
  const shell = startShell();
  t.after(shell.close);
  await shell.run('open', site.url('/page'), ...site.allow);
  site.clear();
  return { ...shell, begin: (...words) => startProcess(binary, words, { env: shell.env }) };
}

test('Ctrl-C cancels a shell command that runs, and one that waits behind it', async (t) => {
  const { run, begin, env } = await busyShell(t);
  const running = begin('open', slow);
  await until(() => site.hits('/never').length);
  const connections = () => readFileSync('/proc/net/unix', 'utf8').split(env.XDG_RUNTIME_DIR).length;
  const [before, waiting] = [connections(), begin('click', '#go')];
  await until(() => connections() > before);
  await run('session', 'list');
  for (const command of [waiting, running]) await Promise.all([command.child.kill('SIGINT'), command.ended]);
  assert.match((await run('snapshot')).stdout, /button "Go"/);
  assert.deepEqual(site.writes(), []);
});

test('Ctrl-C ends a batch', async (t) => {
  const { run, begin } = await busyShell(t);
  const click = { name: 'browser_click', input: { selector: '#go' } };
  const batch = begin('batch', JSON.stringify([click, { name: 'browser_wait', input: { strategy: 'selector', selector: '#go[late]', timeout_ms: 30_000 } }, click]));
  await until(() => site.writes().length || assert.equal(batch.child.exitCode, null, batch.stderr()));
  await Promise.all([batch.child.kill('SIGINT'), batch.ended]);
  assert.match((await run('snapshot')).stdout, /Since the last answer.*\/count/);
  assert.equal(site.writes().length, 1);
});

test('`session list` and `session stop` do not wait for a slow call', async (t) => {
  const { run, begin } = await busyShell(t);
  const running = begin('open', slow);
  const said = text(running.child.stdout);
  await until(() => site.hits('/never').length);
  assert.match((await run('session', 'list')).stdout, /^default /);
  assert.equal(running.child.exitCode, null);
  assert.match((await run('session', 'stop')).stdout, /has ended/);
  assert.match(await said, /cancelled/);
});

test('an MCP client that closes both pipes leaves nothing queued', async () => {
  const rpc = startRpc(site.allow);
  await rpc.ask('initialize', INITIALIZE);
  await rpc.ask('tools/call', { name: 'browser_navigate', arguments: { url: site.url('/page') } });
  site.clear();
  rpc.send('tools/call', { name: 'browser_navigate', arguments: { url: slow } });
  for (let count = 0; count < 5; count++) rpc.send('tools/call', { name: 'browser_click', arguments: { selector: '#go' } });
  await until(() => site.hits('/never').length);
  rpc.child.stdout.destroy();
  assert.equal(await rpc.close(), 0);
  assert.deepEqual(site.writes(), []);
});

test('a cancelled navigation stops loading, and the old page is usable', async (t) => {
  const session = await connectMcp(site.allow);
  t.after(session.close);
  for (const [name, input] of [['browser_navigate', { url: slow }], ['browser_click', { selector: 'a' }]]) {
    await show(session, `${PAGE}<a href=/never>Slow</a>`);
    const cancel = new AbortController();
    const call = session.client.callTool({ name, arguments: input }, undefined, { signal: cancel.signal });
    await until(() => site.hits('/never').length);
    cancel.abort();
    await assert.rejects(call);
    assert.deepEqual(brief(await go(session)), ['POST /count 200 accepted'], name);
  }
});

test('a body of 100 MiB is judged and arrives whole, without being held', async () => {
  const session = start();
  await show(session, button(post('/count', `'"'.padEnd(1024, 'x').repeat(100 << 10)`)));
  const mebibytes = (field) => Number(RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${session.child.pid}/status`, 'utf8'))[1]) / 1024;
  const before = { peak: mebibytes('VmHWM'), now: mebibytes('VmRSS') };
  await go(session);
  await until(async () => (await session.call('browser_wait', { strategy: 'idle', timeout_ms: 1000 })) && site.writes().length, 'the body', 120_000);
  assert.equal(site.writes()[0].body.length, 100 << 20);
  assert.ok(mebibytes('VmHWM') < before.peak + 100 && mebibytes('VmRSS') < before.now + 60, `${mebibytes('VmHWM')}, ${mebibytes('VmRSS')}`);
});

test('with --stop-on-error, `run` goes no further than an error, a refusal or a failed write', async () => {
  const save = { name: 'browser_click', input: { ref: 'Save' } };
  for (const [line, wanted, writes] of [
    [{ name: 'browser_type', input: { ref: 'Title', txt: 'Tides' } }, 1, 0],
    ['{"name":', 1, 0],
    [{ name: 'browser_navigate', input: { url: 'file:///' } }, 3, 0],
    [save, 4, 1],
  ]) {
    site.clear();
    const lines = [{ name: 'browser_navigate', input: { url: site.url('/page') } }, line, save];
    const input = lines.map((each) => (typeof each === 'string' ? each : JSON.stringify(each))).join('\n');
    const { code, stdout } = await tabwarden(['run', '--stop-on-error', ...site.allow], { input });
    assert.deepEqual([code, stdout.trim().split('\n').length, site.writes().length], [wanted, 2, writes]);
  }
});
