// How many MiniWoB++ tasks scripted solvers finish with nothing but the tools and their answers.
//
//   ./dev bench miniwob [--guards NAMES] [--verbose] [TASK...]
//
// A task counts if its own reward is 1 for each of five seeds. It fails below the figure in docs/pages.md.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { outside } from '../tests/support/outside.js';
import { until } from '../tests/support/process.js';
import { startSession } from '../tests/support/session.js';
import { DOCS } from './common/figures.js';
import { Agent } from './miniwob/agent.js';
import { CLICKING } from './miniwob/clicking.js';
import { startTasks } from './miniwob/site.js';
import { TYPING } from './miniwob/typing.js';
import { WIDGETS } from './miniwob/widgets.js';

const SEEDS = [1, 2, 3, 4, 5];
const PUBLISHED = Number(/^(\d+) of the \d+ tasks that have a solver/m.exec(readFileSync(join(DOCS, 'pages.md'), 'utf8'))?.[1]);
const REWARD_MS = 3000;
const SOLVERS = { ...CLICKING, ...TYPING, ...WIDGETS };

const { values, positionals } = parseArgs({
  options: { guards: { type: 'string', default: 'off' }, verbose: { type: 'boolean' } },
  allowPositionals: true,
});
const tasks = positionals.length > 0 ? positionals : Object.keys(SOLVERS).sort();
const unknown = tasks.filter((task) => !SOLVERS[task]);
if (unknown.length > 0) throw new Error(`There is no solver for ${unknown.join(', ')}.`);

const site = await startTasks(outside('miniwob'));
const session = startSession([...site.allow, '--guards', String(values.guards)]);

/**
 * Resolves to why an episode failed, or to nothing.
 * @type {(task: string, seed: number) => Promise<string | undefined>}
 */
async function play(task, seed) {
  const agent = new Agent(session);
  try {
    await agent.start(site.url(task, seed));
    await SOLVERS[task](agent);
    await until(() => site.reward(task, seed) !== undefined, 'a reward', REWARD_MS);
    if (site.reward(task, seed) === 1) return undefined;
    throw new Error(`reward ${site.reward(task, seed)}`);
  } catch (error) {
    const transcript = values.verbose ? `\n${agent.transcript.join('\n')}` : '';
    return `seed ${seed}: ${String(error).split('\n')[0]}${transcript}`;
  }
}

let solved = 0;
for (const task of tasks) {
  const failures = [];
  for (const seed of SEEDS) failures.push(...[await play(task, seed)].filter(Boolean));
  if (failures.length === 0) solved += 1;
  console.log(`${task}: ${SEEDS.length - failures.length} of ${SEEDS.length}`);
  for (const failure of failures) console.log(`  ${failure}`);
}
await Promise.all([session.close(), site.close()]);
console.log(`${solved} of ${tasks.length} tasks solved on every seed.`);
process.exitCode = solved >= Math.min(PUBLISHED, tasks.length) ? 0 : 1;
