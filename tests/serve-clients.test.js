// Playwright and Puppeteer through `tabwarden browser serve`, and the helpers that make a failed write fail a step.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { describeClient } from './clients/journeys.js';
import { playwrightNode, playwrightPython, puppeteerNode } from './clients/libraries.js';
import { programIn } from './edge/packages.js';
import { serveBrowser } from './support/components.js';
import { json, outside, startSite } from './support/index.js';

const PLAYWRIGHT = {
  'Playwright for Node': playwrightNode,
  'Playwright for Python': (address) => playwrightPython(programIn('TABWARDEN_PYTHON'), address),
};
const todos = outside('todomvc');

for (const [name, connect] of Object.entries({ ...PLAYWRIGHT, Puppeteer: puppeteerNode })) describeClient(name, connect, todos);

for (const [name, connect] of Object.entries(PLAYWRIGHT)) {
  test(`${name}: the helper fails only the step whose write failed`, async (t) => {
    const button = (path) => `<button onclick="fetch('/${path}', { method: 'POST' }); out.textContent = 'Saved'">${path}</button>`;
    const site = await startSite({ '/': `${button('good')}${button('bad')}<p id=out>`, '/good': json({}), '/bad': json({}, 503) });
    const served = await serveBrowser(site.allow);
    const client = await connect(served.address);
    t.after(() => Promise.resolve(client.close()).then(() => Promise.all([served.close(), site.close()])));
    await client.open(site.url());
    await assert.rejects(client.clickConfirmed('bad'), /did not land: POST \S+\/bad → 503, rejected/);
    await client.clickConfirmed('good');
    assert.deepEqual(site.writes().map(({ path }) => path), ['/bad', '/good']);
  });
}
