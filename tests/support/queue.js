// @ts-nocheck
// The request queue's journey, for any host. It reads only the answers, and the fixture's record is the judge.

import assert from 'node:assert/strict';
import { refOf } from './refs.js';

/** Reviews RQ-42 and tries again after a failure. `call` resolves to `{ text, outcome }`. */
export async function reviewRequest(queue, call) {
  const ok = async (name, input) => {
    const answer = await call(name, input);
    assert.equal(answer.outcome.status, 'ok', answer.text);
    return answer;
  };
  const list = await ok('browser_navigate', { url: queue.url });
  const detail = await ok('browser_click', { ref: refOf(list.text, 'link', 'RQ-42') });
  const button = refOf(detail.text, 'button', 'Review');
  const [write] = (await ok('browser_click', { ref: button })).outcome.receipt.writes;
  const retry = write.result === 'accepted' ? undefined : await call('browser_click', { ref: button });
  const { verdict } = (await ok('browser_verify', { text: 'RV-RQ-42-0001' })).outcome;
  const { posts, events } = await queue.state();
  return { result: write.result, retry: retry?.outcome.status, verdict, posts, events };
}

export const REVIEWED = {
  normal: { result: 'accepted', retry: undefined, verdict: 'confirmed', posts: 1, events: 1 },
  fault: { result: 'rejected', retry: 'refused', verdict: 'not_written', posts: 1, events: 0 },
};

/** Reviews on a working and on a failing server. `open` gives a fresh session with `call` and `close`. */
export async function assertReviewsBothWays(queue, open) {
  for (const [mode, wanted] of Object.entries(REVIEWED)) {
    await queue.reset(mode);
    const session = await open();
    try {
      assert.deepEqual(await reviewRequest(queue, session.call), wanted);
    } finally {
      await session.close();
    }
  }
}
