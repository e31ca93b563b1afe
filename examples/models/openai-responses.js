// OpenAI's Responses API, with any vocabulary. Needs OPENAI_API_KEY.

import OpenAI from 'openai';
import { MAX_TURNS, start, task } from './tabwarden.js';

const client = new OpenAI();
const model = process.env.MODEL ?? 'gpt-5.5';
const browser = start();

/** @type {OpenAI.Responses.FunctionTool[]} */
const tools = browser.tools('openai-responses');
/** @type {OpenAI.Responses.ResponseInput} */
let input = [{ role: 'user', content: task }];

for (let turn = 1; ; turn++) {
  // One call a turn, so that nothing runs after a failure that the model has not seen.
  const response = await client.responses.create({ model, tools, input, parallel_tool_calls: false });
  if (response.output_text) console.log(response.output_text);
  const call = response.output.find((item) => item.type === 'function_call');
  if (!call) break;
  if (turn === MAX_TURNS) throw new Error(`No answer in ${MAX_TURNS} turns.`);

  const request = { name: call.name, input: call.arguments, id: call.call_id, format: 'openai-responses' };
  /** @type {{ items: OpenAI.Responses.ResponseInput, outcome: { done?: string } }} */
  const { items, outcome } = await browser.send(request);
  if (outcome.done !== undefined) {
    console.log(outcome.done);
    break;
  }
  const said = response.output.filter(
    (item) => item.type === 'reasoning' || item.type === 'message' || item.type === 'function_call',
  );
  input = await browser.prune([...input, ...said, ...items]);
}
browser.close();
