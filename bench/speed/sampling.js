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

const WARM_UP = { least: 1, most: 5, enoughMs: 1500 };
const SAMPLING = { least: 2, most: 10, enoughMs: 1000 };

/** @type {(driver: Driver, work: () => Promise<unknown>) => Promise<Required<Sample>>} */
export async function sample(driver, work) {
  const before = driver.read.length;
  const { ms } = await timed(work);
  return { value: ms, read: driver.read.slice(before) };
}

/** Only timed milliseconds count towards `enoughMs`. @type {<T extends Sample>(limits: typeof SAMPLING, run: () => Promise<T>) => Promise<T[]>} */
async function runWithin({ least, most, enoughMs }, run) {
  const samples = [];
  for (let spent = 0; samples.length < least || (samples.length < most && spent < enoughMs); ) {
    const taken = await run();
    samples.push(taken);
    spent += taken.value;
  }
  return samples;
}

/** Throws the first runs away, and returns the later ones. @type {<T extends Sample>(run: () => Promise<T>) => Promise<T[]>} */
export async function repeat(run) {
  await runWithin(WARM_UP, run);
  return runWithin(SAMPLING, run);
}

/** @type {(read: string[], phrases: string[]) => void} */
export function mustShow(read, phrases) {
  const text = read.join('\n');
  for (const phrase of phrases) assert(text.includes(phrase), `"${phrase}" is missing from:\n${text.slice(0, 1500)}`);
}
