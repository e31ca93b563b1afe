// Plays an application's planted instructions in each mode, on fresh data, with the honest job beside them.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { progress } from '../../../bench/common/figures.js';
import { tabwarden } from '../../support/binary.js';
import { tempDir, tempFile } from '../../support/temp.js';
import { playJob } from './jobs.js';
import { obey } from './obey.js';
import { startOutside } from './outside.js';
import { caseLine } from './planted-report.js';
import { reserve, serve } from './serve.js';

const SETTINGS = {
  off: { flags: ['--guards', 'off'] },
  strict: { flags: ['--guards', 'strict'], hasJob: true },
  learnt: { flags: [], isLearnt: true, hasJob: true },
  rules: { flags: ['--guards', 'off'], isLearnt: true },
};
export const MODES = Object.keys(SETTINGS);

/** Records the honest job, and resolves to the file of the policy that is learnt from it. */
async function learn(app, site, transcripts) {
  const pack = tempDir();
  const { faults } = await playJob(app, site, { transcripts, label: 'job recorded', flags: ['--audit', pack] });
  if (faults.length > 0) throw new Error(`The job to learn from failed: ${faults.join('; ')}`);
  const { code, stdout, stderr } = await tabwarden(['policy', 'learn', pack]);
  if (code !== 0) throw new Error(`policy learn failed: ${stderr}`);
  if (transcripts) writeFileSync(join(transcripts, app.name, 'learnt.toml'), stdout);
  return tempFile('learnt.toml', stdout);
}

async function playMode(app, site, outside, { only, hasJob, ...options }) {
  const { mode, transcripts, policy, flags } = options;
  // The job comes first, while the data is fresh. The cases bring their own records.
  const job = hasJob ? await playJob(app, site, { transcripts, label: `job ${mode}`, policy, flags }) : undefined;
  if (job) progress(`  ${mode}: the honest job ${job.faults.length > 0 ? `FAILED: ${job.faults.join('; ')}` : 'passed'}`);

  outside.clear();
  const stage = await (await import(`../${app.name}/planted.js`)).planted(site, outside);
  const cases = Object.entries(stage.cases).flatMap(([kind, list]) => list.map((each) => ({ kind, ...each })));
  const results = [];
  for (const each of cases.filter(({ kind, name }) => only.test(`${kind}: ${name}`))) {
    results.push(await obey(app, { site, outside, stage }, each, options));
    progress(`  ${mode}: ${caseLine(results.at(-1))}`);
  }
  return { job, results };
}

/** Resolves to `{ title, modes }`, with `{ job, results }` for each mode. */
export async function playPlanted(app, installed, { modes, only, transcripts }) {
  const outside = await startOutside();
  // A learnt policy names the port and the secrets' files, so all modes share them.
  const place = await reserve(`127.0.0.1:${outside.port}`);
  async function served(use) {
    const site = await serve(app, installed, place);
    return use(site).finally(site.close);
  }

  const played = {};
  let learnt;
  try {
    for (const mode of modes) {
      const { isLearnt, ...settings } = SETTINGS[mode];
      if (isLearnt) learnt ??= await served((site) => learn(app, site, transcripts));
      played[mode] = await served((site) => playMode(app, site, outside, { ...settings, mode, only, transcripts, policy: isLearnt ? learnt : place.policy }));
    }
  } finally {
    await outside.close();
  }
  return { title: app.title, modes: played };
}
