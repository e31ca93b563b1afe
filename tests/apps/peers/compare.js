// Runs the two comparisons with the peers, and prints or publishes their tables.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { conditions, count, progress, publish } from '../../../bench/common/figures.js';
import { chromeWith } from '../../support/chromium.js';
import { install } from '../harness/install.js';
import { serve } from '../harness/serve.js';
import { agentBrowser } from './agent-browser.js';
import { devtools } from './devtools.js';
import { playJobWith } from './jobs.js';
import { playwright } from './playwright.js';
import { playRefusalWith } from './refusals.js';
import { jobTable, labelOf, refusalTables } from './report.js';

/** Three that render on the server, and two that change the page in place. */
const APPS = ['trac', 'roundup', 'oscar', 'nextjs', 'react-router'];
const MARKS = ['stale', 'early', 'within', 'judged'];

/** The same browser for all, which can reach only loopback. */
const confinedChrome = () =>
  chromeWith([
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--disable-background-networking',
    '--disable-component-update',
    ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
  ]);

function transcribe(folder, names, calls) {
  const entry = (call) => `> ${call.name} ${JSON.stringify(call.input)} (${[`${Math.round(call.ms)} ms`, ...MARKS.filter((mark) => call[mark])].join(', ')})\n${call.text}\n`;
  const [app, ...rest] = names.map((name) => name.replace(/\W+/g, '-'));
  mkdirSync(join(folder, app), { recursive: true });
  writeFileSync(join(folder, app, `${rest.join('.')}.txt`), calls.map(entry).join('\n'));
}

async function playJobs(app, site, tools, { rounds, transcripts }) {
  const results = [];
  for (let round = 0; round < rounds; round++) {
    for (const tool of tools) {
      await site.reset();
      const result = await playJobWith(tool, app, site);
      progress(`  ${labelOf(tool)}: ${result.fault?.slice(0, 300) ?? `done in ${Math.round(result.ms)} ms, ${result.count} calls, ${result.tokens} tokens`}`);
      if (transcripts) transcribe(transcripts, [app.name, 'job', labelOf(tool), String(round + 1)], result.calls);
      results.push({ app, tool, ...result });
    }
  }
  return results;
}

async function playRefusals(app, site, tools, { only, transcripts }) {
  const { cases } = await import(`../${app.name}/cases.js`);
  const results = [];
  for (const tool of tools) {
    await site.reset();
    for (const each of cases(site).filter(({ name, refusal }) => refusal && RegExp(only ?? '', 'i').test(name))) {
      const result = await playRefusalWith(tool, app, site, each);
      progress(`  ${tool.name}, ${each.name}: ${result.fault?.slice(0, 300) ?? `${result.learnt}, ${result.tokens} tokens`}`);
      if (transcripts) transcribe(transcripts, [app.name, each.name, tool.name], result.calls);
      results.push({ app, tool, name: each.name, ...result });
      // A server can hold its database locked after a fault, so `tidy` would hang.
      if (each.tidy) await site.reset();
    }
  }
  return results;
}

/** `flags` are those of `run.js`. `peers` is the folder that holds the peers, and `node` runs them. */
export async function compareWithPeers(names, flags, { peers, node }) {
  if (!peers || !node) throw new Error('Run this through ./dev apps, which installs the peers.');
  if (names.some((name) => !APPS.includes(name))) throw new Error(`--peers takes some of: ${APPS.join(', ')}.`);
  if (flags.write && (names.length > 0 || flags.tools || flags.only)) throw new Error('--write publishes whole tables, so it takes no names, --tools or --only.');
  const rounds = count('rounds', flags.rounds ?? '1');
  const programs = { peers, node, chrome: confinedChrome() };
  const tabwarden = { name: 'Tabwarden', flags: ['--chrome', programs.chrome] };
  const chosen = (others) => [tabwarden, ...others].filter((tool) => RegExp(flags.tools ?? '', 'i').test(labelOf(tool)));
  const quickest = chosen([playwright(programs), playwright(programs, { searches: true }), devtools(programs), agentBrowser(programs)]);
  // Time does not count for a refusal, so each tool waits for the page.
  const patient = chosen([playwright(programs, { settles: true }), devtools(programs), agentBrowser(programs, { settles: true })]);
  if (quickest.length === 0) throw new Error(`No tool's name matches "${flags.tools}".`);

  const [jobs, refusals] = [[], []];
  for (const name of names.length > 0 ? names : APPS) {
    const app = { name, ...(await import(`../${name}/app.js`)) };
    progress(app.title);
    const site = await serve(app, await install(app));
    try {
      if (flags.jobs || !flags.refusals) jobs.push(...(await playJobs(app, site, quickest, { ...flags, rounds })));
      if (flags.refusals || !flags.jobs) refusals.push(...(await playRefusals(app, site, patient, flags)));
    } finally {
      await site.close();
    }
  }

  const versions = [...new Set(quickest.filter(({ version }) => version).map(({ name, version }) => `${name} ${version}`))];
  function show(tables, more, marker, page) {
    const figures = `${tables}\n\n${conditions(['./dev apps', ...names, '--peers', more].join(' '), versions)}`;
    console.log(figures);
    if (flags.write) publish(marker, figures, page);
  }
  if (refusals.length > 0) show(refusalTables(refusals), '--refusals', 'peer-refusals', 'receipts.md');
  if (jobs.length > 0) show(jobTable(jobs), `--jobs --rounds ${rounds}`, 'peer-jobs', 'performance.md');
  if ([...jobs, ...refusals].some(({ fault }) => fault)) process.exitCode = 1;
}
