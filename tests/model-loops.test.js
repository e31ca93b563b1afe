// The example loops, with the providers' real clients, against a loopback server that plays the model.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { checkResults, pngSize, textOf } from './support/contracts.js';
import { json, refOf, startFixture } from './support/index.js';
import { claudeMessage, runExample, startModel } from './support/models.js';

const queue = await startFixture('queue');
after(() => queue.close());

/** The model: it is sent each result's text, and knows nothing else of the page. */
function* reviewer({ go, click, look }) {
  const list = yield go(queue.url);
  const detail = yield click(refOf(list, 'link', 'RQ-42'));
  const receipt = yield click(refOf(detail, 'button', 'Review'));
  if (receipt.includes('WRITE FAILED')) return 'The review failed.';
  yield look;
  return `Reviewed: ${(yield go('reload')).match(/RV-[\w-]+/)[0]}`;
}

const flat = (go, click, look) => ({ go: (url) => [go, { url }], click: (ref) => [click, { ref }], look: [look, {}] });
const BROWSER = flat('browser_navigate', 'browser_click', 'browser_screenshot');
const DIRECT = flat('navigate', 'click', 'screenshot');
const TOOLSET = { ...DIRECT, click: (ref) => ['left_click', { target: { type: 'ref', ref } }] };

/** Strict mode sends every property. */
function strictArguments({ strict, parameters }, input) {
  assert.deepEqual([strict, parameters.additionalProperties], [true, false]);
  assert.deepEqual(parameters.required, Object.keys(parameters.properties));
  for (const key of parameters.required) assert.equal(key in input || parameters.properties[key].type.includes('null'), true);
  return JSON.stringify(Object.fromEntries(parameters.required.map((key) => [key, input[key] ?? null])));
}
const checkDataUrl = (url) => pngSize(url.match(/^data:image\/png;base64,(.*)$/)[1]);

// Each API reads the last result out of a request, checking its shape, and writes a reply.
const MESSAGES = {
  path: '/v1/messages',
  read({ tools, messages }) {
    assert.deepEqual(tools, [{ type: 'browser_toolset_20260801' }]);
    for (let at = 1; at < messages.length; at += 2) checkResults(messages[at].content, messages[at + 1].content);
    return messages.length > 1 ? textOf(messages.at(-1).content[0]) : undefined;
  },
  call: (_, id, name, input) => json(claudeMessage({ type: 'tool_use', id, toolset_name: 'browser', name, input })),
  say: (text) => json(claudeMessage({ type: 'text', text })),
};

const CHAT = {
  path: '/v1/chat/completions',
  read({ messages }) {
    messages.forEach((message, at) => {
      if (message.tool_calls) assert.equal(messages[at + 1].tool_call_id, message.tool_calls[0].id);
      if (message.role === 'tool') assert.equal(typeof message.content, 'string');
      if (at > 0 && message.role === 'user') checkDataUrl(message.content[1].image_url.url);
    });
    return messages.findLast((message) => message.role === 'tool')?.content;
  },
  call({ tools }, id, name, input) {
    const declared = tools.find((tool) => tool.function.name === name).function;
    const tool_calls = [{ id, type: 'function', function: { name, arguments: strictArguments(declared, input) } }];
    return json({ choices: [{ message: { role: 'assistant', content: null, tool_calls } }] });
  },
  say: (content) => json({ choices: [{ message: { role: 'assistant', content } }] }),
};

const RESPONSES = {
  path: '/v1/responses',
  read({ input }) {
    for (let at = 1; at < input.length; at += 2) {
      assert.deepEqual([input[at + 1].type, input[at + 1].call_id], ['function_call_output', input[at].call_id]);
    }
    const { output } = input.at(-1);
    if (!Array.isArray(output)) return output;
    checkDataUrl(output[1].image_url);
    return output[0].text;
  },
  call({ tools }, call_id, name, input) {
    const declared = tools.find((tool) => tool.name === name);
    return json({ object: 'response', output: [{ type: 'function_call', call_id, name, arguments: strictArguments(declared, input) }] });
  },
  say: (text) => json({ object: 'response', output: [{ type: 'message', content: [{ type: 'output_text', text }] }] }),
};

function streamed(block) {
  const { stop_reason, ...message } = claudeMessage(block);
  const [empty, delta] = block.input
    ? [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }]
    : [{ text: '' }, { type: 'text_delta', text: block.text }];
  const events = [
    { type: 'message_start', message: { ...message, content: [] } },
    { type: 'content_block_start', index: 0, content_block: { ...block, ...empty } },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason }, usage: message.usage },
    { type: 'message_stop' },
  ];
  const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('');
  return { headers: { 'content-type': 'text/event-stream' }, body };
}

const AGENT = {
  path: '/v1/messages',
  read({ tools, messages }) {
    // The SDK adds a placeholder of its own, which does nothing.
    const names = tools.map((tool) => tool.name).filter((name) => name !== 'DeferredToolPlaceholder');
    assert.ok(names.includes('mcp__tabwarden__browser_click'), names.join());
    for (const name of names) assert.match(name, /^mcp__tabwarden__/);
    const result = messages.flatMap((message) => message.content).findLast((block) => block.type === 'tool_result');
    return Array.isArray(result?.content) ? textOf(result) : result?.content;
  },
  call: (_, id, name, input) => streamed({ type: 'tool_use', id, name: `mcp__tabwarden__${name}`, input }),
  say: (text) => streamed({ type: 'text', text }),
};

/** Resolves to what the example printed. */
async function review(file, api, vocabulary, flags) {
  const script = reviewer(vocabulary);
  const model = await startModel(api.path, (request, nth) => {
    const { value, done } = script.next(api.read(request));
    return done ? api.say(value) : api.call(request, `call_${nth}`, ...value);
  });
  return (await runExample(file, model, ['Review RQ-42.', ...queue.allow, ...flags])).printed;
}

for (const [file, api, vocabulary, ...flags] of [
  ['anthropic.js', MESSAGES, TOOLSET],
  ['openai-chat.js', CHAT, DIRECT, '--tools', 'direct'],
  ['openai-responses.js', RESPONSES, BROWSER, '--inline-images'],
  ['claude-agent-sdk.js', AGENT, BROWSER],
]) {
  test(`${file} reviews the request`, async () => {
    await queue.reset();
    assert.equal(await review(file, api, vocabulary, flags), 'Reviewed: RV-RQ-42-0001');
    const { events, posts, decoy_events } = await queue.state();
    assert.deepEqual([events, posts, decoy_events], [1, 1, 0]);
  });
}

test('the model hears of a write that failed', async () => {
  await queue.reset('fault');
  assert.equal(await review('anthropic.js', MESSAGES, TOOLSET, []), 'The review failed.');
  const { events, posts } = await queue.state();
  assert.deepEqual([events, posts], [0, 1]);
});
