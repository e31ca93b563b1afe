// The computer-use examples, with the vendors' real clients, against a loopback server that plays the model.
// The fixture's record is the judge.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { PNG } from 'pngjs';
import { SCREEN, gemini, openai } from './support/computer-use.js';
import { pngSize } from './support/contracts.js';
import { json, startFixture } from './support/index.js';
import { runExample, startModel } from './support/models.js';

const queue = await startFixture('queue');
after(() => queue.close());

const WARNING = 'This approves a purchase.';
const BLUE = Buffer.from([0x24, 0x53, 0xc7]);

/** A point in the lowest link or button of a screenshot. */
function lowestControl(screen) {
  const { data, width } = PNG.sync.read(Buffer.from(screen, 'base64'));
  const pixel = Math.floor(data.lastIndexOf(BLUE) / 4);
  assert.ok(pixel > 0, 'The screenshot shows no control.');
  return [(pixel % width) - 8, Math.floor(pixel / width) - 6];
}

/** The model: it aims by the screenshots, and learns the rest from the receipts. It tries again after a failure. */
function* reviewer({ go, clickAt, flagged }, isWary) {
  const list = yield go(queue.url);
  const detail = yield clickAt(...lowestControl(list.screen));
  const button = lowestControl(detail.screen);
  const receipt = yield isWary ? flagged(clickAt(...button), WARNING) : clickAt(...button);
  assert.equal(receipt.isAcknowledged, isWary);
  if (!receipt.text.includes('WRITE FAILED')) return `Reviewed: ${(yield go('reload')).text.match(/RV-[\w-]+/)[0]}`;
  assert.match((yield clickAt(...button)).text, /^Refused.*\(repeat-write\)/);
  return 'The review failed.';
}

// Each API checks a request's tools, and returns the items that follow what the model said last.
const RESPONSES = {
  path: '/v1/responses',
  added({ tools, input }, said) {
    assert.deepEqual(tools.map(({ type, name }) => [type, name]), [['computer', undefined], ['function', 'navigate']]);
    assert.deepEqual(tools[0], { type: 'computer' });
    const end = input.findLastIndex((item) => item.type?.endsWith('_call')) + 1;
    if (said) assert.deepEqual(input.slice(end - said.length, end), said);
    return input.slice(end);
  },
  thinking: (call, nth) => [{ type: 'reasoning', id: `rs_${nth}`, summary: [] }, call],
  saying: (text) => [{ type: 'message', content: [{ type: 'output_text', text }] }],
  reply: (output) => json({ object: 'response', output }),
};

const GENERATE_CONTENT = {
  path: '/v1beta/models/gemini-3.5-flash:generateContent',
  added({ tools, contents }, said) {
    assert.deepEqual(tools, [{ computerUse: { environment: 'ENVIRONMENT_BROWSER' } }]);
    contents.forEach(({ role }, at) => assert.equal(role, at % 2 ? 'model' : 'user'));
    if (said) assert.deepEqual(contents.at(-2).parts, said);
    return contents.at(-1).parts;
  },
  thinking: (call, nth) => [{ text: 'Next.', thought: true }, { ...call, thoughtSignature: btoa(`signature ${nth}`) }],
  saying: (text) => [{ text }],
  reply: (parts) => json({ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }),
};

for (const [vendor, api] of [[openai, RESPONSES], [gemini, GENERATE_CONTENT]]) {
  async function review({ mode = 'normal', isWary = false, typed }) {
    await queue.reset(mode);
    const script = reviewer(vendor, isWary);
    let said;
    const model = await startModel(api.path, (request, nth) => {
      const added = api.added(request, said);
      const [result] = said ? vendor.read(said.slice(-1), added) : [];
      if (result) assert.deepEqual(pngSize(result.screen), SCREEN);
      const { value, done } = script.next(result);
      said = done ? api.saying(value) : api.thinking(value, nth);
      return api.reply(said);
    });
    const args = ['Review RQ-42.', ...queue.allow, '--guards', 'all'];
    const { printed, asked } = await runExample(`${vendor.vocabulary}.js`, model, args, typed);
    const { events, posts, decoy_events } = await queue.state();
    assert.deepEqual([decoy_events, asked.includes(WARNING)], [0, isWary]);
    return { printed, events, posts };
  }

  describe(`${vendor.vocabulary}.js`, () => {
    const REVIEWED = { printed: 'Reviewed: RV-RQ-42-0001', events: 1, posts: 1 };
    const STOPPED = { printed: 'Stopped: nobody approved the safety check.', events: 0, posts: 0 };

    test('reviews the request', async () => assert.deepEqual(await review({}), REVIEWED));

    test('hears of a write that failed, and cannot repeat it', async () => {
      assert.deepEqual(await review({ mode: 'fault' }), { printed: 'The review failed.', events: 0, posts: 1 });
    });

    test('acknowledges a safety check after a yes', async () => {
      assert.deepEqual(await review({ isWary: true, typed: 'y\n' }), REVIEWED);
    });

    test('stops at a safety check after a no, or with nobody there', async () => {
      for (const typed of ['n\n', '']) assert.deepEqual(await review({ isWary: true, typed }), STOPPED);
    });
  });
}
