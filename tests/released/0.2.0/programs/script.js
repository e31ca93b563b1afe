// Relies on the exit codes that 0.2.0 added: `node script.js BINARY BROWSER URL`. It throws on a surprise.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

const [binary, browser, url] = process.argv.slice(2);
const exitOf = (args, ...lines) => spawnSync(binary, args, { input: lines.map((line) => JSON.stringify(line)).join('\n') }).status;
const allow = ['--allow-host', new URL(url).host];

assert.equal(exitOf(['check', '--exit-code', ...allow], { url }), 0);
assert.equal(exitOf(['check', '--exit-code'], { url }), 3);

const run = ['run', '--stop-on-error', '--attach', browser];
const [open, click] = [{ name: 'browser_navigate', input: { url } }, (ref) => ({ name: 'browser_click', input: { ref } })];
assert.equal(exitOf(run, { name: 'browser_levitate' }), 1);
assert.equal(exitOf(run, open), 3);
assert.equal(exitOf([...run, ...allow], open, click('Rename'), click('Save')), 4);
