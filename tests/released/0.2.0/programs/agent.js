// Uses what 0.2.0 added to the npm package: `node agent.js BINARY BROWSER URL FOLDER`. It throws on a surprise.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSession, pruneScreenshots } from 'tabwarden';
import { TabwardenToolset } from 'tabwarden/anthropic';
import { loadPolicy } from 'tabwarden/policy';

const [binary, browser, url, folder] = process.argv.slice(2);
const settings = { guards: 'strict', allowHosts: [new URL(url).host] };
assert.deepEqual(loadPolicy(settings).decide({ action: 'click', element: { tag: 'button', names: ['Delete project'], url } }).rules, ['destructive.delete']);

const [audit, auditKey, publicFile] = ['pack', 'key.pem', 'key.pub'].map((name) => join(folder, name));
const { privateKey, publicKey } = generateKeyPairSync('ed25519');
writeFileSync(auditKey, privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600 });
writeFileSync(publicFile, publicKey.export({ type: 'spki', format: 'pem' }));

const session = await openSession({ ...settings, browser, browserHeaders: { 'x-team': 'desk' }, audit, auditKey });
const use = (id, name, input) => ({ type: 'tool_use', id, name, input });
const turn = await session.runTurnWithOutcomes([use('a', 'browser_navigate', { url }), use('b', 'browser_click', { ref: 'Save' })]);
assert.deepEqual([turn.results.map((result) => result.tool_use_id), turn.calls.map((call) => call.id), turn.outcome.status], [['a', 'b'], ['a', 'b'], 'ok']);
assert.deepEqual(turn.calls[1].outcome.receipt.writes.map((write) => [typeof write.id, write.by, write.result]), [['number', 'action', 'accepted']]);
const [renamed] = (await session.run('browser_click', { ref: 'Rename' })).outcome.receipt.writes;
assert.deepEqual([renamed.status, renamed.result, renamed.cause_code], [200, 'rejected', 'body_error']);
assert.match(renamed.excerpt, /Name is reserved/);
assert.deepEqual((await session.run('browser_click', { ref: 'Delete project' })).outcome.rules, ['destructive.delete']);
await session.close();
execFileSync(binary, ['audit', 'verify', audit, '--key', publicFile]);

const computer = await openSession({ ...settings, browser, tools: 'openai-computer' });
await computer.run('navigate', { url });
const [seen] = await computer.runTurn([{ type: 'computer_call', call_id: 'c', actions: [{ type: 'screenshot' }] }]);
assert.deepEqual([seen.type, seen.call_id], ['computer_call_output', 'c']);
assert.deepEqual(await pruneScreenshots([seen], { thinking: 'drop_block' }), [seen]);
await computer.close();

const toolset = await TabwardenToolset.open({ ...settings, browser });
assert.ok((await toolset.session.tools()).some((tool) => tool.name === 'left_click'));
await toolset.close();
