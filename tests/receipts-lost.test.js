// A write whose answer nobody read opens the next one. Shell commands can exit with its failure.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { binary, connectMcp, json, startShell, tempDir, until } from './support/index.js';
import { start as startProcess } from './support/process.js';
import { brief, button, go, nextWrite, post, useWritingSite } from './support/writes.js';

const { site, start, show, held } = await useWritingSite({ 'POST /ok': json({}), 'POST /down': { status: 503 }, '/never': () => new Promise(() => {}) });
const OPENING = /^Since the last answer: WRITE FAILED: POST \/\w+ → 503/;

async function shell(t) {
  const started = startShell();
  t.after(() => started.close());
  await started.run('session', 'start', ...site.allow);
  return started;
}

test('after a call is cancelled', async (t) => {
  const session = await connectMcp(site.allow);
  t.after(session.close);
  await show(session, button(`await ${post('/down')}; fetch('/never')`));
  const cancel = new AbortController();
  const call = session.client.callTool({ name: 'browser_click', arguments: { ref: '#go' } }, undefined, { signal: cancel.signal });
  await until(() => site.hits('/never').length);
  cancel.abort();
  await assert.rejects(call);
  assert.match((await session.ok('browser_snapshot')).text, OPENING);
  assert.deepEqual(brief(await session.ok('browser_snapshot')), []);
});

test('after Ctrl-C on a shell command', async (t) => {
  const { run, env } = await shell(t);
  const gate = held('/slow');
  site.routes['/'] = button(post('/slow'));
  await run('open', site.url('/'));
  const click = startProcess(binary, ['click', '#go'], { env });
  await until(() => site.hits('/slow').length);
  click.child.kill('SIGINT');
  await click.ended;
  gate.open({ status: 503 });
  assert.match(await until(async () => /.*WRITE FAILED.*/.exec((await run('snapshot')).stdout)?.input), OPENING);
});

test('after a trap', async () => {
  const session = start('--memory-limit', '24');
  const gate = held('/trapped');
  await show(session, button(post('/trapped')));
  const [{ id }] = (await go(session)).outcome.receipt.writes;
  assert.equal((await session.call('browser_find', { query: 'x'.repeat(25 << 20) })).outcome.code, 'internal_error');
  gate.open({ status: 503 });
  const answer = await until(async () => [await nextWrite(session)].find(({ text }) => /FAILED/.test(text)));
  assert.match(answer.text, OPENING);
  assert.equal(answer.outcome.receipt.writes[0].id, id);
});

test('after the process was paused for longer than a call may take', async () => {
  const session = start();
  const gate = held('/paused');
  await show(session, button(post('/paused')));
  const click = go(session);
  await until(() => site.hits('/paused').length);
  session.child.kill('SIGSTOP');
  gate.open({ status: 503 });
  // The pause is the input here, and the call's own limit is what it must outlast.
  await new Promise((done) => setTimeout(done, 46_000));
  session.child.kill('SIGCONT');
  const first = await click;
  const { text } = brief(first).includes('POST /paused 503 rejected') ? first : await nextWrite(session);
  assert.match(text, /^(Since the last answer: )?WRITE FAILED: POST \/paused → 503/);
});

test('with --exit-code, a shell command exits with 4 after a failed write', async (t) => {
  const { run } = await shell(t);
  site.routes['/'] = button(post('/down'), `<button onclick="${post('/ok')}">Keep</button>`);
  await run('open', site.url('/'));
  const codes = [];
  for (const words of [['Go'], ['Go', '--exit-code'], ['Keep', '--exit-code']]) codes.push((await run('click', ...words)).code);
  assert.deepEqual(codes, [0, 4, 0]);
});

test('a password stays out of the pack when the call that read it is cancelled', async (t) => {
  const pack = tempDir();
  const session = await connectMcp([...site.allow, '--audit', pack]);
  t.after(session.close);
  const [begin, end] = [held('/begin'), held('/end')];
  await show(session, `<input type=password id=p><script>setTimeout(async () => {
    await fetch('/begin', { method: 'POST' });
    p.value = [...'kwvjqz'].reverse().join('');
    const request = new XMLHttpRequest(); request.open('POST', '/end', false); request.send();
    setTimeout(() => fetch('/over'), 100);
  }, 1500)</script>`);
  begin.open('');
  await until(() => site.hits('/end').length);
  const cancel = new AbortController();
  const options = { signal: cancel.signal, onprogress: () => cancel.abort() };
  await assert.rejects(session.client.callTool({ name: 'browser_snapshot', arguments: {} }, undefined, options));
  const records = () => readFileSync(join(pack, 'records.jsonl'), 'utf8');
  await until(() => /cancelled/.test(records()));
  end.open('');
  await until(() => site.hits('/over').length);
  await session.close();
  assert.ok(!records().includes('zqjvwk'));
});
