// @ts-nocheck
// Reads, checks and forges audit packs.

import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tabwarden, tempDir } from './index.js';

export const audit = (...args) => tabwarden(['audit', ...args], { env: { TABWARDEN_CHROME: '/no/browser' } });
export const linesOf = (pack) => readFileSync(join(pack, 'records.jsonl'), 'utf8').split('\n').slice(0, -1);
export const recordsOf = (pack) => linesOf(pack).map((line) => JSON.parse(line));
export const writeLines = (pack, lines) => writeFileSync(join(pack, 'records.jsonl'), `${lines.join('\n')}\n`);
export const sha256 = (data) => createHash('sha256').update(data).digest('hex');

export function copyOf(pack) {
  const copy = tempDir();
  cpSync(pack, copy, { recursive: true });
  return copy;
}

export async function succeeds(...args) {
  const { code, stdout, stderr } = await audit(...args);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

export async function summary(...folders) {
  const [names, ...rows] = (await succeeds('summary', ...folders)).trim().split('\n').map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at]])));
}

/**
 * A copy of a pack as a forger would write it, with a new chain and manifest. It follows `docs/audit.md` alone.
 * `change` edits the records in place, or returns others.
 */
export function forge(pack, change) {
  const [copy, records] = [copyOf(pack), recordsOf(pack)];
  let hash = '';
  const lines = (change(records) ?? records).map(({ at, kind, data, files }, index) => {
    const hashed = JSON.stringify({ seq: index + 1, at, kind, data, files }).slice(0, -1);
    hash = sha256(hash + hashed);
    return `${hashed},"hash":"${hash}"}`;
  });
  writeLines(copy, lines);
  const manifest = join(copy, 'manifest.sha256');
  writeFileSync(manifest, sha256(`${lines.join('\n')}\n`) + readFileSync(manifest, 'utf8').slice(64));
  return copy;
}

/** The pack holds none of these texts, and still replays. */
export async function assertKeptFrom(pack, secrets) {
  const records = readFileSync(join(pack, 'records.jsonl'), 'utf8');
  for (const secret of secrets) assert.ok(!records.includes(secret), records.substr(records.indexOf(secret) - 300, 400));
  await succeeds('replay', pack);
}
