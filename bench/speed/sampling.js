// How a piece of work is warmed up, repeated and timed, the same way for every tool.

import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { timed } from '../common/figures.js';

/** @typedef {import('./driver.js').Driver} Driver */
/** @typedef {{ value: number, read?: string[] }} Sample `read` has one answer for each call */
/** @typedef {(row: string, sample: Sample) => void} Keep */
/** @typedef {(driver: Driver, pages: import('./site.js').Pages, keep: Keep) => Promise<void>} Work */

/** The least that a model leaves between two calls. It is never timed. */
export const PAUSE_MS = 100;
export const pause = () => delay(PAUSE_MS);

const [WARM_UPS, SLOW_MS] = [5, 300];
const [FEWEST_SAMPLES, MOST_SAMPLES] = [2, 8];
const ENOUGH_MS = 1000;

/** @type {(driver: Driver, work: () => Promise<unknown>) => Promise<Required<Sample>>} */
export async function sample(driver, work) {
  const before = driver.read.length;
  const { ms } = await timed(work);
  return { value: ms, read: driver.read.slice(before) };
}

/** Pauses and proofs are not timed, so they do not count. @type {(runs: Sample[]) => boolean} */
const tookLongEnough = (runs) => runs.reduce((sum, { value }) => sum + value, 0) >= ENOUGH_MS;

/** Throws the first runs away, and returns the later ones. Slow work gets fewer of both. @type {<T extends Sample>(run: () => Promise<T>) => Promise<T[]>} */
export async function repeat(run) {
  const warmUps = [];
  do warmUps.push(await run());
  while (warmUps.length < WARM_UPS && !(tookLongEnough(warmUps) && warmUps.every(({ value }) => value > SLOW_MS)));

  const samples = [];
  do samples.push(await run());
  while (samples.length < FEWEST_SAMPLES || (samples.length < MOST_SAMPLES && !tookLongEnough(samples)));
  return samples;
}

/** @type {(read: string[], phrases: string[]) => void} */
export function mustShow(read, phrases) {
  const text = read.join('\n');
  for (const phrase of phrases) assert(text.includes(phrase), `"${phrase}" is missing from:\n${text.slice(0, 1500)}`);
}
