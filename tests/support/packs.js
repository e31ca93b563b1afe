// @ts-nocheck
// Checks on an audit pack.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tabwarden } from './binary.js';

/** The pack holds none of these texts, and still replays. */
export async function assertKeptFrom(pack, secrets) {
  const records = readFileSync(join(pack, 'records.jsonl'), 'utf8');
  for (const secret of secrets) assert.ok(!records.includes(secret), records.substr(records.indexOf(secret) - 300, 400));
  const { code, stdout, stderr } = await tabwarden(['audit', 'replay', pack]);
  assert.equal(code, 0, stdout + stderr);
}
