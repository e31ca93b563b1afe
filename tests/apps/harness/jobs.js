// Plays an application's long job, judges it by what the application stored, and counts what the agent read.

import { figure, table } from '../../../bench/common/figures.js';
import { until } from '../../support/process.js';
import { STORING_MS, transcribe } from './play.js';
import { startReader } from './reader.js';

const FEWEST_ACTIONS = 15;
const isAction = ({ name }) => !/^(read|waitFor) /.test(name);
const tokensOf = (steps) => steps.reduce((sum, { tokens }) => sum + tokens, 0);

/** Resolves to `{ steps, faults }`. `earlier` is the binary of a release, which goes on after a step that it cannot do. */
export async function playJob(app, site, { transcripts, earlier }) {
  const { name, play, stored } = (await import(`../${app.name}/job.js`)).job(site);
  const reader = startReader(site, earlier && { goesOn: true, program: [earlier] });
  const faults = [];
  for (const [record, isStored] of Object.entries(stored)) if (await isStored()) faults.push(`there before the job: ${record}`);
  try {
    await play(reader);
    if (reader.steps.filter(isAction).length < FEWEST_ACTIONS) faults.push(`fewer than ${FEWEST_ACTIONS} actions`);
    const deadline = performance.now() + STORING_MS;
    for (const [record, isStored] of Object.entries(stored)) {
      await until(isStored, record, Math.max(deadline - performance.now(), 1)).catch(() => faults.push(`not stored: ${record}`));
    }
  } catch (error) {
    faults.push(`step ${reader.steps.length}, ${reader.steps.at(-1)?.name}: ${error.message}`);
  } finally {
    await reader.close();
  }
  if (transcripts) transcribe(transcripts, app, { name: earlier ? 'job earlier' : 'job' }, reader.answers);
  return { name, steps: reader.steps, faults };
}

/** Takes `{ title, now, earlier }` for each application. */
export function jobSummary(played, release) {
  const measure = ({ now, earlier }) => {
    const isShared = (_, at) => [now, earlier].every((run) => run?.steps[at] && !run.steps[at].fault);
    const shared = [now, earlier].map((run) => run?.steps.filter(isShared) ?? []);
    const counts = [now.steps.filter(isAction).length, tokensOf(now.steps), shared[0].filter(isAction).length, ...shared.map(tokensOf)];
    return [Number(now.faults.length === 0), Number(earlier?.faults.length === 0), ...counts];
  };
  const row = (title, job, [done, doneEarlier, actions, tokens, shared, ours, theirs], said) => [
    ...[title, job, said(done), figure(actions), figure(tokens)],
    ...(release ? [said(doneEarlier), figure(shared), `${figure(ours)} / ${figure(theirs)} = ${(ours / theirs).toFixed(2)}`] : []),
  ];
  const measures = played.map(measure);
  const totals = measures.reduce((sums, each) => sums.map((sum, at) => sum + each[at]));
  return table(
    ['Application', 'Job', 'Done', 'Actions', 'Tokens read', ...(release ? [`Done by ${release}`, 'Actions that both did', `Their tokens, now / ${release}`] : [])],
    [
      ...played.map(({ title, now }, at) => row(title, now.name, measures[at], (done) => (done ? 'yes' : 'no'))),
      row('**All**', '', totals, (done) => `${done} of ${played.length}`),
    ],
  );
}
