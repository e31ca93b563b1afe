// Gives every tool its rounds, in an order that rotates. A failed round is repeated once; a second failure ends the run.

import { progress } from '../common/figures.js';
import { round, ROUND_KINDS } from './work.js';

/** @typedef {import('./report.js').Column} Column */
/** @typedef {import('./sampling.js').Sample} Sample */
/** @typedef {{ tool: import('./driver.js').Tool, role: Column['role'] }} Entrant */

/** @type {(entrants: Entrant[], pages: import('./site.js').Pages, wanted: string[], rounds: number) => Promise<{ columns: Column[], repeated: string[] }>} */
export async function runRounds(entrants, pages, wanted, rounds) {
  /** @type {Column[]} */
  const columns = entrants.map(({ tool, role }) => ({ name: tool.name, role, samples: {} }));
  /** @type {string[]} */
  const repeated = [];

  for (const [at, { tool }] of entrants.entries()) {
    const server = wanted.includes('tool-list') ? await tool.serve?.() : undefined;
    if (server) columns[at].samples['tool-list'] = [{ value: NaN, read: [await server.list()] }];
    await server?.close();
    // A first start fills the caches.
    if (wanted.includes('start')) await round(tool, pages, [], () => {});
  }
  if (!ROUND_KINDS.some((kind) => wanted.includes(kind))) return { columns, repeated };

  for (let done = 0; done < rounds; done += 1) {
    for (const turn of entrants.keys()) {
      const at = (turn + done) % entrants.length;
      const { tool } = entrants[at];
      progress(`Round ${done + 1} of ${rounds}: ${tool.name}`);
      /** @type {[string, Sample][]} */
      const taken = [];
      const attempt = () => round(tool, pages, wanted, (row, sample) => void taken.push([row, sample]));
      await attempt().catch((error) => {
        progress(String(error));
        repeated.push(`${tool.name} failed in round ${done + 1}, which it then did again.`);
        taken.length = 0;
        return attempt();
      });
      for (const [row, sample] of taken) (columns[at].samples[row] ??= []).push(sample);
    }
  }
  return { columns, repeated };
}
