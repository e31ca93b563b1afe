// One Playwright journey on a bare Chrome, and through `tabwarden browser serve`.

import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { startChromium } from '../../tests/support/chromium.js';
import { serveBrowser } from '../../tests/support/components.js';
import { median, table, timed, withQuartiles } from '../common/figures.js';
import { TITLES } from './known-todos.js';

const JOURNEYS_A_ROUND = 5;

/** @type {(page: import('playwright-core').Page, url: string) => Promise<void>} */
async function journey(page, url) {
  await page.goto(url);
  for (const todo of TITLES) {
    await page.getByRole('textbox').fill(todo);
    await page.getByRole('textbox').press('Enter');
  }
  await page.getByRole('checkbox').last().check();
  await page.getByRole('link', { name: 'Active' }).click();
  await page.getByText(TITLES[2]).waitFor({ state: 'detached' });
}

/** A table of medians. @type {(pages: import('./site.js').Pages, rounds: number) => Promise<string>} */
export async function compareServed(pages, rounds) {
  const bare = await startChromium(['--disable-back-forward-cache', '--disable-field-trial-config', '--disable-features=PaintHolding']);
  const servers = [
    { name: 'A bare Chrome', server: { ...bare, address: bare.browserUrl } },
    { name: '`browser serve`', server: await serveBrowser(pages.allow) },
    { name: '`browser serve --guards all`', server: await serveBrowser([...pages.allow, '--guards', 'all']) },
  ];
  const entrants = [];
  for (const each of servers) {
    const page = await (await chromium.connectOverCDP(each.server.address)).newPage();
    entrants.push({ ...each, page, times: /** @type {number[]} */ ([]) });
  }
  for (let done = 0; done <= rounds * JOURNEYS_A_ROUND; done += 1) {
    for (const { page, times } of entrants) {
      const { ms } = await timed(() => journey(page, pages.todos));
      const { todos } = await pages.record((url) => page.goto(url));
      assert.deepEqual(todos.map(({ completed }) => completed), [false, false, true]);
      // The first journey fills the caches.
      if (done > 0) times.push(ms);
    }
  }
  await Promise.all(servers.map(({ server }) => server.close()));

  // Chrome's flags differ, so the quicker browser without guards is the fair floor.
  const floor = Math.min(...entrants.slice(0, 2).map(({ times }) => median(times)));
  const rows = entrants.map(({ name, times }) => [name, withQuartiles(times), `${(median(times) / floor).toFixed(2)}×`]);
  return table(["Playwright's TodoMVC journey on", 'Time, ms', 'Times the quickest without guards'], rows);
}
