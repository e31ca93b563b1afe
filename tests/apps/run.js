// Plays stored and refused writes on real applications, and judges each receipt by the application's own data.
//
//   ./dev apps [NAME...] [--only PATTERN] [--transcripts DIR] [--write]
//   ./dev apps NAME --serve
//
// README.md beside this file says how to add an application. The exit code is 1 if any answer was wrong.

import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { conditions, progress, publish } from '../../bench/common/figures.js';
import { install } from './harness/install.js';
import { playMatrix } from './harness/matrix.js';
import { play } from './harness/play.js';
import { faultsOf, summary } from './harness/report.js';
import { serve } from './harness/serve.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, transcripts: { type: 'string' }, serve: { type: 'boolean' }, write: { type: 'boolean' } },
});
const here = fileURLToPath(new URL('.', import.meta.url));
const known = readdirSync(here).filter((name) => existsSync(`${here}${name}/app.js`));
const unknown = positionals.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no application "${unknown}". Name some of: ${known.join(', ')}.`);

// Exiting runs the handlers that end the servers and remove their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

const only = new RegExp(flags.only ?? '', 'i');
const played = [];
const matrices = [];
for (const name of positionals.length ? positionals : known) {
  const app = { name, ...(await import(`./${name}/app.js`)) };
  progress(app.title);
  const site = await serve(app, await install(app));
  if (flags.serve) {
    console.log(`${site.url('/')}\nTabwarden's flags: --policy ${site.policy}`);
    await new Promise(() => {});
  }
  if (existsSync(`${here}${name}/widgets.js`)) {
    const { figures, isRight } = await playMatrix(app, site, (await import(`./${name}/widgets.js`)).widgets, only, flags.transcripts);
    if (!isRight) process.exitCode = 1;
    matrices.push(figures);
    await site.close();
    continue;
  }
  const { cases } = await import(`./${name}/cases.js`);
  const results = [];
  for (const each of cases(site).filter((each) => only.test(each.name))) {
    const result = await play(app, site, each, flags.transcripts);
    const faults = faultsOf(result);
    progress(`  ${faults.length ? 'WRONG' : 'right'}  ${each.name}: ${[result.told, ...faults].filter(Boolean).join('; ')}`);
    if (faults.length) process.exitCode = 1;
    results.push(result);
  }
  played.push({ title: app.title, results });
  await site.close();
}

const when = conditions(['./dev apps', ...positionals].join(' '));
function show(tables, marker, page) {
  const figures = [...tables, when].join('\n\n');
  console.log(figures);
  if (flags.write) publish(marker, figures, page);
}
if (played.length > 0) show([summary(played)], 'apps', 'receipts.md');
if (matrices.length > 0) show(matrices, 'widgets', 'pages.md');
