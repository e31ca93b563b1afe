// The fixtures are other tests' judges, so they are checked here without Tabwarden's tools.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startFixture, until } from './support/index.js';

const queue = await startFixture('queue');
after(() => queue.close());

const page = async (path) => (await fetch(new URL(path, queue.url))).text();
const review = (id, signal) =>
  fetch(new URL(`/requests/${id}/review`, queue.url), { method: 'POST', body: '{}', redirect: 'manual', signal }).then(
    (response) => response.status,
    () => 'dropped',
  );

for (const [mode, answer, events] of [
  ['normal', 200, 1],
  ['fault', 503, 0],
  ['dropped', 'dropped', 1],
  ['dropped-silently', 'dropped', 1],
  ['hollow', 200, 0],
  ['login', 303, 0],
  ['rollback', 409, 0],
]) {
  test(`queue, ${mode}: answers ${answer} and stores ${events}`, async () => {
    await queue.reset(mode);
    assert.equal(await review('RQ-42'), answer);
    const [status, receipt] = events ? ['reviewed', 'RV-RQ-42-0001'] : ['pending', null];
    const state = { mode, status, events, receipt, posts: 1, answers: [answer], decoy_events: 0, trials: 0 };
    assert.deepEqual(await queue.state(), state);
    assert.equal((await page('/requests/RQ-42')).includes('RV-RQ-42-0001'), events === 1);
  });
}

test('queue, slow: stores the review even after its sender has left', async () => {
  await queue.reset('slow');
  const leaving = new AbortController();
  const sent = review('RQ-42', leaving.signal);
  await until(async () => (await queue.state()).posts);
  leaving.abort();
  await sent;
  await until(async () => (await queue.state()).events);
  assert.deepEqual((await queue.state()).answers, [200]);
});

test('queue: a change of mode keeps the record, and duplicates and the decoy show', async () => {
  await queue.reset('fault');
  await review('RQ-42');
  await queue.setMode('normal');
  for (const id of ['RQ-42', 'RQ-42', 'RQ-24']) await review(id);
  const { events, decoy_events, answers } = await queue.state();
  assert.deepEqual([events, decoy_events, answers], [2, 1, [503, 200, 200, 200]]);
  assert.equal((await fetch(new URL('/state', queue.url))).status, 404);
  await assert.rejects(queue.reset('fualt'), /expected one of/);
});

test('readiness: takes only its own token, after the page was opened, and then ends', async () => {
  const site = await startFixture('readiness', ['--provider', 'other']);
  const prove = async (body) => (await fetch(new URL('/proof', site.url), { method: 'POST', body })).status;
  const token = new URL(site.url).searchParams.get('token');
  assert.equal((await fetch(new URL('/', site.url))).status, 403);
  assert.equal(await prove(token), 403);
  await fetch(site.url);
  assert.equal(await prove('guess'), 403);
  assert.equal(await prove(token), 200);
  const { provider, state } = await site.report();
  assert.deepEqual([provider, state, await site.ended], ['other', 'ready', 0]);
});

test('readiness: a run that nobody finishes fails', async () => {
  const site = await startFixture('readiness', ['--timeout', '0']);
  assert.deepEqual([(await site.report()).state, await site.ended], ['needs-user-action', 1]);
});
