// @ts-nocheck
// The calls of OpenAI's and Gemini's computer-use models, and the rules that their APIs hold the results to.
// `read` checks the results of some calls, and gives each one's `text`, `screen` and whether it `isAcknowledged`.

import assert from 'node:assert/strict';
import { onlyKeys, pngSize } from './contracts.js';

export const SCREEN = [1280, 720];
let issued = 0;

const pngIn = (url) => url.match(/^data:image\/png;base64,(.+)$/)[1];

function readOpenAiResult(call, result, messages) {
  assert.deepEqual([result.type, result.call_id], [`${call.type}_output`, call.call_id]);
  if (call.type === 'function_call') {
    onlyKeys(result, ['type', 'call_id', 'output']);
    if (typeof result.output === 'string') return { text: result.output, isAcknowledged: false };
    assert.deepEqual(result.output.map((part) => part.type), ['input_text', 'input_image']);
    return { text: result.output[0].text, screen: pngIn(result.output[1].image_url), isAcknowledged: false };
  }
  onlyKeys(result, ['type', 'call_id', 'output', 'acknowledged_safety_checks']);
  onlyKeys(result.output, ['type', 'image_url']);
  assert.equal(result.output.type, 'computer_screenshot');
  const isAcknowledged = 'acknowledged_safety_checks' in result;
  if (isAcknowledged) assert.deepEqual(result.acknowledged_safety_checks, call.pending_safety_checks);
  const receipt = messages.map(({ content }) => content[0].text).find((text) => text.includes(`receipt for ${call.call_id}.`));
  return { text: receipt?.replace(/^.*\n/, '') ?? '', screen: pngIn(result.output.image_url), isAcknowledged };
}

export const openai = {
  vocabulary: 'openai-computer',
  actions: (...actions) => ({ type: 'computer_call', id: `cu_${++issued}`, call_id: `call_${issued}`, status: 'completed', pending_safety_checks: [], actions }),
  go: (url) => ({ type: 'function_call', call_id: `call_${++issued}`, name: 'navigate', arguments: JSON.stringify({ url }) }),
  clickAt: (x, y) => openai.actions({ type: 'click', button: 'left', x, y }),
  type: (text) => openai.actions({ type: 'type', text }),
  key: (chord) => openai.actions({ type: 'keypress', keys: chord.toUpperCase().split('+') }),
  look: () => openai.actions({ type: 'screenshot' }),
  flagged: (call, message) => ({ ...call, pending_safety_checks: [{ id: 'cu_sc_1', code: 'malicious_instructions', message }] }),
  read(calls, items) {
    const messages = items.slice(calls.length);
    for (const { type, role, content } of messages) {
      assert.deepEqual([type, role, content.map((part) => part.type)], ['message', 'user', ['input_text']]);
    }
    return calls.map((call, nth) => readOpenAiResult(call, items[nth], messages));
  },
};

function readGeminiResult({ functionCall }, part) {
  onlyKeys(part, ['functionResponse']);
  onlyKeys(part.functionResponse, ['id', 'name', 'response', 'parts']);
  const { id, name, response, parts } = part.functionResponse;
  assert.deepEqual([id, name], [functionCall.id, functionCall.name]);
  assert.ok(URL.canParse(response.url), response.url);
  assert.deepEqual(parts.map(({ inlineData }) => inlineData.mimeType), ['image/png']);
  const isAcknowledged = 'safety_acknowledgement' in response;
  if (isAcknowledged) assert.equal(response.safety_acknowledgement, 'true');
  return { text: response.error ?? response.output, url: response.url, screen: parts[0].inlineData.data, isAcknowledged };
}

export const gemini = {
  vocabulary: 'gemini-computer',
  call: (name, args = {}) => ({ functionCall: { id: `call_${++issued}`, name, args } }),
  /** A point in pixels, as the model would give it. */
  point: (x, y) => ({ x: Math.round((x / SCREEN[0]) * 1000), y: Math.round((y / SCREEN[1]) * 1000) }),
  go: (url) => gemini.call('navigate', { url }),
  clickAt: (x, y) => gemini.call('click', gemini.point(x, y)),
  type: (text) => gemini.call('type', { text }),
  key: (chord) => gemini.call('hotkey', { keys: chord.split('+') }),
  look: () => gemini.call('take_screenshot'),
  flagged: ({ functionCall }, explanation, decision = 'require_confirmation') => ({
    functionCall: { ...functionCall, args: { ...functionCall.args, safety_decision: { decision, explanation } } },
  }),
  read(calls, parts) {
    assert.equal(parts.length, calls.length);
    return calls.map((call, nth) => readGeminiResult(call, parts[nth]));
  },
};

/** Sends a line that answers `calls`. Resolves to the last result, with all `results`, the `outcome` and any `approval`. */
export async function answerTo(session, vendor, calls, line = { turn: calls }) {
  const { items, ...answer } = await session.send(JSON.stringify(line));
  assert.ok(items, answer.text);
  const results = vendor.read(calls, items);
  // Only an OpenAI function call that did not run is answered without a screenshot.
  for (const { screen, text } of results) assert.ok(screen ? `${pngSize(screen)}` === `${SCREEN}` : /^(Error|Not executed)/.test(text), text);
  return { ...results.at(-1), ...answer, results };
}
