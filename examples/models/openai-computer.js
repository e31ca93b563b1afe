// OpenAI's computer use. Needs OPENAI_API_KEY.

import OpenAI from 'openai';
import { MAX_TURNS, start, task } from './tabwarden.js';

const client = new OpenAI();
const model = process.env.MODEL ?? 'gpt-5.5';
const browser = start(['--tools', 'openai-computer']);

/** @type {OpenAI.Responses.Tool[]} */
const tools = browser.tools('openai-responses');
/** @type {OpenAI.Responses.ResponseInput} */
let input = [{ role: 'user', content: task }];

for (let turn = 1; ; turn++) {
  const { output, output_text } = await client.responses.create({ model, tools, input });
  if (output_text) console.log(output_text);
  const calls = output.filter((item) => item.type === 'computer_call' || item.type === 'function_call');
  if (calls.length === 0) break;
  if (turn === MAX_TURNS) throw new Error(`No answer in ${MAX_TURNS} turns.`);

  const { items, outcome } = await browser.turn(calls);
  if (outcome.rules?.includes('vendor.safety-check')) {
    console.log('Stopped: nobody approved the safety check.');
    break;
  }
  input = await browser.prune([...input, ...output, ...items]);
}
browser.close();
