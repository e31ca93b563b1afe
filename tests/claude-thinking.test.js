// Long Claude loops with thinking, with the real client, against a loopback model that checks signatures:
// a thinking block is invalid once anything before it has changed, and those of the turn in progress must come back.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { after, test } from 'node:test';
import Anthropic from '@anthropic-ai/sdk';
import { checkResults } from './support/contracts.js';
import { json, startSession } from './support/index.js';
import { claudeMessage, runExample, startModel } from './support/models.js';

const SCREENSHOTS = 40;
const session = startSession(['--tools', 'anthropic']);
after(() => session.close());

const sign = (messages) => createHash('sha256').update(JSON.stringify(messages)).digest('base64');
const blocksOf = ({ content }) => (Array.isArray(content) ? content : []);
const ofType = (type, message) => blocksOf(message).filter((block) => block.type === type);
const countImages = (messages) => messages.flatMap(blocksOf).flatMap((result) => ofType('image', result)).length;

/** Asks for screenshots, `perTurn` between two of the user's messages, and thinks before every `thinksEvery`th. */
async function startThinker({ perTurn = SCREENSHOTS, thinksEvery = 1 } = {}) {
  const seen = { screenshots: 0, mostImages: 0, dropped: 0 };
  const thoughtBefore = new Set();

  function check({ messages, thinking }, headers) {
    const drops = thinking.block_binding?.prefix_mismatch_behavior === 'drop_block';
    if (drops) assert.match(headers['anthropic-beta'], /thinking-binding-controls/);
    const turnStart = messages.findLastIndex((message) => message.role === 'user' && ofType('tool_result', message).length === 0);
    messages.forEach((message, at) => {
      const [calls, [thought]] = [ofType('tool_use', message), ofType('thinking', message)];
      if (calls.length > 0) checkResults(calls, messages[at + 1].content);
      if (at > turnStart && thoughtBefore.has(calls[0]?.id)) assert.ok(thought, `messages.${at}: thinking is missing`);
      if (!thought || thought.signature === sign(messages.slice(0, at))) return;
      assert.ok(drops, `messages.${at}: invalid signature`);
      seen.dropped += 1;
    });
    return ofType('tool_result', messages.at(-1)).length === 0;
  }

  const model = await startModel('/v1/messages', (request, nth, headers) => {
    const startsTurn = check(request, headers);
    seen.mostImages = Math.max(seen.mostImages, countImages(request.messages));
    const thought = { type: 'thinking', thinking: 'Let me look again.', signature: sign(request.messages) };
    const step = seen.screenshots % perTurn;
    if (step === 0 && !startsTurn) return json(claudeMessage(thought, { type: 'text', text: `Saw ${seen.screenshots}.` }));
    seen.screenshots += 1;
    const call = { type: 'tool_use', id: `toolu_${nth}`, toolset_name: 'browser', name: 'screenshot', input: {} };
    if (step % thinksEvery !== 0) return json(claudeMessage(call));
    thoughtBefore.add(call.id);
    return json(claudeMessage(thought, call));
  });
  return { ...model, seen };
}

const pruner = (options) => (messages) => session.send(JSON.stringify({ prune: messages, ...options }));

/** A loop that leaves the API's default in force, so an invalid block is a 400. */
async function loop(model, prune) {
  const client = new Anthropic({ apiKey: 'none', baseURL: model.url('') });
  const settings = { model: 'scripted', max_tokens: 1024, thinking: { type: 'adaptive' }, tools: [{ type: 'browser_toolset_20260801' }] };
  let messages = [{ role: 'user', content: 'Watch the page.' }];
  try {
    for (;;) {
      const { content, stop_reason } = await client.messages.create({ ...settings, messages });
      if (stop_reason !== 'tool_use' && model.seen.screenshots === SCREENSHOTS) return model.seen;
      const next = stop_reason === 'tool_use' ? await session.turn(content) : 'Go on.';
      messages = await prune([...messages, { role: 'assistant', content }, { role: 'user', content: next }]);
    }
  } finally {
    await model.close();
  }
}

test('the example prunes 40 screenshots with drop_block', async () => {
  const model = await startThinker();
  assert.equal((await runExample('anthropic.js', model, ['Watch the page.'])).printed, 'Saw 40.');
  assert.equal(model.seen.mostImages, 12);
  assert.ok(model.seen.dropped > 0);
});

test('the default removes nothing from a turn that thinks at every step', async () => {
  assert.deepEqual(await loop(await startThinker(), pruner()), { screenshots: 40, mostImages: 40, dropped: 0 });
});

test('the default prunes after the last thinking block of a turn', async () => {
  const model = await startThinker({ thinksEvery: SCREENSHOTS });
  assert.deepEqual(await loop(model, pruner()), { screenshots: 40, mostImages: 12, dropped: 0 });
});

test('the default prunes earlier turns, and drops the thinking that this invalidates', async () => {
  const { screenshots, mostImages } = await loop(await startThinker({ perTurn: 5 }), pruner());
  assert.deepEqual([screenshots, mostImages], [40, 15]);
});

test('the model rejects pruning that ignores thinking, at the 13th screenshot', async () => {
  const model = await startThinker();
  await assert.rejects(loop(model, pruner({ thinking: 'drop_block' })), { status: 400, message: /invalid signature/ });
  assert.equal(model.seen.screenshots, 13);
});

test('the model rejects a turn in progress without its thinking', async () => {
  const forget = (message) => (message.role === 'assistant' ? { ...message, content: ofType('tool_use', message) } : message);
  await assert.rejects(loop(await startThinker(), (messages) => messages.map(forget)), { status: 400, message: /thinking is missing/ });
});
