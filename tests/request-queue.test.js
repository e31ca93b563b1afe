// A script that reads only the tools' answers reviews RQ-42, and tries again after a failure.
// The fixture's record, on a port that the browser cannot reach, is the judge.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startFixture, startSession, tempFile } from './support/index.js';
import { REVIEWED, reviewRequest } from './support/queue.js';

const RUNS = 20;
const queue = await startFixture('queue');
after(queue.close);

async function review(mode, flags = []) {
  await queue.reset(mode);
  const session = startSession([...queue.allow, '--guards', 'all', ...flags]);
  try {
    return await reviewRequest(queue, session.call);
  } finally {
    await session.close();
  }
}

test(`${RUNS} normal runs each store one event and are confirmed`, async () => {
  for (let run = 0; run < RUNS; run++) {
    assert.deepEqual(await review('normal'), REVIEWED.normal);
  }
});

test(`${RUNS} runs against a 503 each post once and are not written`, async () => {
  for (let run = 0; run < RUNS; run++) {
    assert.deepEqual(await review('fault'), REVIEWED.fault);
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
