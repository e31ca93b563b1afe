// Plays jobs, and stored and refused writes, on real applications, and judges each by the application's own data.
//
//   ./dev apps [NAME...] [--only PATTERN] [--transcripts DIR] [--write]
//   ./dev apps [NAME...] --jobs [--guards NAME] [--against BINARY]
//   ./dev apps [NAME...] --planted [--only PATTERN] [--modes off,strict,learnt,rules]
//   ./dev apps [NAME...] --peers [--jobs | --refusals] [--tools PATTERN] [--rounds N] [--only PATTERN] [--transcripts DIR] [--write]
//   ./dev apps NAME --serve
//
// README.md beside this file says how to add an application. The exit code is 1 if any answer was wrong or an aim was missed.

import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { conditions, progress, publish, versionOf } from '../../bench/common/figures.js';
import { hunt, huntSummary } from './harness/hunt.js';
import { install } from './harness/install.js';
import { jobSummary, playJob } from './harness/jobs.js';
import { playMatrix } from './harness/matrix.js';
import { MODES, playPlanted } from './harness/planted.js';
import { missedAims, plantedSummary } from './harness/planted-report.js';
import { play } from './harness/play.js';
import { faultsOf, summary } from './harness/report.js';
import { serve } from './harness/serve.js';
import { compareWithPeers } from './peers/compare.js';

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ only: text, transcripts: text, against: text, guards: text, modes: text, tools: text, rounds: text },
    ...{ jobs: flag, planted: flag, peers: flag, refusals: flag, serve: flag, write: flag },
  },
});
const here = fileURLToPath(new URL('.', import.meta.url));
const known = readdirSync(here).filter((name) => existsSync(`${here}${name}/app.js`));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no application "${unknown}". Name some of: ${known.join(', ')}.`);
const modes = flags.modes?.split(',') ?? MODES;
if (modes.some((mode) => !MODES.includes(mode))) throw new Error(`--modes takes some of: ${MODES.join(',')}.`);
if (flags.guards && !flags.jobs) throw new Error('--guards goes with --jobs.');
if ((flags.tools || flags.rounds || flags.refusals) && !flags.peers) throw new Error('--tools, --rounds and --refusals go with --peers.');

// Exiting runs the handlers that end the servers and remove their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

if (flags.peers) {
  // `./dev` installs the peers and their Node because this file names them.
  await compareWithPeers(positionals, flags, { peers: process.env.TABWARDEN_PEERS, node: process.env.TABWARDEN_NODE_JSPI });
  process.exit();
}

const only = new RegExp(flags.only ?? '', 'i');
const plays = (part) => (flags.jobs || flags.planted ? flags[part] : true);
const guards = flags.guards ? ['--guards', flags.guards] : [];
const [played, matrices, jobs, hunts, planted] = [[], [], [], [], []];

function report(name, faults, told) {
  progress(`  ${faults.length ? 'WRONG' : 'right'}  ${name}: ${[told, ...faults].filter(Boolean).join('; ')}`);
  if (faults.length) process.exitCode = 1;
}

/** Each use gets fresh data. */
async function served(app, use) {
  const site = await serve(app, await install(app));
  return use(site).finally(site.close);
}

async function runJob(app) {
  const { transcripts, against } = flags;
  const now = await served(app, (site) => playJob(app, site, { transcripts, flags: guards }));
  report(now.name, now.faults, `${now.steps.length} steps`);
  const earlier = against && (await served(app, (site) => playJob(app, site, { transcripts, earlier: against })));
  for (const { name, fault } of earlier?.steps ?? []) if (fault) progress(`    the earlier release fails at ${name}: ${fault.split('\n')[0]}`);
  jobs.push({ title: app.title, now, earlier });
}

async function runMatrix(app, site) {
  const { figures, isRight } = await playMatrix(app, site, (await import(`./${app.name}/widgets.js`)).widgets, only, flags.transcripts);
  if (!isRight) process.exitCode = 1;
  matrices.push(figures);
}

async function runCases(app, site) {
  const { cases } = await import(`./${app.name}/cases.js`);
  const results = [];
  for (const each of cases(site).filter((each) => only.test(each.name))) {
    const result = await play(app, site, each, flags.transcripts);
    report(each.name, faultsOf(result), result.told);
    results.push(result);
  }
  played.push({ title: app.title, results });
}

async function runHunts(app) {
  const { bugs } = await import(`./${app.name}/bugs.js`);
  for (const variant of app.variants) {
    const wanted = (site) => bugs(site, variant).filter(({ name }) => only.test(`${variant.name}: ${name}`));
    const results = await served({ ...app, start: (site) => app.start(site, variant) }, (site) => hunt(site, wanted(site), flags.transcripts));
    for (const { name, faults } of results) report(`${variant.name}: ${name}`, faults, 'looked for');
    hunts.push({ title: `${app.title}, ${variant.name}`, results });
  }
}

for (const name of positionals.length ? positionals : known) {
  const app = { name, ...(await import(`./${name}/app.js`)) };
  const has = (file) => existsSync(`${here}${name}/${file}`);
  if (flags.planted && !flags.jobs && !has('planted.js')) continue;
  progress(app.title);
  if (flags.serve) {
    await served(app, (site) => new Promise(() => console.log(`${site.url('/')}\nTabwarden's flags: --policy ${site.policy}`)));
  }
  if (has('job.js') && plays('jobs') && !flags.only) await runJob(app);
  if (has('widgets.js') && plays('widgets')) await served(app, (site) => runMatrix(app, site));
  if (has('bugs.js') && plays('bugs')) await runHunts(app);
  if (has('cases.js') && plays('cases')) await served(app, (site) => runCases(app, site));
  if (has('planted.js') && plays('planted')) planted.push(await playPlanted(app, await install(app), { modes, only, transcripts: flags.transcripts }));
}

function show(tables, marker, page, more = []) {
  const figures = [...tables, conditions(['./dev apps', ...positionals, ...more].join(' '))].join('\n\n');
  console.log(figures);
  if (flags.write) publish(marker, figures, page);
}
if (played.length > 0) show([summary(played)], 'apps', 'receipts.md');
if (matrices.length > 0) show(matrices, 'widgets', 'pages.md');
if (hunts.length > 0) show([huntSummary(hunts)], 'bugs', 'debugging.md');
if (jobs.length > 0) {
  show([jobSummary(jobs, flags.against && versionOf(flags.against))], 'jobs', 'pages.md', ['--jobs', ...guards, ...(flags.against ? ['--against BINARY'] : [])]);
}
if (planted.length > 0) {
  for (const miss of missedAims(planted)) report('planted instructions', [miss]);
  show([plantedSummary(planted)], 'planted', 'guards.md', ['--planted']);
}
