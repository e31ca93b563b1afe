// Tabwarden's time, tokens and memory beside its peers', with raw CDP as the floor.
//
//   ./dev bench [--rounds N] [--decisions N] [--answers FILE] [--write]
//
// `--answers` saves what each tool answered, and `--write` puts the figures in docs/performance.md,
// which also has the method. A round that a tool fails is reported and repeated; a second failure ends the run.

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromeWith } from '../tests/support/chromium.js';
import { outside } from '../tests/support/outside.js';
import { conditions, count, DOCS, median, progress, publish, versionOf } from './common/figures.js';
import { decisionsPerSecond, handshakeMs, newSessionMs } from './speed/alone.js';
import { chart } from './speed/chart.js';
import { compareHosts } from './speed/hosts.js';
import { raw } from './speed/raw.js';
import { report } from './speed/report.js';
import { compareServed } from './speed/served.js';
import { startPages } from './speed/site.js';
import { agentBrowser, devtools, playwright, tabwarden } from './speed/tools.js';
import { round } from './speed/work.js';

/** @typedef {import('./speed/work.js').Sample} Sample */

const { values: flags } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    decisions: { type: 'string', default: '40000' },
    answers: { type: 'string' },
    write: { type: 'boolean' },
  },
});
const [rounds, decisions] = [count('rounds', flags.rounds), count('decisions', flags.decisions)];
const { TABWARDEN_PEERS: peers, TABWARDEN_NODE_JSPI: node, TABWARDEN_PYTHON: python } = process.env;
if (!peers || !node || !python) throw new Error('Run this as ./dev bench, which installs the peers, Node 26 and the Python packages.');

const chrome = chromeWith([
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-background-networking',
  '--disable-component-update',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
]);
const programs = { peers, node, chrome };
const pages = await startPages({ todos: outside('todomvc'), dashboard: outside('admin-lte'), huge: outside('python-doc') });
const tools = [tabwarden(programs, pages.allow), playwright(programs), devtools(programs), agentBrowser(programs), raw(programs)];

const entrants = tools.map((tool) => {
  /** @type {Record<string, Sample[]>} */
  const samples = {};
  /** @type {import('./speed/work.js').Keep} */
  const keep = (work, sample) => void (samples[work] ??= []).push(sample);
  return { tool, samples, keep };
});

progress('Tool lists, and a first start that fills the caches');
for (const { tool, keep } of entrants) {
  const server = await tool.serve?.();
  if (server) keep('list', { value: NaN, read: [await server.list()] });
  await server?.close();
  await round(tool, pages, () => {}, true);
}
/** @type {string[]} */
const repeated = [];
for (let done = 0; done < rounds; done += 1) {
  for (const at of entrants.keys()) {
    const { tool, keep } = entrants[(at + done) % entrants.length];
    progress(`Round ${done + 1} of ${rounds}: ${tool.name}`);
    /** @type {[string, Sample][]} */
    const taken = [];
    const attempt = () => round(tool, pages, (work, sample) => void taken.push([work, sample]));
    await attempt().catch((error) => {
      progress(String(error));
      repeated.push(`${tool.name} failed in round ${done + 1}, which it then did again.`);
      taken.length = 0;
      return attempt();
    });
    for (const [work, sample] of taken) keep(work, sample);
  }
}
progress('The other hosts');
const hosts = await compareHosts(pages, rounds);
progress('Playwright through browser serve');
const served = await compareServed(pages, rounds);
await pages.close();
progress('Tabwarden alone');
const alone = { handshakeMs: await handshakeMs(), decisions: await decisionsPerSecond(decisions), newSessionMs: newSessionMs() };

progress('Counting tokens');
const tokenizer = createRequire(join(peers, 'package.json'))('js-tiktoken').getEncoding('o200k_base');
/** @type {Map<Sample, number>} */
const counted = new Map();
/** @type {(sample: Sample) => number} */
function tokensOf(sample) {
  if (!counted.has(sample)) counted.set(sample, tokenizer.encode(sample.read?.join('\n') ?? '', [], []).length);
  return counted.get(sample) ?? NaN;
}
const [ours, ...others] = entrants.map(({ tool, samples }) => ({
  name: tool.name,
  /** @param {string} work */
  result: (work) => ({
    value: median(samples[work].map(({ value }) => value)),
    mean: samples[work].reduce((sum, { value }) => sum + value, 0) / samples[work].length,
    calls: samples[work][0].read?.length ?? NaN,
    get tokens() {
      return tokensOf(samples[work][0]);
    },
  }),
}));
const columns = { ours, peers: others.slice(0, -1), floor: others[others.length - 1] };

const versions = tools.flatMap(({ name, version }) => (version ? [`${name} ${version}`] : []));
const when = conditions(`./dev bench --rounds ${rounds}`, [...versions, `Node ${versionOf(node)}`]);
const text = [report(columns, alone), hosts, served, when, ...repeated].join('\n\n');
console.log(text);
if (flags.answers) {
  const firsts = entrants.flatMap(({ tool, samples }) =>
    Object.entries(samples).flatMap(([work, [{ read = [] }]]) => read.map((answer) => `=== ${tool.name}: ${work}\n${answer}\n`)),
  );
  writeFileSync(flags.answers, firsts.join(''));
}
if (flags.write) {
  writeFileSync(join(DOCS, 'performance.svg'), chart(columns));
  publish('speed', `![Median times of Tabwarden, its peers and raw CDP](performance.svg)\n\n${text}`);
}
