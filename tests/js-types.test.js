// The npm package's types: fresh from the schema, and no stricter than those of 0.1.0.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root, tempDir } from './support/index.js';

/** This compiles against the types of 0.1.0. Never change it. */
const RELEASED = `
import { formatResult, openSession } from 'tabwarden';
import type { Answer, Outcome, Session, SessionOptions, Socket, Write } from 'tabwarden';
import { loadPolicy, type Decision } from 'tabwarden/policy';

declare const socket: Socket;
const options: SessionOptions = { browser: async () => socket, guards: 'all' };
const session: Session = await openSession(options);
const { outcome } = await session.run('browser_click', { ref: 'e1' });
const [code, rules, artifact]: [string | undefined, string[] | undefined, string | undefined] = [outcome.code, outcome.rules, outcome.artifact];
if (outcome.receipt !== undefined) {
  for (const write of outcome.receipt.writes) {
    const status: number | undefined = write.status;
    if (write.cause_code === 'a_later_code') console.log(write.later, outcome.receipt.later, outcome.value);
  }
  const members: Record<string, unknown> = outcome.receipt;
  const went = outcome.receipt.navigation as { url: string } | undefined;
}

interface Noted extends Outcome { note: string }
const write: Write = { method: 'POST', url: '/', result: 'accepted', cause_code: String(1), mine: 1 };
const answer: Answer = { text: '', images: [], outcome: { status: 'ok', receipt: { writes: [write], mine: 1 } } };
const mock: Session = { tools: async () => [], run: async () => answer, runTurn: async () => [], close: async () => {} };
await formatResult('openai', { name: 'a', id: 'b' }, answer);
const id: string = (await session.runTurn([]))[0].tool_use_id;
const decision: Decision = loadPolicy().decide({ url: 'https://example.com/' });
`;

const TODAY = `
import { openSession, pruneScreenshots, type Cause, type Receipt } from 'tabwarden';

const session = await openSession({ browser: { fetch }, ruleModules: {} });
const { calls } = await session.runTurnWithOutcomes([]);
const receipt: Receipt | undefined = calls[0].outcome.receipt;
const title: string | undefined = receipt?.navigation?.title;
const cause: Cause | undefined = receipt?.writes[0].cause_code;
const excerpt: string | undefined = receipt?.writes[0].excerpt;
// @ts-expect-error No write has this result.
if (receipt?.writes[0].result === 'failed') console.log(calls[0].id);
// @ts-expect-error A dialog has no such member.
receipt?.dialogs?.[0].text;
// @ts-expect-error Only a vendor's vocabulary has other results than Anthropic's.
(await session.runTurn([]))[0].call_id;
const computer = await openSession({ tools: 'openai-computer', audit: 'runs', auditKey: 'key.pem' });
const items: { type: 'computer_call_output' }[] = await computer.runTurn([]);
await pruneScreenshots(items, { thinking: 'drop_block' });
`;

function assertPasses(args, cwd) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

test('the outcome types are those of the schema', () => assertPasses(['host/js/generate-types.js', '--check'], root));

test('TypeScript of 0.1.0 still compiles, and receipts are typed', () => {
  const cwd = tempDir();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(root, 'host/js'), join(cwd, 'node_modules/tabwarden'));
  writeFileSync(join(cwd, 'released.mts'), RELEASED);
  writeFileSync(join(cwd, 'today.mts'), TODAY);
  assertPasses([join(root, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'released.mts', 'today.mts'], cwd);
});
