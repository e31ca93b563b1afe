// `tabwarden/anthropic` in the SDK's real tool runner, against a loopback model. The site's record is the judge.

import assert from 'node:assert/strict';
import { after, beforeEach, test } from 'node:test';
import Anthropic from '@anthropic-ai/sdk';
import { ToolError, ToolsetClosedError } from '@anthropic-ai/sdk/helpers/beta/toolsets';
import { generatePackages } from './edge/packages.js';
import { HALTED, checkResults, stateOf, textOf } from './support/contracts.js';
import { json, refOf, startChromium, startFixture, startSite, tempFile, until } from './support/index.js';
import { claudeMessage, runExample, startModel } from './support/models.js';

generatePackages();
const { TabwardenToolset } = await import('tabwarden/anthropic');

const [chrome, queue] = await Promise.all([startChromium(), startFixture('queue')]);
const site = await startSite({
  '/checkout': '<form method=post action=/pay><button>Pay now</button></form>',
  '/upload': `<input type=file aria-label=Report onchange="fetch('/files?name=' + files[0].name, { method: 'POST', body: files[0] })">`,
  '/opener': `<button onclick="window.open('/popup')">Open</button>`,
  '/popup': '<button onclick="window.close()">Done</button>',
  '/next': 'Next',
  'POST /files': json({}),
});
beforeEach(() => site.clear());
after(() => Promise.all([chrome.close(), queue.close(), site.close()]));

const target = (page, role, name) => ({ type: 'ref', ref: refOf(textOf(page), role, name) });
const click = (...where) => ['left_click', { target: target(...where) }];
const go = (path) => ['navigate', { url: site.url(path) }];

/** `script` is a generator that yields the calls of each turn, and is sent their results. */
function startClaude(script) {
  let calls;
  return startModel('/v1/messages', ({ messages }, nth) => {
    // The runner answers the calls that it skips with a bare string.
    const whole = (result) => (typeof result.content === 'string' ? { ...result, content: [{ type: 'text', text: result.content }] } : result);
    const results = calls && messages.at(-1).content.map(whole);
    if (calls) checkResults(calls, results);
    const { value = 'Done.', done } = script.next(results);
    if (done) return json(claudeMessage({ type: 'text', text: value }));
    calls = value.map(([name, input = {}], at) => ({ type: 'tool_use', id: `toolu_${nth}_${at}`, toolset_name: 'browser', name, input }));
    return json(claudeMessage(...calls));
  });
}

const open = (sessionOptions, options) =>
  TabwardenToolset.open({ browser: chrome.browserUrl, allowHosts: [`127.0.0.1:${site.port}`], guards: 'all', ...sessionOptions }, options);

/** Resolves to the `tools` that the model was sent. */
async function run(toolset, script, signal) {
  const model = await startClaude(script());
  const client = new Anthropic({ apiKey: 'none', baseURL: model.url('') });
  try {
    await client.beta.messages.toolRunner({ model: 'scripted', max_tokens: 1024, tools: [toolset], messages: [{ role: 'user', content: 'Go.' }] }, { signal });
    return JSON.parse(model.requests[0].body).tools;
  } finally {
    await Promise.all([model.close(), toolset.close()]);
    assert.ifError(model.faults[0]);
  }
}

function* reviewer() {
  const [list] = yield [['navigate', { url: queue.url }]];
  const [detail] = yield [click(list, 'link', 'RQ-42')];
  const [receipt, picture] = yield [click(detail, 'button', 'Review'), ['screenshot']];
  assert.ok(picture.content.some((block) => block.type === 'image'));
  if (textOf(receipt).startsWith('WRITE FAILED')) return 'The review failed.';
  return textOf((yield [['navigate', { url: 'reload' }]])[0]).match(/RV-[\w-]+/)[0];
}

for (const [mode, wanted, stored] of [['normal', 'RV-RQ-42-0001', 1], ['fault', 'The review failed.', 0]]) {
  test(`the example reviews the request in mode ${mode}`, async () => {
    await queue.reset(mode);
    const args = ['Review RQ-42.', chrome.browserUrl, new URL(queue.url).host];
    const { printed } = await runExample('anthropic-tool-runner.js', await startClaude(reviewer()), args);
    const { events, posts } = await queue.state();
    assert.deepEqual([printed, events, posts], [wanted, stored, 1]);
  });
}

test('a refusal reaches the model and halts the turn', async () => {
  const tools = await run(await open(), function* () {
    const [page] = yield [go('/checkout')];
    const [refusal, skipped] = yield [click(page, 'button', 'Pay now'), go('/next')];
    assert.match(textOf(refusal), /^Refused.*\(submit\.payment\)/);
    assert.equal(textOf(skipped), HALTED);
  });
  assert.deepEqual([tools, site.writes(), site.hits('/next')], [[{ type: 'browser_toolset_20260801' }], [], []]);
});

test('document_ids upload what resolveUpload allows, and nothing else', async () => {
  const report = tempFile('report.txt', 'Figures');
  const resolveUpload = (path) => (path === 'document:file_1' ? report : undefined);
  const toolset = await open({ groups: 'upload', resolveUpload }, { confirm: () => true, configs: { file_upload: { defer_loading: false } } });
  const [{ configs }] = await run(toolset, function* () {
    const [page] = yield [go('/upload')];
    const upload = (files) => ['file_upload', { target: { type: 'ref', ref: textOf(page).match(/ref_\d+/)[0] }, ...files }];
    for (const files of [{ document_ids: ['file_2'] }, { paths: [report] }]) {
      assert.match(textOf((yield [upload(files)])[0]), /not a file that may be uploaded/);
    }
    assert.match(textOf((yield [upload({ document_ids: ['file_1'] })])[0]), /POST \/files.* 200, accepted/);
  });
  assert.deepEqual(configs, { file_upload: { enabled: true, defer_loading: false } });
  assert.deepEqual(site.writes().map(({ query, body }) => [query.name, body]), [['report.txt', 'Figures']]);
});

test("the SDK's own hooks and checks still apply", async () => {
  await assert.rejects(open({ groups: 'upload' }), /requires a confirm callable/);
  const urlPolicy = (_, url) => {
    if (url.endsWith('/next')) throw new ToolError('Not there.');
  };
  const toolset = await open({}, { urlPolicy });
  await run(toolset, function* () {
    assert.equal(textOf((yield [go('/next')])[0]), 'Not there.');
    assert.ok((yield [['javascript_exec', { text: '1' }]])[0].is_error);
  });
  assert.deepEqual(site.requests, []);
  await assert.rejects(toolset.toolResult({ type: 'tool_use', id: 'late', toolset_name: 'browser', name: 'screenshot', input: {} }), ToolsetClosedError);
});

test('tabs open, switch and close', async () => {
  await run(await open(), function* () {
    const [first, opened] = yield [go('/next'), ['new_tab']];
    const [{ tab_id }] = stateOf(first).tabs;
    const [switched, closed] = yield [['switch_tab', { tab_id }], ['close_tab', { tab_id }]];
    assert.deepEqual([opened, switched, closed].map((result) => stateOf(result).tabs.map((tab) => Boolean(tab.active))), [[false, true], [true, false], [true]]);
    assert.equal((yield [go('/next')])[0].is_error, undefined);
  });
});

test('a call that was planned for a tab that closed itself does not run in another', async () => {
  await run(await open(), function* () {
    const [opener] = yield [go('/opener')];
    const [opened] = yield [click(opener, 'button', 'Open')];
    const [, popup] = yield [['switch_tab', { tab_id: stateOf(opened).tabs.at(-1).tab_id }], ['read_page']];
    const [, planned] = yield [click(popup, 'button', 'Done'), go('/next')];
    assert.match(textOf(planned), /^Not executed: the active tab closed itself/);
    assert.match(textOf((yield [['read_page']])[0]), /button "Open"/);
  });
  assert.deepEqual(site.hits('/next'), []);
});

test("the runner's signal ends a call", async () => {
  site.routes['/never'] = () => {};
  const stop = new AbortController();
  const running = run(await open(), function* () {
    yield [go('/never')];
  }, stop.signal);
  await until(() => site.hits('/never').length);
  stop.abort();
  await assert.rejects(running, Anthropic.APIUserAbortError);
});
