// One round of the work that every tool is given, and the proof that it was done. It knows no tool.

import assert from 'node:assert/strict';
import { timed } from '../common/figures.js';
import { residentMiB, SESSION_THREAD, threadCpuMs } from '../common/processes.js';

/** @typedef {import('./driver.js').Driver} Driver */
/** @typedef {import('./site.js').Pages} Pages */
/** @typedef {{ value: number, read?: string[] }} Sample `read` has one answer for each call */
/** @typedef {(work: string, sample: Sample) => void} Keep */

const TODOS = ['Buy milk', 'Walk the dog', 'Water the plants'];
const TICKED = /\bchecked(?!=false)/;
const MOST_SAMPLES = 10;
const SAMPLING_MS = 1000;

/** @type {(driver: Driver, work: () => Promise<unknown>) => Promise<Required<Sample>>} */
async function sample(driver, work) {
  const before = driver.read.length;
  const { ms } = await timed(work);
  return { value: ms, read: driver.read.slice(before) };
}

/** Throws one run away, then samples for a while, and at least once. @type {<T>(run: () => Promise<T>) => Promise<T[]>} */
async function repeat(run) {
  await run();
  const samples = [];
  const end = performance.now() + SAMPLING_MS;
  do samples.push(await run());
  while (samples.length < MOST_SAMPLES && performance.now() < end);
  return samples;
}

/** @type {(read: string[], phrases: string[]) => void} */
function mustShow(read, phrases) {
  const text = read.join('\n');
  for (const phrase of phrases) assert(text.includes(phrase), `"${phrase}" is missing from:\n${text.slice(0, 1500)}`);
}

/** @type {(driver: Driver, pages: Pages) => Promise<void>} */
async function addTodos(driver, pages) {
  await driver.open(pages.todos);
  await driver.look();
  const field = driver.ref('textbox');
  for (const todo of TODOS) await driver.enter(field, todo);
  await driver.look();
}

/** @type {(driver: Driver, pages: Pages, keep: Keep) => Promise<void>} */
async function journeys(driver, pages, keep) {
  const cpuMs = () => (driver.pid ? threadCpuMs(driver.pid(), SESSION_THREAD) : NaN);
  const runs = await repeat(async () => {
    const cpuBefore = cpuMs();
    const journey = await sample(driver, async () => {
      await addTodos(driver, pages);
      const [box, filter] = [driver.ref('checkbox'), driver.ref('link', 'Active')];
      await driver.click(box);
      await driver.clickAndLook(filter);
    });
    const share = (cpuMs() - cpuBefore) / journey.value;
    const todos = await pages.record(driver.open);
    assert.deepEqual(todos.todos.map(({ title, completed }) => [title, completed]), TODOS.map((title, at) => [title, at === 2]));
    assert.deepEqual([todos.clicks, todos.filter], [2, '#/active']);
    return { journey, share };
  });
  for (const { journey, share } of runs) {
    keep('journey', journey);
    keep('share', { value: share });
    // The filter removes the ticked to-do, a moment after the click.
    const last = journey.read.at(-1) ?? '';
    keep('stale', { value: Number(driver.showsChanges ? !/^-.*\bchecked/m.test(last) : TICKED.test(last)) });
  }
}

/** @type {(driver: Driver, pages: Pages, keep: Keep) => Promise<void>} */
async function clicks(driver, pages, keep) {
  await addTodos(driver, pages);
  const box = driver.ref('checkbox');
  const pairs = await repeat(async () => {
    const tick = await sample(driver, () => driver.clickAndLook(box));
    const untick = await sample(driver, () => driver.clickAndLook(box));
    assert.match(tick.read.join('\n'), TICKED);
    assert.notDeepEqual(untick.read.at(-1), tick.read.at(-1));
    return [tick, untick];
  });
  assert.equal((await pages.record(driver.open)).clicks, 2 * (pairs.length + 1));
  for (const click of pairs.flat()) keep('click', click);
}

/** @type {(driver: Driver, whole: boolean, phrases: string[]) => Promise<Sample[]>} */
const snapshots = (driver, whole, phrases) =>
  repeat(async () => {
    const snapshot = await sample(driver, () => driver.snapshot(whole));
    mustShow(snapshot.read, phrases);
    return snapshot;
  });

/** @type {(driver: Driver, pages: Pages, kind: string, keep: Keep) => Promise<void>} */
async function readings(driver, pages, kind, keep) {
  await driver.open(pages.dashboard + kind);
  for (const each of await snapshots(driver, true, ['New Orders', 'Quick Email', 'All rights'])) keep(`dashboard${kind}`, each);

  await driver.open(pages.huge + kind);
  const whole = await snapshots(driver, true, ['Truth Value Testing', 'To format only a tuple']);
  for (const each of whole) keep(`whole${kind}`, each);
  const budgeted = driver.hasBudget ? await snapshots(driver, false, ['Truth Value Testing']) : whole;
  for (const each of budgeted) keep(`huge${kind}`, each);
}

/** Starts a tool, and does the rest too unless `startOnly`. @type {(tool: import('./driver.js').Tool, pages: Pages, keep: Keep, startOnly?: boolean) => Promise<void>} */
export async function round(tool, pages, keep, startOnly = false) {
  const began = performance.now();
  const driver = await tool.start();
  try {
    await driver.open(pages.todos);
    await driver.look();
    keep('start', { value: performance.now() - began });
    driver.ref('textbox');
    if (startOnly) return;

    await journeys(driver, pages, keep);
    await clicks(driver, pages, keep);

    for (const kind of ['', '?restless']) await readings(driver, pages, kind, keep);
    if (driver.pid) keep('memory', { value: residentMiB(driver.pid()) });
  } finally {
    await driver.close();
  }
}
