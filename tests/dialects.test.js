// Tool lists and results in each provider's shape, judged by the providers' own SDKs where they can.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { CallToolResultSchema, ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { countTokens as cl100k } from 'gpt-tokenizer/encoding/cl100k_base';
import { countTokens as o200k } from 'gpt-tokenizer/encoding/o200k_base';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { pngSize, withMembers } from './support/contracts.js';
import { root, startSession, startSite, tabwarden, tempDir } from './support/index.js';

const VOCABULARIES = ['browser', 'direct', 'anthropic'];
const site = await startSite({
  '/': '<a href=/ target=_blank>Open</a> <a href=/file>File</a>',
  '/file': { headers: { 'content-disposition': 'attachment' }, body: 'x' },
});
after(() => site.close());

async function tools(format, ...flags) {
  const { code, stdout, stderr } = await tabwarden(['tools', '--format', format, ...flags]);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}
const allTools = (format, vocabulary) => tools(format, '--tools', vocabulary, '--groups', 'all');

test('the default tool list costs at most 2,000 tokens', async (t) => {
  for (const format of ['mcp', 'anthropic', 'gemini', 'openai', 'openai-responses']) {
    const text = JSON.stringify(await tools(format));
    const counts = [o200k(text), cl100k(text)];
    t.diagnostic(`${format}: ${counts[0]} o200k, ${counts[1]} cl100k`);
    assert.ok(Math.max(...counts) <= 2000, `${format}: ${counts}`);
  }
});

test("strict schemas are as OpenAI's SDK would make them", async () => {
  for (const vocabulary of VOCABULARIES) {
    const responses = await allTools('openai-responses', vocabulary);
    for (const { parameters, strict } of responses) {
      assert.deepEqual([strict, toStrictJsonSchema(parameters)], [true, parameters]);
    }
    assert.deepEqual(await allTools('openai', vocabulary), responses.map(({ type, ...rest }) => ({ type, function: rest })));
  }
});

test("Gemini's schemas keep to its subset", async () => {
  function check({ type, properties, items, ...rest }) {
    assert.equal(typeof type, 'string');
    assert.deepEqual(Object.keys(rest).filter((key) => !['description', 'enum', 'required'].includes(key)), []);
    if (type === 'object') assert.notDeepEqual(properties ?? {}, {});
    if (type === 'array') check(items);
    Object.values(properties ?? {}).forEach(check);
  }
  for (const vocabulary of VOCABULARIES) {
    for (const { parameters } of await allTools('gemini', vocabulary)) if (parameters) check(parameters);
  }
});

test('the toolset entry enables the optional members that are asked for', async () => {
  const type = 'browser_toolset_20260801';
  assert.deepEqual(await tools('anthropic', '--tools', 'anthropic'), [{ type }]);
  assert.deepEqual(await tools('anthropic', '--tools', 'anthropic', '--groups', 'upload'), [
    { type, configs: { file_upload: { enabled: true } } },
  ]);
});

test('a batch works as a strict model sends it', async (t) => {
  const session = startSession(site.allow);
  t.after(() => session.close());
  const steps = [
    { name: 'browser_navigate', input: JSON.stringify({ url: site.url('/?batch=1') }) },
    { name: 'browser_snapshot', input: null },
  ];
  await session.ok('browser_batch', JSON.stringify({ steps }));
  assert.equal(site.hits('/').filter((hit) => hit.query.batch).length, 1);
});

test("declarations, results and pruned histories have the SDKs' types", async (t) => {
  const session = withMembers(startSession(['--tools', 'anthropic', ...site.allow]));
  t.after(() => session.close());
  const click = (ref) => ['left_click', { target: { type: 'ref', ref } }];
  const turn = await session.members(['navigate', { url: site.url('/') }], ['screenshot'], click('File'), click('Open'), ['new_tab'], ['zoom'], ['screenshot']);
  assert.deepEqual(turn.map((result) => Boolean(result.is_error)), [false, false, false, false, false, true, true]);

  const items = {};
  for (const format of ['mcp', 'anthropic', 'openai', 'openai-responses', 'gemini']) {
    const call = async (name) => (await session.send(JSON.stringify({ name, format, id: 'call_1' }))).items;
    items[format] = [...(await call('screenshot')), ...(await call('zoom'))];
    assert.match(JSON.stringify(items[format]), /iVBOR/, format);
  }
  const prune = async (history) => {
    const pruned = await session.send(JSON.stringify({ prune: history, keep: 0, batch: 1 }));
    assert.doesNotMatch(JSON.stringify(pruned), /iVBOR/);
    assert.equal(pruned.length, history.length);
    return [...history, ...pruned];
  };

  assert.deepEqual(items.mcp.map((result) => CallToolResultSchema.parse(result).isError), [false, true]);
  ListToolsResultSchema.parse({ tools: await allTools('mcp', 'browser') });
  const [shot, failure] = items.gemini.map((part) => part.functionResponse);
  assert.deepEqual([shot.id, shot.name, Object.keys(shot.response), Object.keys(failure.response)], ['call_1', 'screenshot', ['output'], ['error']]);
  pngSize(shot.parts[0].inlineData.data);
  await prune([{ role: 'user', parts: items.gemini }]);

  const typed = [
    ['Anthropic.ToolUnion[]', await allTools('anthropic', 'anthropic')],
    ['Anthropic.Tool[]', await allTools('anthropic', 'browser')],
    ['Anthropic.MessageParam[]', await prune([{ role: 'user', content: [...turn, ...items.anthropic] }])],
    ['OpenAI.ChatCompletionTool[]', await allTools('openai', 'browser')],
    ['OpenAI.ChatCompletionMessageParam[]', await prune(items.openai)],
    ['OpenAI.Responses.FunctionTool[]', await allTools('openai-responses', 'direct')],
    ['OpenAI.Responses.ResponseInput', await prune(items['openai-responses'])],
  ];
  const folder = tempDir();
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  const source = [
    "import type Anthropic from '@anthropic-ai/sdk';",
    "import type OpenAI from 'openai';",
    ...typed.map(([type, value], nth) => `export const v${nth}: ${type} = ${JSON.stringify(value, null, 1)};`),
  ];
  writeFileSync(join(folder, 'shapes.mts'), source.join('\n'));
  const flags = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'nodenext', '--types', 'node', 'shapes.mts'];
  const tsc = promisify(execFile)(join(root, 'node_modules/.bin/tsc'), flags, { cwd: folder });
  await tsc.catch((error) => assert.fail(error.stdout || error));
});

test('a wrong format or pruning option is an error, and nothing runs', async (t) => {
  const session = startSession(site.allow);
  t.after(() => session.close());
  site.clear();
  const call = { name: 'browser_navigate', input: { url: site.url('/') }, format: 'opnai' };
  assert.match((await session.send(JSON.stringify(call))).text, /no format "opnai"/);
  assert.match((await session.send('{"prune": [], "kep": 1}')).text, /unknown field `kep`/);
  assert.equal(site.connections(), 0);
});
