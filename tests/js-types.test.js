// The npm package's types: fresh from the schema, and no stricter than those of any release.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { folderOf, laterReleases, releases } from './released/releases.js';
import { root, tempDir } from './support/index.js';

/** This compiles against the types of 0.1.0. Never change it. Each later release has its own `programs/types.mts`. */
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

const MISTAKES = `
import { openSession } from 'tabwarden';

const session = await openSession();
const { receipt } = (await session.run('browser_click')).outcome;
// @ts-expect-error No write has this result.
if (receipt?.writes[0].result === 'failed') console.log(receipt);
// @ts-expect-error A dialog has no such member.
receipt?.dialogs?.[0].text;
// @ts-expect-error Only a vendor's vocabulary has other results than Anthropic's.
(await session.runTurn([]))[0].call_id;
`;

function assertPasses(args, cwd) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

test('the outcome types are those of the schema', () => assertPasses(['host/js/generate-types.js', '--check'], root));

test('TypeScript of each release still compiles, and mistakes do not', () => {
  const cwd = tempDir();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(join(root, 'host/js'), join(cwd, 'node_modules/tabwarden'));
  writeFileSync(join(cwd, '0.1.0.mts'), RELEASED);
  writeFileSync(join(cwd, 'mistakes.mts'), MISTAKES);
  for (const release of laterReleases) copyFileSync(join(folderOf(release), 'programs/types.mts'), join(cwd, `${release}.mts`));
  const files = [...releases, 'mistakes'].map((name) => `${name}.mts`);
  assertPasses([join(root, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', ...files], cwd);
});
