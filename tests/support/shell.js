// @ts-nocheck
// The shell commands, with background sessions that no other test or user shares.

import { tabwarden } from './binary.js';
import { tempDir } from './temp.js';

/** `run(...words)` is `tabwarden WORDS`, and `close()` stops every session that it started. */
export function startShell() {
  const env = { XDG_RUNTIME_DIR: tempDir(), TMPDIR: tempDir(), TABWARDEN_SESSION: undefined };
  const run = (...words) => tabwarden(words, { env });
  return {
    env,
    run,
    async close() {
      const { stdout } = await run('session', 'list');
      for (const [name] of stdout.matchAll(/^\S+/gm)) await run('session', 'stop', '--session', name);
    },
  };
}
