// Playwright and Puppeteer as their users write them, each with the steps of `journeys.js`.

import { join } from 'node:path';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import { confirmed } from '../../examples/playwright/receipts.js';
import { root } from '../support/binary.js';
import { lineReader, start } from '../support/process.js';

export async function playwrightNode(address) {
  const browser = await chromium.connectOverCDP(address);
  const page = await browser.newPage();
  const click = (name) => page.getByRole('button', { name }).click();
  return {
    open: (url) => page.goto(url),
    click,
    clickConfirmed: (name) => confirmed(page, () => click(name)),
    enter: (text) => page.locator('input').first().fill(text).then(() => page.keyboard.press('Enter')),
    tickLast: () => page.getByRole('checkbox').last().check(),
    text: () => page.innerText('body'),
    close: () => browser.close(),
  };
}

export function playwrightPython(python, address) {
  const running = start(python, ['-B', join(root, 'tests/clients/driven.py'), address], { env: { PYTHONPATH: join(root, 'examples/playwright') } });
  const nextLine = lineReader(running);
  const step = (name) => async (...args) => {
    running.child.stdin.write(`${JSON.stringify([name, ...args])}\n`);
    const { value, error } = JSON.parse(await nextLine());
    if (error) throw new Error(error);
    return value;
  };
  const steps = ['open', 'click', 'clickConfirmed', 'enter', 'tickLast', 'text'].map((name) => [name, step(name)]);
  return { ...Object.fromEntries(steps), close: () => running.child.stdin.end() && running.ended };
}

export async function puppeteerNode(address) {
  const browser = await puppeteer.connect({ browserURL: address });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    click: (name) => page.click(`button::-p-text(${name})`),
    enter: (text) => page.type('input', text).then(() => page.keyboard.press('Enter')),
    tickLast: async () => (await page.$$('[type=checkbox]')).at(-1).click(),
    text: () => page.$eval('body', (body) => body.innerText),
    close: () => browser.close(),
  };
}
