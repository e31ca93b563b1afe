// Compares browser_check_page with axe-core on AdminLTE's pages: what each finds, and how long it takes.
//
//   ./dev bench check-page [--differences] [--write]
//
// docs/debugging.md has the method. The exit code is 1 if a target is missed.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { outside } from '../tests/support/outside.js';
import { startSession } from '../tests/support/session.js';
import { folder, startSite } from '../tests/support/site.js';
import { tempFile } from '../tests/support/temp.js';
import { conditions, figure, median, progress, publish, table } from './common/figures.js';

/** @typedef {{ kind: string, box: number[], text: string }} Finding */

const NAMING = 'button-name link-name label select-name input-button-name input-image-alt image-alt aria-command-name aria-input-field-name aria-toggle-field-name';
const KINDS = { low_contrast: 'Contrast', no_name: 'Names' };
const ROUNDS = 3;

/** The pause lets the page's opening animations end. */
const LOAD_AXE = `new Promise((done) => document.head.append(Object.assign(document.createElement('script'), { src: '/axe.js', onload: () => setTimeout(done, 1000) })))`;
/** Runs in the page. Only the rules that both tools have are run, and only they are timed. */
const RUN_AXE = `(async () => {
  const began = performance.now();
  const result = await axe.run({ runOnly: ${JSON.stringify(['color-contrast', ...NAMING.split(' ')])}, iframes: false, elementRef: true, selectors: false, resultTypes: ['violations', 'incomplete'] });
  const ms = performance.now() - began;
  const list = (rules) => rules.flatMap((rule) => rule.nodes.filter((node) => node.element).map(({ element, html }) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { kind: rule.id === 'color-contrast' ? 'low_contrast' : 'no_name', box: [x + scrollX, y + scrollY, width, height], text: html.slice(0, 120) };
  }));
  await fetch('/result', { method: 'POST', body: JSON.stringify({ ms, found: list(result.violations), undecided: list(result.incomplete) }) });
})()`;

const { values: flags } = parseArgs({ options: { differences: { type: 'boolean' }, write: { type: 'boolean' } } });
const axe = join(process.env.TABWARDEN_PEERS ?? '', 'node_modules/axe-core');
const pages = outside('admin-lte');
const paths = ['index.html', 'index2.html', 'starter.html', ...readdirSync(join(pages, 'pages'), { recursive: true }).map((name) => `pages/${name}`)]
  .filter((path) => path.endsWith('.html') && !path.includes('print'))
  .sort();

const site = await startSite({ '/*': folder(pages), '/axe.js': readFileSync(join(axe, 'axe.min.js'), 'utf8'), '/result': '' });
const host = JSON.stringify(`127.0.0.1:${site.port}`);
const session = startSession(['--groups', 'all', '--policy', tempFile('policy.toml', `version = 1\nallow_hosts = [${host}]\nonly_hosts = [${host}]`)]);

/** Takes from `pool` the finding on the same element. @type {(pool: Finding[], finding: Finding) => boolean} */
function take(pool, { kind, box }) {
  const at = pool.findIndex((other) => other.kind === kind && other.box.every((value, nth) => Math.abs(value - box[nth]) < 1));
  return at >= 0 && pool.splice(at, 1).length > 0;
}

/** @type {Record<string, { both: number, onlyAxe: number, onlyOurs: number, undecided: number }>} */
const counts = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, { both: 0, onlyAxe: 0, onlyOurs: 0, undecided: 0 }]));
const totalMs = { ours: 0, axe: 0 };
for (const path of paths) {
  progress(path);
  await session.ok('browser_navigate', { url: site.url(`/${path}`) });
  await session.ok('browser_evaluate', { expression: LOAD_AXE });
  const rounds = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    const began = performance.now();
    /** @type {Finding[]} */
    const ours = (await session.ok('browser_check_page')).outcome.findings;
    const ms = performance.now() - began;
    await session.ok('browser_evaluate', { expression: RUN_AXE });
    rounds.push({ ours, ms, theirs: JSON.parse(site.hits('/result').at(-1).body) });
  }
  totalMs.ours += median(rounds.map(({ ms }) => ms));
  totalMs.axe += median(rounds.map(({ theirs }) => theirs.ms));
  const { ours, theirs } = rounds[ROUNDS - 1];
  /** @type {(finding: Finding, side: 'onlyAxe' | 'onlyOurs' | 'undecided') => void} */
  const differ = ({ kind, text }, side) => {
    counts[kind][side] += 1;
    if (flags.differences) progress(`  ${side} ${kind}: ${text.replace(/\s+/g, ' ')}`);
  };
  for (const finding of ours.map((each) => ({ ...each, kind: each.kind.replace('no_alt', 'no_name') })).filter(({ kind }) => kind in KINDS)) {
    if (take(theirs.found, finding)) counts[finding.kind].both += 1;
    else differ(finding, take(theirs.undecided, finding) ? 'undecided' : 'onlyOurs');
  }
  for (const finding of theirs.found) differ(finding, 'onlyAxe');
}
await Promise.all([session.close(), site.close()]);

const rows = Object.entries(KINDS).map(([kind, title]) => {
  const { both, onlyAxe, onlyOurs, undecided } = counts[kind];
  const share = both / (both + onlyAxe + onlyOurs);
  return { isMet: share >= 0.95, cells: [title, ...[both, onlyAxe, onlyOurs, undecided].map((each) => figure(each)), `${(100 * share).toFixed(1)}%`] };
});
const ratio = totalMs.ours / totalMs.axe;
const text = [
  table(['Findings', 'Both', 'Only axe-core', 'Only Tabwarden', 'Tabwarden, where axe-core is undecided', 'Agreement'], rows.map(({ cells }) => cells)),
  `Over ${paths.length} pages, \`browser_check_page\` took ${figure(totalMs.ours)} ms and axe-core ${figure(totalMs.axe)} ms: ${ratio.toFixed(2)} of its time.`,
  conditions('./dev bench check-page', [`axe-core ${JSON.parse(readFileSync(join(axe, 'package.json'), 'utf8')).version}`]),
].join('\n\n');
console.log(text);
if (flags.write) publish('check-page', text, 'debugging.md');
process.exitCode = ratio < 0.5 && rows.every(({ isMet }) => isMet) ? 0 : 1;
