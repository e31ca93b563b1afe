// Tabwarden's time, tokens and memory beside its peers', with raw CDP as the floor.
//
//   ./dev bench [--rounds N] [--only PATTERN] [--tools PATTERN] [--decisions N] [--answers FILE] [--write]
//
// `--only` chooses among the kinds of work, and `--tools` among the tools. `--answers` saves what each tool
// answered, and `--write` puts the figures of a full run in docs/performance.md, which also has the method.

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromeWith } from '../tests/support/chromium.js';
import { outside } from '../tests/support/outside.js';
import { conditions, count, DOCS, flagsGiven, matching, progress, publish, versionOf } from './common/figures.js';
import { ALONE_KINDS, measureAlone } from './speed/alone.js';
import { compareAudit } from './speed/audit.js';
import { chart } from './speed/chart.js';
import { compareHosts } from './speed/hosts.js';
import { raw } from './speed/raw.js';
import { report, typicalAnswers, valuesOf } from './speed/report.js';
import { runRounds } from './speed/rounds.js';
import { compareServed } from './speed/served.js';
import { startPages } from './speed/site.js';
import { agentBrowser, devtools, playwright, tabwarden } from './speed/tools.js';
import { ROUND_KINDS } from './speed/work.js';

const { values: flags, tokens } = parseArgs({
  tokens: true,
  options: {
    rounds: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    tools: { type: 'string', default: '' },
    decisions: { type: 'string', default: '40000' },
    answers: { type: 'string' },
    write: { type: 'boolean' },
  },
});
const [rounds, decisions] = [count('rounds', flags.rounds), count('decisions', flags.decisions)];
const wanted = matching('only', flags.only, [...ROUND_KINDS, 'tool-list', 'audit', ...ALONE_KINDS, 'hosts', 'served']);
if (flags.write && (flags.only || flags.tools)) throw new Error('--write replaces all the tables, so it takes neither --only nor --tools.');
const { TABWARDEN_PEERS: peers, TABWARDEN_NODE_JSPI: node, TABWARDEN_PYTHON: python } = process.env;
if (!peers || !node || !python) throw new Error('Run this as ./dev bench, which installs the peers, Node 26 and the Python packages.');

// Exiting runs the handlers that end the tools and remove their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

const chrome = chromeWith([
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-background-networking',
  '--disable-component-update',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]);
const programs = { peers, node, chrome };
const pages = await startPages({ todos: outside('todomvc'), dashboard: outside('admin-lte'), huge: outside('python-doc') });
/** @type {import('./speed/rounds.js').Entrant[]} */
const everyone = [
  { tool: tabwarden(programs, pages.allow), role: 'ours' },
  { tool: playwright(programs), role: 'peer' },
  { tool: devtools(programs), role: 'peer' },
  { tool: agentBrowser(programs), role: 'peer' },
  { tool: raw(programs), role: 'floor' },
];
const names = matching('tools', flags.tools, everyone.map(({ tool }) => tool.name));
const entrants = everyone.filter(({ tool }) => names.includes(tool.name));
const { columns, repeated } = await runRounds(entrants, pages, wanted, rounds);

const ours = columns.find(({ role }) => role === 'ours');
/** Tabwarden's own comparisons. @type {(kind: string, measure: () => Promise<string>) => Promise<string[]>} */
async function ifWanted(kind, measure) {
  if (!ours || !wanted.includes(kind)) return [];
  progress(`Tabwarden alone: ${kind}`);
  return [await measure()];
}
const ownTables = [
  ...(await ifWanted('audit', () => compareAudit(programs, pages, rounds))),
  ...(ours ? await measureAlone(wanted, decisions, valuesOf(ours, 'sandbox-bound')) : []),
  ...(await ifWanted('hosts', () => compareHosts(pages, rounds))),
  ...(await ifWanted('served', () => compareServed(pages, rounds))),
];
await pages.close();

progress('Counting tokens');
const tokenizer = createRequire(join(peers, 'package.json'))('js-tiktoken').getEncoding('o200k_base');
const tables = report(columns, (answer) => tokenizer.encode(answer, [], []).length);
const versions = entrants.flatMap(({ tool: { name, version } }) => (version ? [`${name} ${version}`] : []));
const choices = flagsGiven(tokens, ['rounds', 'answers', 'write']);
const text = [
  'A figure such as 16 (14–19) is a median with its first and third quartiles, so half of the samples lay in that span.',
  ...tables,
  ...ownTables,
  conditions([`./dev bench --rounds ${rounds}`, ...choices].join(' '), [...versions, `Node ${versionOf(node)}`]),
  ...repeated,
].join('\n\n');
console.log(text);

if (flags.answers) {
  const answers = columns.flatMap((column) =>
    Object.keys(column.samples).flatMap((row) => (typicalAnswers(column, row) ?? []).map((answer) => `=== ${column.name}: ${row}\n${answer}\n`)),
  );
  writeFileSync(flags.answers, answers.join(''));
}
if (flags.write) {
  writeFileSync(join(DOCS, 'performance.svg'), chart(columns));
  publish('speed', `![Median times of Tabwarden, its peers and raw CDP](performance.svg)\n\n${text}`);
}
