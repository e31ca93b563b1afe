// Uses `browser serve` as 0.2.0 offered it, by its routes and from Playwright: `node served.js BINARY BROWSER URL FOLDER`.
// It throws on a surprise.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

const [binary, , url, folder] = process.argv.slice(2);
const receipts = join(folder, 'receipts.jsonl');
const flags = ['--port', '0', '--guards', 'strict', '--allow-host', new URL(url).host, '--receipts', receipts];
const server = spawn(binary, ['browser', 'serve', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
process.on('exit', () => server.kill());
const [address] = await once(createInterface({ input: server.stdout }), 'line');

const route = (path, method = 'GET') => fetch(new URL(path, address), { method });
const read = async (path, method) => (await route(path, method)).json();
assert.match((await read('/json/version')).webSocketDebuggerUrl, /^ws:.*\/devtools\/browser/);
const tab = await read('/json/new?about:blank', 'PUT');
assert.ok(tab.webSocketDebuggerUrl.endsWith(`/devtools/page/${tab.id}`));
for (const list of ['/json', '/json/list']) assert.ok((await read(list)).some(({ id, type }) => id === tab.id && type === 'page'));
for (const verb of ['activate', 'close']) assert.equal((await route(`/json/${verb}/${tab.id}`)).status, 200);

const browser = await chromium.connectOverCDP(address);
const page = await browser.newPage();
await page.goto(url);
const press = (name) => page.getByRole('button', { name }).click();

// Users copy `examples/playwright/receipts.js`, which sends this command before and after a step.
const session = await page.context().newCDPSession(page);
const receipt = () => session.send('Tabwarden.receipt');
await receipt();
await press('Save');
const saved = await receipt();
assert.deepEqual([saved.writes.map((write) => write.result), saved.failures], [['accepted'], []]);
await press('Rename');
assert.match((await receipt()).failures.join(), /rename/);
await assert.rejects(press('Delete project'), /destructive\.delete/);

await browser.close();
server.kill();
await once(server, 'exit');
const outcomes = readFileSync(receipts, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
assert.deepEqual(outcomes.flatMap((outcome) => outcome.receipt?.writes ?? []).map((write) => write.result), ['accepted', 'rejected']);
assert.deepEqual(outcomes.find((outcome) => outcome.status === 'refused').rules, ['destructive.delete']);
