// The build under test, and what every system's build must answer as this machine's does.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { programIn } from '../edge/packages.js';
import { tabwarden } from '../support/index.js';

export const system = programIn('TABWARDEN_SYSTEM');
export const built = programIn('TABWARDEN_BUILT');

export const objdump = (...flags) => execFileSync('llvm-objdump', [...flags, built], { encoding: 'utf8', maxBuffer: 1 << 26 });

/** Each first group of a pattern in a text. */
export const allOf = (pattern, text) => [...text.matchAll(pattern)].map(([, found]) => found);

const QUESTIONS = [
  { url: 'https://example.com/' },
  { url: 'http://localhost/' },
  { action: 'click', element: { tag: 'button', names: ['Place order'] } },
];

/** `options` say how to run the build. */
export async function assertChecks(options) {
  const input = QUESTIONS.map((question) => JSON.stringify(question)).join('\n');
  const { code, stdout, stderr } = await tabwarden(['check', '--guards', 'all', '--exit-code'], { ...options, input });
  assert.equal(code, 3, stderr);
  assert.deepEqual(stdout.trim().split('\n').map((line) => JSON.parse(line).rules), [[], ['url.private-host'], ['submit.payment']]);
}
