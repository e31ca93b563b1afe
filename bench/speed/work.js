// One round of the work that every tool is given. It knows no tool.

import { residentMiB } from '../common/processes.js';
import { changingSnapshots, dashboardSnapshots, firstSnapshots, hugeClicks, stillSnapshots } from './large-pages.js';
import { journeys, smallClicks } from './todos.js';

/** @typedef {import('./sampling.js').Keep} Keep */

/** In the order in which they are done. @type {Record<string, import('./sampling.js').Work>} */
const WORK = {
  journey: journeys,
  'small-click': smallClicks,
  dashboard: dashboardSnapshots,
  'huge-first': firstSnapshots,
  'huge-still': stillSnapshots,
  'huge-snapshot': changingSnapshots,
  'huge-click': hugeClicks,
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
    for (const [kind, work] of Object.entries(WORK)) {
      // Memory means the same in every run only if the same work on the huge page came before it.
      if (!wanted.includes(kind) && !(weighs && kind.startsWith('huge'))) continue;
      driver.read.length = 0;
      await work(driver, pages, keep).catch((cause) => {
        throw new Error(`${tool.name} failed at ${kind}: ${cause.message}`, { cause });
      });
    }
    if (weighs && driver.pid) keep('memory', { value: residentMiB(driver.pid()) });
  } finally {
    await driver.close();
  }
}
