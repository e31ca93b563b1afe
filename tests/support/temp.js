// @ts-nocheck
// Temporary folders, removed when the test file ends.

import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const made = [];
process.on('exit', () => made.forEach((path) => rmSync(path, { recursive: true, force: true, maxRetries: 5 })));

export function tempDir() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'tw-test-')));
  made.push(path);
  return path;
}

/** Writes a file, such as a policy, in a folder of its own and returns its path. */
export function tempFile(name, content, options) {
  const path = join(tempDir(), name);
  writeFileSync(path, content, options);
  return path;
}
