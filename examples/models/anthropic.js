// Claude with Anthropic's browser toolset. Needs ANTHROPIC_API_KEY.

import Anthropic from '@anthropic-ai/sdk';
import { MAX_TURNS, start, task } from './tabwarden.js';

const client = new Anthropic();
const model = process.env.MODEL ?? 'claude-sonnet-5';
const browser = start(['--tools', 'anthropic']);

/** @type {Anthropic.ToolUnion[]} */
const tools = browser.tools('anthropic');
/** @type {Anthropic.MessageParam[]} */
let messages = [{ role: 'user', content: task }];

for (let turn = 1; ; turn++) {
  const { content, stop_reason } = await client.messages.create({ model, max_tokens: 4096, tools, messages });
  for (const block of content) if (block.type === 'text') console.log(block.text);
  if (stop_reason !== 'tool_use') break;
  if (turn === MAX_TURNS) throw new Error(`No answer in ${MAX_TURNS} turns.`);

  /** @type {Anthropic.ToolResultBlockParam[]} */
  const results = await browser.send(content);
  messages = await browser.prune([...messages, { role: 'assistant', content }, { role: 'user', content: results }]);
}
browser.close();
