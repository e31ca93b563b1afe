// @ts-nocheck
// The sites that `tabwarden fixture` serves.

import { binary } from './binary.js';
import { lineReader, start } from './process.js';

/**
 * Starts `tabwarden fixture NAME FLAGS`, where NAME is `queue` or `readiness`. The result has what the
 * command printed (`url`, `state_url`, ...) and `allow`, the flags that let a browser reach the site
 * but not its true state.
 */
export async function startFixture(name, flags = []) {
  const running = start(binary, ['fixture', name, ...flags]);
  const nextLine = lineReader(running);
  const addresses = JSON.parse(await nextLine());
  const ask = async (path, method) => {
    const response = await fetch(new URL(path, addresses.state_url), { method });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  };
  return {
    ...addresses,
    allow: ['--allow-host', new URL(addresses.url).host],
    /** The queue's true state: `{ mode, status, events, receipt, posts, answers, decoy_events, trials }`. */
    state: () => ask('/state', 'GET'),
    /** Empties the queue's record and sets its mode. */
    reset: (mode = 'normal') => ask(`/reset?mode=${mode}`, 'POST'),
    /** Sets the queue's mode and keeps its record. */
    setMode: (mode) => ask(`/mode?mode=${mode}`, 'POST'),
    /** The readiness run's report, once it is over. */
    report: async () => JSON.parse(await nextLine()),
    ended: running.ended,
    close() {
      running.child.kill();
      return running.ended;
    },
  };
}
