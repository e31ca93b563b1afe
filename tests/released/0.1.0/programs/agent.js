// Uses the npm package as 0.1.0 offered it: `node agent.js BROWSER URL POLICY-FILE`. It throws on a surprise.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { formatResult, openSession, pruneScreenshots } from 'tabwarden';
import { gatherFacts, loadPolicy } from 'tabwarden/policy';

const [browser, url, policyFile] = process.argv.slice(2);
const settings = { policy: readFileSync(policyFile, 'utf8'), allowHosts: [new URL(url).host] };

const policy = loadPolicy(settings);
assert.deepEqual(JSON.parse(policy.effective).guards, ['submit']);
assert.equal(policy.decide({ url }).allow, true);
const { allow, rules, reasons, ask } = policy.decide({ action: 'click', element: { tag: 'button', names: ['Pay now'], url } });
assert.deepEqual([allow, rules, reasons.length, ask], [false, ['submit.payment'], 1, true]);
assert.equal(typeof gatherFacts, 'function');

const kept = { states: [], records: [], files: [], questions: [] };
const session = await openSession({
  ...settings,
  browser,
  tools: 'browser',
  groups: ['storage'],
  inlineImages: true,
  saveState: (state) => void kept.states.push(state),
  record: (kind) => void kept.records.push(kind),
  writeArtifact: (name, content) => `kept/${kept.files.push(content)}/${name}`,
});
assert.ok((await session.tools('anthropic')).some((tool) => tool.name === 'browser_storage_state_restore' && tool.input_schema));

const [opened] = await session.runTurn([{ type: 'tool_use', id: 'a', name: 'browser_navigate', input: { url } }]);
assert.deepEqual([opened.type, opened.tool_use_id, Boolean(opened.is_error)], ['tool_result', 'a', false]);
const saved = await session.run('browser_click', '{"ref": "Save"}', { signal: new AbortController().signal });
assert.deepEqual(saved.outcome.receipt.writes.map((write) => [write.method, write.status, write.result]), [['POST', 200, 'accepted']]);
assert.equal((await formatResult('openai', { name: 'browser_click', id: 'b' }, saved))[0].tool_call_id, 'b');

const approve = (question) => kept.questions.push(question) > 0;
assert.deepEqual((await session.run('browser_click', { ref: 'Start free trial' }, { approve })).outcome.rules, ['submit.trial']);
assert.equal((await session.run('browser_click', { ref: 'Pay now' }, { approve })).outcome.status, 'ok');
assert.match(kept.questions.join(), /Pay now/);

const { images, outcome } = await session.run('browser_screenshot');
assert.match(`${images[0].mimeType} ${images[0].base64.length} ${outcome.artifact}`, /^image\/\w+ [1-9]\d* kept\//);
assert.deepEqual(await pruneScreenshots([{ role: 'user', content: 'Hello' }], { keep: 1, batch: 1 }), [{ role: 'user', content: 'Hello' }]);
await session.close();

assert.ok(['decision', 'intent', 'receipt'].every((kind) => kept.records.includes(kind)));
await (await openSession({ ...settings, browser, savedState: kept.states.at(-1) })).close();
