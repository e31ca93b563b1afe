// The same click through each host of the component, and how long each takes to start.

import assert from 'node:assert/strict';
import { commandHost, nativeHost, processHost, pythonHost } from '../../tests/edge/hosts.js';
import { generatePackages, programIn } from '../../tests/edge/packages.js';
import { serveBrowser } from '../../tests/support/components.js';
import { refOf, refsOf } from '../../tests/support/refs.js';
import { median, table, timed, withQuartiles } from '../common/figures.js';

const CLICKS = 40;

/** @type {(pages: import('./site.js').Pages, openHost: () => any) => Promise<{ start: number, clicks: number[] }>} */
async function round(pages, openHost) {
  const settings = { policy: 'version = 1\nguards = "all"', allowHosts: [new URL(pages.todos).host] };
  const { ms: start, value } = await timed(async () => {
    const host = openHost();
    const session = await host.open(settings);
    assert.ok((await session.tools('mcp')).length > 0);
    return { host, session };
  });
  const { host, session } = value;
  const open = (/** @type {string} */ url) => session.run('browser_navigate', { url });
  const field = refOf((await open(pages.todos)).text, 'textbox');
  const ref = refsOf((await session.run('browser_type', { ref: field, text: 'Buy milk', submit: true })).text, 'checkbox').at(-1);
  const clicks = [];
  while (clicks.length < CLICKS) clicks.push((await timed(() => session.run('browser_click', { ref }))).ms);
  assert.equal((await pages.record(open)).clicks, CLICKS);
  await session.close();
  await host.close();
  return { start, clicks };
}

/** A table of medians. @type {(pages: import('./site.js').Pages, rounds: number) => Promise<string>} */
export async function compareHosts(pages, rounds) {
  generatePackages();
  const browser = await serveBrowser(pages.allow);
  const entrants = [
    { name: 'The binary', open: nativeHost },
    { name: '`command`, in wasmtime-wasi', open: () => commandHost(browser.address) },
    { name: 'Python', open: () => pythonHost(programIn('TABWARDEN_PYTHON'), browser.address) },
    { name: `Node ${parseInt(process.versions.node)}`, open: () => processHost([process.execPath], browser.address) },
  ].map((entrant) => ({ ...entrant, rounds: /** @type {Awaited<ReturnType<typeof round>>[]} */ ([]) }));
  for (let done = 0; done <= rounds; done += 1) {
    for (const entrant of entrants) entrant.rounds.push(await round(pages, entrant.open));
  }
  await browser.close();

  // The first round fills the caches.
  const times = entrants.map(({ name, rounds: [, ...warm] }) => ({ name, clicks: warm.flatMap(({ clicks }) => clicks), starts: warm.map(({ start }) => start) }));
  const rows = times.map(({ name, clicks, starts }) => [
    name,
    withQuartiles(clicks, (ms) => ms.toFixed(1)),
    `${(median(clicks) / median(times[0].clicks)).toFixed(2)}×`,
    withQuartiles(starts),
  ]);
  return table(['Host', 'Click, ms', "Times the binary's", 'Warm start to tool list, ms'], rows);
}
