// The guard roads through `tabwarden browser serve`, with Playwright making each of the tools' calls.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { chromium } from 'playwright-core';
import { serveBrowser } from './support/components.js';
import { until } from './support/index.js';
import { ALLOWED, ROADS, site } from './support/roads.js';

async function connect(flags) {
  const served = await serveBrowser([...site.allow, ...flags]);
  const browser = await chromium.connectOverCDP(served.address);
  browser.contexts()[0].setDefaultTimeout(10_000);
  return { context: browser.contexts()[0], close: () => browser.close().then(served.close) };
}
const clients = [await connect(['--guards', 'all']), await connect([])];
const [guarded, open] = clients.map(({ context }) => context);
// Chrome may never close a tab that is in the middle of a navigation.
for (const path of ['/*', 'POST /pay']) site.routes[path] = { status: 204 };
after(() => Promise.all([...clients, site].map((each) => each.close())));

function locate(page, { selector, ref }) {
  if (selector) return page.locator(selector);
  const [, role = 'button', name] = /^(?:(\w+) ")?([^"]+)/.exec(ref);
  const frame = page.frames().at(-1);
  return role === 'textbox' ? frame.getByLabel(name) : frame.getByRole(role, { name });
}

async function pointOf(page, { x, y, ...target }) {
  const box = x === undefined ? await locate(page, target).boundingBox() : { x, y, width: 0, height: 0 };
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const STEPS = {
  browser_click: async (page, input) => page.mouse.click(...(await pointOf(page, input)), { clickCount: input.click_count }),
  browser_hover: async (page, input) => page.mouse.move(...(await pointOf(page, input))),
  browser_select: (page, { selector, values }) => page.selectOption(selector, values),
  browser_fill_form: (page, { fields: [{ selector, value }] }) => page.fill(selector, value),
  browser_batch: (page, { steps: [{ name, input }] }) => STEPS[name](page, input),
  browser_dialog: () => {},
  async browser_type(page, { selector, text, submit }) {
    if (selector) await page.focus(selector);
    if (selector) await page.keyboard.press('End');
    await page.keyboard.type(submit ? `${text}\n` : text);
  },
  async browser_press_key(page, { key, selector }) {
    if (selector) await page.focus(selector);
    await page.keyboard.press(key);
  },
  async browser_drag(page, { to_x: x, to_y: y, to_selector: selector, ...from }) {
    await page.mouse.move(...(await pointOf(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(page, { x, y, selector })), { steps: 4 });
    await page.mouse.up();
  },
};

/** Runs the steps up to the first that fails. Resolves to that error and the failed writes, as one text. */
async function travel(context, html, steps) {
  site.routes['/'] = html;
  let page = await context.newPage();
  const faults = [];
  const answers = [];
  page.on('dialog', (dialog) => answers.push(dialog.accept().catch((error) => faults.push(error.message))));
  await page.goto(site.url('/'));
  site.clear();
  const popup = steps.includes('newest tab') && page.waitForEvent('popup');
  try {
    for (const step of steps) {
      if (step === 'newest tab') await (page = await popup).waitForLoadState();
      else await STEPS[step[0]](page, step[1]);
    }
  } catch (error) {
    faults.push(error.message);
  }
  await Promise.all(answers);
  if (context === guarded) faults.push(...(await (await context.newCDPSession(page)).send('Tabwarden.receipt')).failures);
  else await until(() => site.writes().length > 0, `a write: ${faults}`, 10_000);
  for (const each of context.pages().slice(1)) await each.close();
  return faults.join('\n');
}

describe('roads', () => {
  for (const [name, [page, steps, rule]] of Object.entries(ROADS)) {
    test(name, async () => {
      const refusal = await travel(guarded, page, steps);
      assert.deepEqual(site.writes(), [], refusal);
      assert.ok(refusal.includes(rule), refusal);

      assert.equal(await travel(open, page, steps), '');
      assert.equal(site.writes().length, 1);
    });
  }
});

describe('what stays allowed under guards', () => {
  for (const [name, [page, steps]] of Object.entries(ALLOWED)) {
    test(name, async () => {
      assert.equal(await travel(guarded, page, steps), '');
      assert.equal(site.writes().length, 1);
    });
  }
});
