// OpenAI's Chat Completions, with any vocabulary. Needs OPENAI_API_KEY.

import OpenAI from 'openai';
import { MAX_TURNS, start, task } from './tabwarden.js';

const client = new OpenAI();
const model = process.env.MODEL ?? 'gpt-5.5';
const browser = start();

/** @type {OpenAI.ChatCompletionTool[]} */
const tools = browser.tools('openai');
/** @type {OpenAI.ChatCompletionMessageParam[]} */
let messages = [{ role: 'user', content: task }];

for (let turn = 1; ; turn++) {
  // One call a turn, so that nothing runs after a failure that the model has not seen.
  const completion = await client.chat.completions.create({ model, tools, messages, parallel_tool_calls: false });
  const { message } = completion.choices[0];
  if (message.content) console.log(message.content);
  const call = message.tool_calls?.[0];
  if (call?.type !== 'function') break;
  if (turn === MAX_TURNS) throw new Error(`No answer in ${MAX_TURNS} turns.`);

  const { name, arguments: input } = call.function;
  /** @type {{ items: OpenAI.ChatCompletionMessageParam[], outcome: { done?: string } }} */
  const { items, outcome } = await browser.send({ name, input, id: call.id, format: 'openai' });
  if (outcome.done !== undefined) {
    console.log(outcome.done);
    break;
  }
  messages = await browser.prune([...messages, message, ...items]);
}
browser.close();
