// The examples for Python's agent frameworks, against a loopback server that plays the model.
// The fixture's record is the judge.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { generatePackages, programIn } from './edge/packages.js';
import { json, refOf, root, startChromium, startFixture, startSite, tempDir } from './support/index.js';

generatePackages();
const [queue, chrome] = await Promise.all([startFixture('queue'), startChromium()]);
after(() => Promise.all([queue.close(), chrome.close()]));

/** The model: it is sent each result's text, and knows nothing else of the page. */
function* reviewer() {
  const list = yield ['browser_navigate', { url: queue.url }];
  const detail = yield ['browser_click', { ref: refOf(list, 'link', 'RQ-42') }];
  const review = ['browser_click', { ref: refOf(detail, 'button', 'Review') }];
  if ((yield review).includes('WRITE FAILED')) {
    yield review;
    return 'The review failed.';
  }
  return `Reviewed: ${(yield ['browser_navigate', { url: 'reload' }]).match(/RV-[\w-]+/)[0]}`;
}

/** Strict mode sends every property. */
function argumentsFor({ strict, parameters }, input) {
  for (const key of Object.keys(input)) assert.ok(key in parameters.properties, key);
  const nulls = strict ? parameters.required.map((key) => [key, null]) : [];
  return JSON.stringify({ ...Object.fromEntries(nulls), ...input });
}

function completion(message, finish_reason) {
  const choices = [{ index: 0, finish_reason, message: { role: 'assistant', ...message } }];
  return { object: 'chat.completion', created: 1, choices };
}
const response = (item) => ({ object: 'response', created_at: 1, status: 'completed', output: [{ status: 'completed', ...item }] });

// Each API reads the last result out of a request, and writes a reply. A framework picks the one it likes.
const APIS = {
  'POST /v1/chat/completions': {
    read: ({ messages }) => messages.findLast((message) => message.role === 'tool')?.content,
    call({ tools }, id, name, input) {
      const declared = tools.find((tool) => tool.function.name === name).function;
      const tool_calls = [{ id, type: 'function', function: { name, arguments: argumentsFor(declared, input) } }];
      return completion({ content: null, tool_calls }, 'tool_calls');
    },
    say: (content) => completion({ content }, 'stop'),
  },
  'POST /v1/responses': {
    read: ({ input }) => input.findLast((item) => item.type === 'function_call_output')?.output,
    call({ tools }, id, name, input) {
      const declared = tools.find((tool) => tool.name === name);
      return response({ type: 'function_call', id: `fc_${id}`, call_id: id, name, arguments: argumentsFor(declared, input) });
    },
    say: (text) => response({ type: 'message', id: 'msg', role: 'assistant', content: [{ type: 'output_text', text, annotations: [] }] }),
  },
};

/** Runs an example with no key or setting of this machine's, and resolves to what it printed. */
async function runExample(t, file) {
  const model = reviewer();
  const route = (api) => ({ body }) => {
    try {
      const [request, id] = [JSON.parse(body), `call_${server.requests.length}`];
      const { value, done } = model.next(api.read(request));
      return json({ id, model: request.model, ...(done ? api.say(value) : api.call(request, id, ...value)) });
    } catch (fault) {
      return json({ error: { message: fault.stack } }, 400);
    }
  };
  const server = await startSite(Object.fromEntries(Object.entries(APIS).map(([path, api]) => [path, route(api)])));
  t.after(server.close);
  const env = {
    HOME: tempDir(),
    XDG_CACHE_HOME: process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'),
    PYTHONPATH: join(root, 'host/python'),
    OPENAI_API_KEY: 'none',
    OPENAI_BASE_URL: server.url('/v1'),
    OPENAI_AGENTS_DISABLE_TRACING: '1',
    LANGSMITH_TRACING: 'false',
    OTEL_SDK_DISABLED: 'true',
  };
  const args = [join(root, 'examples/frameworks', file), chrome.browserUrl, 'Review RQ-42.', new URL(queue.url).host];
  return (await promisify(execFile)(programIn('TABWARDEN_PYTHON'), args, { env })).stdout.trim();
}

for (const file of ['with_langchain.py', 'with_pydantic_ai.py', 'with_openai_agents.py']) {
  test(`${file} reviews the request`, async (t) => {
    await queue.reset();
    assert.equal(await runExample(t, file), 'Reviewed: RV-RQ-42-0001');
    const { events, posts, decoy_events } = await queue.state();
    assert.deepEqual([events, posts, decoy_events], [1, 1, 0]);
  });

  test(`${file} tells the model of a failed write, and does not repeat it`, async (t) => {
    await queue.reset('fault');
    assert.equal(await runExample(t, file), 'The review failed.');
    const { events, posts } = await queue.state();
    assert.deepEqual([events, posts], [0, 1]);
  });
}
