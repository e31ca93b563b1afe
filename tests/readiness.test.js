// `tabwarden doctor`, `providers` and `demo`.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { connectMcp, refOf, startFixture } from './support/index.js';
import { binary, tabwarden, tempDir, tempFile } from './support/index.js';

async function providers(flags, options) {
  const { stdout, stderr, code } = await tabwarden(['providers', '--json', ...flags], options);
  assert.equal(code, 0, stderr);
  return JSON.parse(stdout);
}

test('a visible browser is ready too', async () => {
  const { stdout } = await promisify(execFile)('xvfb-run', ['-a', binary, 'doctor', '--headed', '--json']);
  assert.equal(JSON.parse(stdout).state, 'ready');
});

test('the doctor proves each step, leaves nothing behind, and earns ready', async () => {
  const TMPDIR = tempDir();
  const { code, stdout } = await tabwarden(['doctor', '--json'], { env: { TMPDIR } });
  const report = JSON.parse(stdout);
  assert.deepEqual([report.state, code], ['ready', 0], stdout);
  assert.deepEqual(
    report.steps.filter((step) => step.ok).map((step) => step.name),
    ['connect', 'navigate', 'heading', 'press', 'ready', 'console', 'proof', 'shutdown', 'listener'],
  );
  assert.deepEqual(readdirSync(TMPDIR).filter((name) => name.startsWith('tabwarden')), []);
  assert.equal((await providers(['--tools', 'tabwarden'])).state, 'available');
  assert.equal((await providers(['--tools', 'tabwarden', '--readiness', '-'], { input: stdout })).state, 'ready');
});

test('without Chrome the doctor fails and says how to mend it', async () => {
  const { code, stdout } = await tabwarden(['doctor', '--chrome', '/no/such/chrome']);
  assert.equal(code, 1);
  assert.match(stdout, /FAIL +connect .*\/no\/such\/chrome[^]*tabwarden browser install[^]*unavailable/);
});

test('a browser that starts but cannot do the work is not ready', async () => {
  for (const [flags, failed] of [
    [['--chrome', tempFile('chrome', '#!/bin/sh\nexit 1\n', { mode: 0o755 })], 'connect'],
    [['--policy', tempFile('policy.toml', 'version = 1\nread_only = true\n')], 'press'],
  ]) {
    const { code, stdout } = await tabwarden(['doctor', '--json', ...flags]);
    const report = JSON.parse(stdout);
    assert.deepEqual([report.state, code], ['needs-user-action', 1], stdout);
    const step = report.steps.find((step) => !step.ok);
    assert.equal(step.name, failed);
    assert.ok(step.mend);
    const selection = await providers(['--tools', 'tabwarden', '--readiness', '-'], { input: stdout });
    assert.equal(selection.state, 'needs-user-action');
  }
});

test("another host's variables change nothing", async () => {
  const env = { CODEX_HOME: tempDir(), CODEX_SANDBOX: 'seatbelt', CLAUDECODE: '1' };
  const flags = ['--client', 'gemini-cli-mcp-client', '--tools', 'read_file,browser_agent'];
  const { host, provider, state } = await providers(flags, { env });
  assert.deepEqual([host, provider, state], ['gemini', 'gemini-browser-agent', 'available']);
  const unknown = await providers([], { env });
  assert.deepEqual([unknown.host, unknown.state], [null, 'unavailable']);
  assert.ok(unknown.hosts.some((known) => known.id === 'pi'));
});

test('over MCP, a provider goes from available to ready through the readiness fixture', async (t) => {
  const site = await startFixture('readiness');
  const agent = await connectMcp([...site.allow, '--groups', 'setup']);
  t.after(() => Promise.all([agent.close(), site.close()]));
  const facts = { client: 'pi', tools: (await agent.client.listTools()).tools.map((tool) => tool.name) };
  assert.match((await agent.ok('browser_providers', facts)).text, /available[^]*A\) [^]*B\) [^]*C\) [^]*D\) /);

  const page = await agent.ok('browser_navigate', { url: site.url });
  const pressed = await agent.ok('browser_click', { ref: refOf(page.text, 'button', site.button) });
  assert.ok(pressed.text.includes(site.expect), pressed.text);
  const readiness = JSON.stringify(await site.report());
  const { outcome } = await agent.ok('browser_providers', { ...facts, readiness, choice: 'A' });
  assert.deepEqual([outcome.state, outcome.step], ['ready', 'use']);
});

test('the demo shows one event, then a 503 and none, then a refusal', async () => {
  const { code, stdout, stderr } = await tabwarden(['demo'], { cwd: tempDir(), env: { TMPDIR: tempDir() } });
  assert.equal(code, 0, stdout + stderr);
  const records = stdout.split('\n').filter((line) => line.startsWith("Server's record"));
  assert.match(records[0], /1 POST \(200\), 1 event.*RV-RQ-42-0001/);
  assert.match(records[1], /1 POST \(503\), 0 events/);
  assert.match(records[2], /0 trials/);
  const [, report] = /\nReport: (.+)\n$/.exec(stdout);
  assert.match(readFileSync(report, 'utf8'), /Refused by submit\.trial/);
});
