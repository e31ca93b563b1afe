// A walk that reuses the last one equals a fresh walk, and reads little of the page when little has changed.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startWorld } from '../bench/roles-world.js';
import { changingMarkup } from './support/changing-page.js';
import { startSite } from './support/index.js';

const SEEDS = Number(process.env.SEEDS ?? 6);
const [site, elsewhere] = await Promise.all([startSite(), startSite()]);
const world = await startWorld();
const { page } = world;
after(() => Promise.all([world.close(), site.close(), elsewhere.close()]));

/** Ids differ from one copy of the script to the other. */
const comparable = (nodes, inView) => nodes.map(([depth, , ...rest], at) => JSON.stringify([depth, ...rest, inView.includes(at)]));

/** Names the first difference, since whole trees are long. */
function assertSameLines(kept, fresh, message) {
  const at = [...kept, null].findIndex((line, index) => line !== (fresh[index] ?? null));
  const near = (lines) => lines.slice(Math.max(at - 2, 0), at + 3).join('\n');
  assert.ok(at < 0, `${message}\nKept:\n${near(kept)}\nFresh:\n${near(fresh)}`);
}

/** Opens a page, and returns a function that walks it as the toolset does and holds the result to a fresh walk. */
async function follow(markup) {
  site.routes['/'] = markup;
  await page.goto('about:blank');
  await world.open(site.url('/'));
  await world.evaluate('styled = 0; getComputedStyle = ((real) => (...args) => (styled++, real(...args)))(getComputedStyle)');
  const twin = await world.forgetfulTwin();
  let [nodes, since] = [[], undefined];
  return async (message) => {
    let walk = await world.call('walk', { since, mayAsk: true });
    const reveals = walk.unrevealed ?? 0;
    for (let more = reveals - 1; more >= 0; more--) await world.reveal(more);
    if (reveals) walk = await world.call('walk', { since });
    const patched = [...walk.nodes];
    for (const [at, from, count] of walk.copies) patched.splice(at, 0, ...nodes.slice(from, from + count));
    [nodes, since] = [patched, walk.serial];
    await twin.reveal();
    const fresh = await twin.call('walk');
    assertSameLines(comparable(nodes, walk.inView), comparable(fresh.nodes, fresh.inView), message);
    const { value: styled } = await world.evaluate('[styled, (styled = 0)][0]');
    return { styled, sent: walk.nodes.length, reveals, names: nodes.map((node) => node[3]) };
  };
}

/** Chrome moves the focus, and finds what is under the pointer, only with a later frame. */
const drawn = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');

for (let seed = Number(process.env.FIRST ?? 1); seed <= SEEDS; seed++) {
  test(`the kept tree equals a fresh walk under random changes, seed ${seed}`, async () => {
    await page.setViewportSize({ width: 1000, height: 700 });
    const walk = await follow(changingMarkup(seed));
    const { styled: whole } = await walk('at first');
    let partial = 0;
    for (let step = 1; step <= 60; step++) {
      const kinds = await page.evaluate('step()');
      if (step % 20 === 0) await page.setViewportSize({ width: step === 40 ? 1000 : 800, height: 700 });
      await drawn();
      partial += (await walk(`step ${step}: ${kinds}`)).styled < whole - 300;
    }
    assert.ok(partial >= 20, `only ${partial} walks reused anything`);
  });
}
