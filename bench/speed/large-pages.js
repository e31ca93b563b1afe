// The work on the dashboard and on the huge page, and the proof that it was done. It knows no tool.

import assert from 'node:assert/strict';
import { clockIn, VOTE_BUTTON, votesText } from './additions.js';
import { mustShow, pause, repeat, sample } from './sampling.js';

/** @typedef {import('./driver.js').Driver} Driver */
/** @typedef {import('./sampling.js').Work} Work */
/** @typedef {Required<import('./sampling.js').Sample>} Sample */

const DASHBOARD = ['New Orders', 'Quick Email', 'All rights'];
const [HUGE_START, HUGE_END] = ['Truth Value Testing', 'To format only a tuple'];
const FIRST_SNAPSHOTS = 2;

/** @type {(driver: Driver, whole: boolean, phrases: string[]) => Promise<Sample>} */
async function snapshot(driver, whole, phrases) {
  await pause();
  const taken = await sample(driver, () => driver.snapshot(whole));
  mustShow(taken.read, phrases);
  return taken;
}

/** Like `repeat`, and each answer must show a later time than the one before. @type {(run: () => Promise<Sample>) => Promise<Sample[]>} */
function repeatWhileTicking(run) {
  let before = -Infinity;
  return repeat(async () => {
    const taken = await run();
    const text = taken.read.join('\n');
    assert(clockIn(text) > before, `The clock has not moved on from ${before} in:\n${text.slice(0, 1500)}`);
    before = clockIn(text);
    return taken;
  });
}

/** @type {Work} */
export async function dashboardSnapshots(driver, pages, keep) {
  await pages.openUntilReady(driver.open, pages.dashboard);
  for (const each of await repeatWhileTicking(() => snapshot(driver, true, DASHBOARD))) keep('dashboard', each);
}

/** It must be the first work on its page. @type {Work} */
export async function firstSnapshots(driver, pages, keep) {
  for (let done = 0; done < FIRST_SNAPSHOTS; done += 1) {
    if (done > 0) await pages.arriveUnseen(driver.open, pages.hugeStill);
    keep('huge-first', await snapshot(driver, true, [HUGE_START, HUGE_END]));
    if (!driver.hasBudget) continue;
    await pages.arriveUnseen(driver.open, pages.hugeStill);
    keep('huge-first-cut', await snapshot(driver, false, [HUGE_START]));
  }
}

/** @type {Work} */
export async function stillSnapshots(driver, _pages, keep) {
  for (const each of await repeat(() => snapshot(driver, true, [HUGE_START, HUGE_END]))) keep('huge-still', each);
}

/** @type {Work} */
export async function changingSnapshots(driver, _pages, keep) {
  for (const each of await repeatWhileTicking(() => snapshot(driver, true, [HUGE_START, HUGE_END]))) keep('huge-snapshot', each);
  if (!driver.hasBudget) return;
  for (const each of await repeatWhileTicking(() => snapshot(driver, false, [HUGE_START]))) keep('huge-snapshot-cut', each);
}

/** @type {Work} */
export async function hugeClicks(driver, pages, keep) {
  // A tool that answers with patches needs a first look of that form to patch.
  if (driver.lastPage) await driver.look(true);
  else if (!driver.read.at(-1)?.includes(VOTE_BUTTON)) await driver.snapshot();
  const button = driver.ref('button', VOTE_BUTTON);
  let votes = 0;
  const clicks = await repeatWhileTicking(async () => {
    await pause();
    const click = await sample(driver, () => driver.clickAndLook(button));
    votes += 1;
    mustShow(click.read, [votesText(votes)]);
    return click;
  });
  assert.equal((await pages.record(driver.open)).clicks, votes);
  for (const click of clicks) keep('huge-click', click);
}
