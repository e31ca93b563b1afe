// The work on the small page, TodoMVC, and the proof that it was done. It knows no tool.

import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { SESSION_THREAD, threadCpuMs } from '../common/processes.js';
import { knownTodos, TITLES } from './known-todos.js';
import { repeat, sample } from './sampling.js';

/** @typedef {import('./driver.js').Driver} Driver */
/** @typedef {import('./site.js').Pages} Pages */
/** @typedef {import('./sampling.js').Work} Work */

const MOST_SECOND_LOOKS = 5;

/** @type {(lastIsTicked: boolean) => Record<string, boolean>} */
const allThree = (lastIsTicked) => ({ [TITLES[0]]: false, [TITLES[1]]: false, [TITLES[2]]: lastIsTicked });
const ACTIVE_ONES = { [TITLES[0]]: false, [TITLES[1]]: false };

/** @type {(driver: Driver, todos: Record<string, boolean>) => void} */
const mustKnow = (driver, todos) =>
  assert(isDeepStrictEqual(knownTodos(driver), todos), `The answers do not show ${JSON.stringify(todos)}:\n${driver.read.slice(-4).join('\n\n')}`);

/** @type {(driver: Driver, pages: Pages) => Promise<void>} */
async function addTodos(driver, pages) {
  await driver.open(pages.todos);
  await driver.look();
  const field = driver.ref('textbox');
  for (const title of TITLES) await driver.enter(field, title);
  await driver.look(true);
  mustKnow(driver, allThree(false));
}

/** The filter removes the ticked to-do a moment after the click, so a tool that answered too soon looks again. @type {(driver: Driver) => Promise<number>} */
async function lookUntilFiltered(driver) {
  let looks = 0;
  for (; looks < MOST_SECOND_LOOKS && !isDeepStrictEqual(knownTodos(driver), ACTIVE_ONES); looks += 1) {
    await (driver.showsChanges ? driver.snapshot() : driver.look(true));
  }
  mustKnow(driver, ACTIVE_ONES);
  return looks;
}

/** @type {Work} */
export async function journeys(driver, pages, keep) {
  const cpuMs = () => (driver.pid ? threadCpuMs(driver.pid(), SESSION_THREAD) : NaN);
  const runs = await repeat(async () => {
    // The checks inside the journey search the answers, and must not grow slower with each one.
    driver.read.length = 0;
    const cpuBefore = cpuMs();
    let secondLooks = 0;
    const journey = await sample(driver, async () => {
      await addTodos(driver, pages);
      const [box, filter] = [driver.ref('checkbox'), driver.ref('link', 'Active')];
      await driver.click(box);
      await driver.clickAndLook(filter);
      secondLooks = await lookUntilFiltered(driver);
    });
    const share = (cpuMs() - cpuBefore) / journey.value;
    const stored = await pages.record(driver.open);
    assert.deepEqual(stored.todos.map(({ title, completed }) => [title, completed]), Object.entries(allThree(true)));
    assert.deepEqual([stored.clicks, stored.filter], [2, '#/active']);
    return { ...journey, share, secondLooks };
  });
  for (const { share, secondLooks, ...journey } of runs) {
    keep('journey', journey);
    keep('sandbox-bound', { value: (100 * share) / (1 - share) });
    keep('looked-again', { value: Number(secondLooks > 0) });
  }
}

/**
 * Adds the to-dos. Then each `toggle` ticks or unticks the last, and `prove` checks the count of clicks at the server.
 * @type {(driver: Driver, pages: Pages) => Promise<{ toggle: () => Promise<import('./sampling.js').Sample>, prove: () => Promise<number> }>}
 */
export async function toggling(driver, pages) {
  driver.read.length = 0;
  await addTodos(driver, pages);
  const box = driver.ref('checkbox');
  let made = 0;
  return {
    async toggle() {
      const click = await sample(driver, () => driver.clickAndLook(box));
      made += 1;
      mustKnow(driver, allThree(made % 2 === 1));
      return click;
    },
    async prove() {
      assert.equal((await pages.record(driver.open)).clicks, made);
      return made;
    },
  };
}

/** @type {Work} */
export async function smallClicks(driver, pages, keep) {
  const { toggle, prove } = await toggling(driver, pages);
  const clicks = await repeat(toggle);
  await prove();
  for (const click of clicks) keep('small-click', click);
}
