// The results of a turn. A failure of the whole turn is a sentence, but a model API wants a result for every call.

import { formatResult } from './helpers.js';

/** @import { Format, Outcome, SessionOptions, ToolResult } from '../types/index.js' */

/** @type {Record<string, Format | undefined>} */
const VENDOR_FORMATS = { 'openai-computer': 'openai-responses', 'gemini-computer': 'gemini' };

/** @type {(blocks: readonly any[], text: string) => ToolResult[]} */
function anthropicErrors(blocks, text) {
  const content = [{ type: 'text', text }];
  return blocks
    .filter((block) => block?.type === 'tool_use')
    .map(({ id, toolset_name }) => ({ type: 'tool_result', tool_use_id: id, ...(toolset_name && { toolset_name }), content, is_error: true }));
}

/**
 * The call in an item of OpenAI's `output` or Gemini's `parts`, if it has one.
 * @type {(item: any) => { name: unknown, id: unknown } | undefined}
 */
function vendorCall(item) {
  if (item?.type === 'computer_call') return { name: 'computer', id: item.call_id };
  if (item?.type === 'function_call') return { name: item.name, id: item.call_id };
  return item?.functionCall ?? item?.function_call ?? (item?.name && !item.type ? item : undefined);
}

/** @type {(tools: SessionOptions['tools'], blocks: readonly any[], text: string, outcome: Outcome) => Promise<any[]>} */
export async function turnResults(tools, blocks, text, outcome) {
  if (text.startsWith('[')) return JSON.parse(text);
  const format = VENDOR_FORMATS[tools ?? ''];
  if (!format) return anthropicErrors(blocks, text);
  // Gemini wants an address and a picture with each result. This gets it a blank one.
  const answer = { text, outcome: { ...outcome, screen_url: 'about:blank' }, images: [] };
  const calls = blocks.flatMap((item) => vendorCall(item) ?? []);
  const results = [];
  for (const { name, id } of calls) results.push(...(await formatResult(format, { name: String(name ?? ''), id: String(id ?? '') }, answer)));
  return results;
}
