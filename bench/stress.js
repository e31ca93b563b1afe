// Endurance: a long session, injected faults, very large pages and the stated limits.
//
//   ./dev stress [calls] [faults] [pages] [limits] [--calls N] [--faults N] [--size PERCENT] [--only PATTERN] [--unguarded] [--write]
//
// With no part named, all run. `--only` chooses among the kinds of fault and of page. `--unguarded` injects the
// faults with the guards off, which shows that the check of retries can fail. `--write` puts each part's figures in
// docs/performance.md, which also has the method. The exit code is 1 if anything fell short.

import { parseArgs } from 'node:util';
import { conditions, count, flagsGiven, progress, publish } from './common/figures.js';
import { longSession } from './stress/calls.js';
import { injectFaults } from './stress/faults.js';
import { statedLimits } from './stress/limits.js';
import { largePages } from './stress/pages.js';

/** @typedef {{ text: string, problems: string[] }} Findings */

const { values: flags, positionals, tokens } = parseArgs({
  tokens: true,
  allowPositionals: true,
  options: {
    calls: { type: 'string', default: '10000' },
    faults: { type: 'string', default: '200' },
    size: { type: 'string', default: '100' },
    only: { type: 'string', default: '' },
    unguarded: { type: 'boolean' },
    write: { type: 'boolean' },
  },
});
const [calls, faults, size] = [count('calls', flags.calls), count('faults', flags.faults), count('size', flags.size)];
if (flags.unguarded && flags.write) throw new Error('The published figures are with the guards on, so --write does not go with --unguarded.');
const scaling = flagsGiven(tokens, ['write']);

/** @type {Record<string, () => Promise<Findings>>} */
const PARTS = {
  limits: statedLimits,
  faults: () => injectFaults(faults, flags.only, !flags.unguarded),
  pages: () => largePages(size, flags.only),
  calls: () => longSession(calls),
};
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Name some of: ${Object.keys(PARTS).join(', ')}.`);

// Exiting runs the handlers that end the sessions and remove their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

for (const name of positionals.length ? positionals : Object.keys(PARTS)) {
  progress(`Part: ${name}`);
  const { text, problems } = await PARTS[name]();
  const figures = `${text}\n\n${conditions(['./dev stress', name, ...scaling].join(' '))}`;
  console.log(`${figures}\n`);
  for (const problem of new Set(problems)) console.log(`FAILED ${problem}\n`);
  if (problems.length) process.exitCode = 1;
  if (flags.write) publish(name, figures);
}
