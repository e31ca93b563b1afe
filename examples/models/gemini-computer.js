// Gemini's computer use. Needs GEMINI_API_KEY.

import { GoogleGenAI } from '@google/genai';
import { MAX_TURNS, start, task } from './tabwarden.js';

const client = new GoogleGenAI({});
const model = process.env.MODEL ?? 'gemini-3.5-flash';
const browser = start(['--tools', 'gemini-computer']);

/** @type {import('@google/genai').Tool[]} */
const tools = browser.tools('gemini');
/** @type {import('@google/genai').Content[]} */
let contents = [{ role: 'user', parts: [{ text: task }] }];

for (let turn = 1; ; turn++) {
  const { candidates } = await client.models.generateContent({ model, contents, config: { tools } });
  const parts = candidates?.[0]?.content?.parts ?? [];
  for (const part of parts) if (part.text && !part.thought) console.log(part.text);
  if (!parts.some((part) => part.functionCall)) break;
  if (turn === MAX_TURNS) throw new Error(`No answer in ${MAX_TURNS} turns.`);

  const { items, outcome } = await browser.turn(parts);
  if (outcome.rules?.includes('vendor.safety-check')) {
    console.log('Stopped: nobody approved the safety check.');
    break;
  }
  // The parts go back whole, with their thought signatures.
  contents = await browser.prune([...contents, { role: 'model', parts }, { role: 'user', parts: items }]);
}
browser.close();
