// One round of the work that every tool is given. It knows no tool.

import { residentMiB } from '../common/processes.js';
import { changingSnapshots, dashboardSnapshots, firstSnapshots, hugeClicks, stillSnapshots } from './large-pages.js';
import { journeys, smallClicks } from './todos.js';

/** @typedef {import('./sampling.js').Keep} Keep */

/**
 * In the order in which they are done. Neighbours `on` the same huge page share one load of it.
 * @type {Record<string, { work: import('./sampling.js').Work, on?: 'hugeStill' | 'hugeChanging' }>}
 */
const WORK = {
  journey: { work: journeys },
  'small-click': { work: smallClicks },
  dashboard: { work: dashboardSnapshots },
  'huge-first': { work: firstSnapshots, on: 'hugeStill' },
  'huge-still': { work: stillSnapshots, on: 'hugeStill' },
  'huge-snapshot': { work: changingSnapshots, on: 'hugeChanging' },
  'huge-click': { work: hugeClicks, on: 'hugeChanging' },
};
export const ROUND_KINDS = ['start', ...Object.keys(WORK), 'memory'];

/**
 * Starts a tool, and does the kinds of work that are wanted.
 * @type {(tool: import('./driver.js').Tool, pages: import('./site.js').Pages, wanted: string[], keep: Keep) => Promise<void>}
 */
export async function round(tool, pages, wanted, keep) {
  const began = performance.now();
  const driver = await tool.start();
  try {
    await driver.open(pages.todos);
    await driver.look();
    if (wanted.includes('start')) keep('start', { value: performance.now() - began });
    driver.ref('textbox');

    const weighs = wanted.includes('memory');
    let shown;
    for (const [kind, { work, on }] of Object.entries(WORK)) {
      // Memory means the same in every run only if the same work on the huge page came before it.
      if (!wanted.includes(kind) && !(weighs && on)) continue;
      if (on && on !== shown) await pages.arriveUnseen(driver.open, pages[on]);
      shown = on;
      await work(driver, pages, keep).catch((cause) => {
        throw new Error(`${tool.name} failed at ${kind}: ${cause.message}`, { cause });
      });
    }
    if (weighs && driver.pid) keep('memory', { value: residentMiB(driver.pid()) });
  } finally {
    await driver.close();
  }
}
