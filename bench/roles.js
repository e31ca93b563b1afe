// How often the page script's roles and names agree with Chrome's own accessibility tree.
//
//   node bench/roles.js [--json]
//
// It counts every element of a top document to which either side gives an interactive role, so an
// element that one side leaves out is a disagreement. Before comparing, white space is collapsed,
// icon fonts' private characters are dropped, and Chrome's internal roles become the snapshot's.
// The options of a closed select and the parts of a date field are not elements of their own here.

import { readdirSync } from 'node:fs';
import { outside } from '../tests/support/outside.js';
import { folder, startSite } from '../tests/support/site.js';
import { startWorld } from './roles-world.js';

const TARGET = 0.98;
const MOST_TRIES = 4;
const PYTHON_SAMPLE_STEP = 25;
const INTERACTIVE =
  /^(button|checkbox|combobox|link|listbox|menuitem(checkbox|radio)?|option|radio|searchbox|slider|spinbutton|switch|tab|textbox|treeitem)$/;
/** @type {[RegExp, string][]} */
const CHROME_ROLES = [
  [/^DisclosureTriangle/, 'button'],
  [/^(Date|DateTime|InputTime|ColorWell)$/, 'textbox'],
  [/^doc-(backlink|biblioref|glossref|noteref)$/, 'link'],
];

/** @typedef {Awaited<ReturnType<typeof startWorld>>} World */
/** @typedef {Map<number, string>} Readings Role and name by backend node id. */

/** @type {(role: string, name: string) => string} */
const reading = (role, name) => `${role} "${name.replace(/[\ue000-\uf8ff]/g, '').replace(/\s+/g, ' ').trim()}"`;

/** @type {(world: World) => Promise<Readings>} */
async function chromeReadings({ cdp }) {
  const { nodes } = await cdp.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const readings = new Map();
  const queue = nodes.slice(0, 1);
  for (const node of queue) {
    const own = String(node.role?.value);
    const role = CHROME_ROLES.find(([pattern]) => pattern.test(own))?.[1] ?? own;
    if (!node.ignored && INTERACTIVE.test(role)) readings.set(node.backendDOMNodeId, reading(role, node.name?.value ?? ''));
    if (role !== 'textbox' && role !== 'MenuListPopup') queue.push(...(node.childIds ?? []).flatMap((id) => byId.get(id) ?? []));
  }
  return readings;
}

/** @type {(world: World) => Promise<Readings>} */
async function ownReadings({ cdp, call, evaluate }) {
  /** @type {{ nodes: [number, number, string, string][] }} */
  const { nodes } = await call('walk');
  const interactive = nodes.filter(([, , role]) => INTERACTIVE.test(role) || role === 'file');
  const entries = interactive.map(async ([, id, role, name]) => {
    const { objectId } = await evaluate(`tabwarden.element(${id})`);
    const { node } = await cdp.send('DOM.describeNode', { objectId });
    return /** @type {const} */ ([node.backendNodeId, reading(role === 'file' ? 'button' : role, name)]);
  });
  return new Map(await Promise.all(entries));
}

/**
 * Both sides' readings of the same page: one that is still building itself is read again.
 * @param {World} world
 */
async function readBoth(world) {
  for (let tries = 1; ; tries++) {
    const readings = [await ownReadings(world), await chromeReadings(world)];
    if (tries === MOST_TRIES || !(await world.call('changed'))) return readings;
  }
}

/** @param {string} path */
const pagesIn = (path) =>
  readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.html'))
    .sort();

/** @type {(world: World, path: string, pages: string[]) => Promise<{ pages: number, elements: number, agreed: number, disagreements: [string, number][] }>} */
async function compare(world, path, pages) {
  const site = await startSite({ '/*': folder(path) });
  /** @type {Map<string, number>} */
  const counts = new Map();
  let [elements, agreed] = [0, 0];
  for (const page of pages) {
    await world.open(site.url(`/${page}`));
    const [own, chrome] = await readBoth(world);
    for (const node of new Set([...own.keys(), ...chrome.keys()])) {
      const difference = `ours: ${own.get(node) ?? 'nothing'}; Chrome: ${chrome.get(node) ?? 'nothing'}`;
      elements += 1;
      if (own.get(node) === chrome.get(node)) agreed += 1;
      else counts.set(difference, (counts.get(difference) ?? 0) + 1);
    }
  }
  await site.close();
  return { pages: pages.length, elements, agreed, disagreements: [...counts].sort((a, b) => b[1] - a[1]).slice(0, 15) };
}

const [admin, python] = [outside('admin-lte'), outside('python-doc')];
const adminPages = pagesIn(admin).filter((name) => !/^(bower_components|node_modules|plugins)\//.test(name));
const pythonPages = pagesIn(python).filter((_, index) => index % PYTHON_SAMPLE_STEP === 0);
const world = await startWorld();
const sets = {
  'admin-lte': await compare(world, admin, adminPages),
  'python-doc': await compare(world, python, pythonPages),
};
await world.close();

if (process.argv.includes('--json')) {
  console.log(JSON.stringify(sets));
} else {
  for (const [name, { pages, elements, agreed, disagreements }] of Object.entries(sets)) {
    console.log(`${name}: ${((100 * agreed) / elements).toFixed(2)}% (${agreed} of ${elements} on ${pages} pages)`);
    for (const [difference, count] of disagreements) console.log(`  ${count} × ${difference}`);
  }
}
process.exitCode = Object.values(sets).every(({ elements, agreed }) => agreed / elements >= TARGET) ? 0 : 1;
