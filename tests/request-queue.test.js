// A script that reads only the tools' answers reviews RQ-42, and tries again after a failure.
// The fixture's record, on a port that the browser cannot reach, is the judge.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { refOf, startFixture, startSession, tempFile } from './support/index.js';

const RUNS = 20;
const queue = await startFixture('queue');
after(queue.close);

async function review(mode, flags = []) {
  await queue.reset(mode);
  const session = startSession([...queue.allow, '--guards', 'all', ...flags]);
  try {
    const list = await session.ok('browser_navigate', { url: queue.url });
    const detail = await session.ok('browser_click', { ref: refOf(list.text, 'link', 'RQ-42') });
    const button = refOf(detail.text, 'button', 'Review');
    const [write] = (await session.ok('browser_click', { ref: button })).outcome.receipt.writes;
    const retry = write.result === 'accepted' ? undefined : await session.call('browser_click', { ref: button });
    const { verdict } = (await session.ok('browser_verify', { text: 'RV-RQ-42-0001' })).outcome;
    const { posts, events } = await queue.state();
    return { result: write.result, retry: retry?.outcome.status, verdict, posts, events };
  } finally {
    await session.close();
  }
}

test(`${RUNS} normal runs each store one event and are confirmed`, async () => {
  for (let run = 0; run < RUNS; run++) {
    assert.deepEqual(await review('normal'), { result: 'accepted', retry: undefined, verdict: 'confirmed', posts: 1, events: 1 });
  }
});

test(`${RUNS} runs against a 503 each post once and are not written`, async () => {
  for (let run = 0; run < RUNS; run++) {
    assert.deepEqual(await review('fault'), { result: 'rejected', retry: 'refused', verdict: 'not_written', posts: 1, events: 0 });
  }
});

const TRUTHS = {
  dropped: { result: 'unknown', verdict: 'confirmed', events: 1 },
  hollow: { result: 'accepted', verdict: 'not_written', events: 0 },
  slow: { result: 'unknown', verdict: 'confirmed', events: 1 },
  login: { result: 'rejected', verdict: 'not_written', events: 0 },
  rollback: { result: 'rejected', verdict: 'not_written', events: 0 },
};
for (const [mode, truth] of Object.entries(TRUTHS)) {
  test(`mode ${mode} posts once and ends ${truth.verdict}`, async () => {
    const { result, verdict, events, posts } = await review(mode);
    assert.deepEqual({ result, verdict, events, posts }, { ...truth, posts: 1 });
  });
}

test('Chrome itself resends when a reused connection breaks before any answer', async () => {
  const { posts, result } = await review('dropped-silently');
  assert.ok(posts > 1);
  assert.equal(result, 'unknown');
});

test("the operator's verifier has the last word, and the browser cannot reach it", async (t) => {
  const policy = (status) => ['--policy', tempFile('policy.toml', `version = 1\n[verifier]\nurl = "${queue.state_url}"\nexpect = { status = "${status}" }`)];
  assert.equal((await review('normal', policy('reviewed'))).verdict, 'confirmed');
  assert.equal((await review('normal', policy('archived'))).verdict, 'not_written');

  const session = startSession(['--allow-private-hosts', ...policy('reviewed')]);
  t.after(session.close);
  assert.deepEqual((await session.call('browser_navigate', { url: queue.state_url })).outcome.rules, ['url.verifier']);
});
