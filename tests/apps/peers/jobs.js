// Plays one job with one tool, judges it by what the application stored, and sums up the tool's calls.

import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { until } from '../../support/process.js';
import { STORING_MS } from '../harness/play.js';
import { startReader } from '../harness/reader.js';
import { ALIASES } from './aliases.js';
import { peerReader, stepsOf } from './reader.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);
export const tokensOf = (calls) => sum(calls.map(({ text }) => countTokens(text)));

/** Resolves to `{ reader, calls, close }`, with the browser running and no call kept yet. */
async function launch(tool, app, site, play) {
  if (!tool.start) {
    const reader = startReader(site, { flags: tool.flags });
    await reader.launch();
    reader.answers.length = 0;
    return { reader, calls: reader.answers, close: reader.close };
  }
  const peer = await tool.start();
  await peer.open('about:blank');
  peer.calls.length = 0;
  return { reader: peerReader(peer, site, { aliases: ALIASES[app.name], steps: await stepsOf(play) }), calls: peer.calls, close: peer.close };
}

/** A try with a stale ref costs nothing. A look that came too early stands for a wait, so it costs only its time. */
function costOf(calls) {
  const made = calls.filter(({ stale }) => !stale);
  const read = made.filter(({ early }) => !early);
  return { ms: sum(made.map(({ ms }) => ms)), count: read.filter(({ within }) => !within).length, tokens: tokensOf(read) };
}

/** Resolves to `{ job, fault, calls, ms, count, tokens }`. */
export async function playJobWith(tool, app, site) {
  const { name, play, stored } = (await import(`../${app.name}/job.js`)).job(site);
  for (const [record, isStored] of Object.entries(stored)) if (await isStored()) throw new Error(`There before the job: ${record}`);
  const { reader, calls, close } = await launch(tool, app, site, play);
  let fault;
  try {
    await play(reader);
    for (const [record, isStored] of Object.entries(stored)) await until(isStored, `the application to store ${record}`, STORING_MS);
  } catch (error) {
    fault = error.message;
  } finally {
    await close();
  }
  return { job: name, fault, calls, ...costOf(calls) };
}
