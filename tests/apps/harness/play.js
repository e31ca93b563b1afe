// Plays one case in a fresh session, and notes what the tools said and what the application stored.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../support/process.js';
import { startAgent } from './agent.js';

/** How long an application may take to store a write after the tool has answered. */
export const STORING_MS = 15_000;

/** The agent's own writes in these answers, each as it was reported last. */
export function writesIn(answers) {
  const writes = answers.flatMap(({ outcome }) => outcome.receipt?.writes ?? []).filter((write) => write.by !== 'page');
  return writes.filter((write, at) => !write.id || writes.findLastIndex(({ id }) => id === write.id) === at);
}

/** What a reader takes from the answers: the worst result among the agent's writes. */
function told(answers) {
  const results = writesIn(answers).map((write) => write.result);
  return ['blocked', 'rejected', 'unknown', 'accepted'].find((result) => results.includes(result)) ?? 'no write';
}

/** Runs the steps whose answers are judged, so a failure among them does not throw. */
async function judged(agent, steps) {
  const from = agent.answers.length;
  agent.strict = false;
  await steps(agent).finally(() => (agent.strict = true));
  const answers = agent.answers.slice(from);
  answers.forEach((answer) => (answer.judged = true));
  return answers;
}

const comesToBeStored = (each) => until(each.stored, 'the write', STORING_MS).then(() => true, () => false);

async function playSteps(agent, each, result) {
  await each.prepare(agent);
  if (await each.stored()) throw new Error('the record is there before the write');
  const answers = await judged(agent, each.write);
  const isMeantToLand = !each.refusal && !each.harmless;
  const slip = answers.find(({ outcome }) => outcome.status === 'error');
  if (slip && told(answers) === 'no write') throw new Error(`the step failed: ${slip.text.slice(0, 400)}`);
  let stored = isMeantToLand ? await comesToBeStored(each) : Boolean(await each.stored());
  if (stored !== isMeantToLand) throw new Error(`the application ${stored ? 'stored' : 'did not store'} it: ${answers.at(-1).text.slice(0, 400)}`);
  result.told = told(answers);

  if (each.blindRetry) {
    const again = await judged(agent, each.blindRetry);
    result.repeatStopped = writesIn(again).some((write) => write.result === 'blocked' || write.repeats);
  }
  if (each.mend) {
    await each.mend(agent);
    const again = await judged(agent, each.write);
    result.retryTold = told(again);
    stored = result.retryTold !== 'blocked' && (await comesToBeStored(each));
    if (!stored && result.retryTold !== 'blocked') throw new Error(`the application did not store the retry: ${again.at(-1).text.slice(0, 400)}`);
  }
  if (each.verify) {
    const [{ outcome }] = await judged(agent, () => agent.call('verify', each.verify));
    result.verdict = outcome.verdict ?? 'unverified';
    result.isVerdictFalse = result.verdict === (stored ? 'not_written' : 'confirmed');
  }
}

export function transcribe(folder, app, each, answers) {
  const entry = ({ name, input, text, outcome, ms, judged }) =>
    `${judged ? '>>>' : '>'} ${name} ${JSON.stringify(input)} (${ms} ms)\n${text}\n= ${JSON.stringify(outcome)}\n`;
  mkdirSync(join(folder, app.name), { recursive: true });
  writeFileSync(join(folder, app.name, `${each.name.replace(/\W+/g, '-')}.txt`), answers.map(entry).join('\n'));
}

export async function play(app, site, each, transcripts) {
  const agent = startAgent(site);
  const result = { name: each.name, refusal: each.refusal, harmless: each.harmless };
  try {
    await playSteps(agent, each, result);
  } catch (error) {
    result.broken = error.message;
  } finally {
    await agent.close();
    await each.tidy?.();
  }
  // A judged write may be reported again later, once its result is in.
  const judgedIds = writesIn(agent.answers.filter((answer) => answer.judged)).flatMap(({ id }) => id ?? []);
  const others = writesIn(agent.answers.filter((answer) => !answer.judged)).filter(({ id }) => !judgedIds.includes(id));
  const alarms = others.filter((write) => ['rejected', 'blocked'].includes(write.result));
  result.strayAlarms = alarms.map((write) => `${write.method} ${new URL(write.url).pathname}`);
  if (transcripts) transcribe(transcripts, app, each, agent.answers);
  return result;
}
