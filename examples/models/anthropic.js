// Claude with Anthropic's browser toolset. Needs ANTHROPIC_API_KEY.

import Anthropic from '@anthropic-ai/sdk';
import { MAX_TURNS, start, task } from './tabwarden.js';

const client = new Anthropic();
const model = process.env.MODEL ?? 'claude-sonnet-5';
const browser = start(['--tools', 'anthropic']);

/** @type {Anthropic.Beta.BetaToolUnion[]} */
const tools = browser.tools('anthropic');
/** @type {Anthropic.Beta.BetaMessageParam[]} */
let messages = [{ role: 'user', content: task }];

for (let turn = 1; ; turn++) {
  const { content, stop_reason } = await client.beta.messages.create({
    model,
    max_tokens: 8192,
    tools,
    messages,
    // Pruning a screenshot invalidates the thinking after it. This has the API drop that thinking rather than fail.
    thinking: { type: 'adaptive', block_binding: { prefix_mismatch_behavior: 'drop_block' } },
    betas: ['thinking-binding-controls-2026-08-01'],
  });
  for (const block of content) if (block.type === 'text') console.log(block.text);
  if (stop_reason !== 'tool_use') break;
  if (turn === MAX_TURNS) throw new Error(`No answer in ${MAX_TURNS} turns.`);

  const { items } = await browser.turn(content);
  messages.push({ role: 'assistant', content }, { role: 'user', content: items });
  messages = await browser.prune(messages, { thinking: 'drop_block' });
}
browser.close();
