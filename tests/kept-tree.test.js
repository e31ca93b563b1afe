// A walk that reuses the last one equals a fresh walk, and reads little of the page when little has changed.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startWorld } from '../bench/roles-world.js';
import { changingMarkup } from './support/changing-page.js';
import { startSession, startSite } from './support/index.js';

const SEEDS = Number(process.env.SEEDS ?? 4);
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

/** Chrome moves the focus, and finds what is under the pointer, only with a later frame. */
const drawn = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');

/** Opens a page, and returns a function that walks it as the toolset does and holds the result to a fresh walk. */
async function follow(markup) {
  site.routes['/'] = markup;
  await page.goto('about:blank');
  await world.open(site.url('/'));
  const twin = await world.forgetfulTwin();
  for (const each of [world, twin]) await each.evaluate('styled = 0; getComputedStyle = ((real) => (...args) => (styled++, real(...args)))(getComputedStyle)');
  let [nodes, since] = [[], undefined];
  return async (message) => {
    await drawn();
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
    const [styled, whole] = await Promise.all([world, twin].map(async (each) => (await each.evaluate('[styled, (styled = 0)][0]')).value));
    return { styled, whole, sent: walk.nodes.length, reveals, names: nodes.map((node) => node[3]) };
  };
}

test('the kept tree equals a fresh walk under random changes', async () => {
  let [walks, partial] = [0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    await page.setViewportSize({ width: 1000, height: 700 });
    const walk = await follow(changingMarkup(seed));
    await walk(`seed ${seed}, at first`);
    for (let step = 1; step <= 60; step++, walks++) {
      const kinds = await page.evaluate('step()');
      if (step % 20 === 0) await page.setViewportSize({ width: step === 40 ? 1000 : 800, height: 700 });
      const { styled, whole } = await walk(`seed ${seed}, step ${step}: ${kinds}`);
      partial += styled < whole - 300;
    }
  }
  assert.ok(partial > walks / 2, `only ${partial} of ${walks} walks reused anything`);
});

const FILLER = '<p>Filler</p>'.repeat(400);
const css = (body) => ({ headers: { 'content-type': 'text/css' }, body });
const MENU = '<div class=menu>Menu</div><p class=late>Late</p>';
const SHOWN_BY_HOVER = '.late{display:none} .menu:hover + .late{display:block}';
site.routes['/hides.css'] = css('.late{display:none}');
elsewhere.routes['/rules.css'] = css(`${SHOWN_BY_HOVER} .on + .late{display:block}`);
const FOREIGN = `<link rel=stylesheet href="${elsewhere.url('/rules.css')}">${MENU}`;
const hover = () => page.hover('.menu');
const closedRoot = (text) => `<div><template shadowrootmode=closed>${text}</template></div>`;

/** Each makes the word "Late" come or go. */
const CAUSES = {
  'a hover': [`<style>${SHOWN_BY_HOVER}</style>${MENU}`, hover],
  'a hover in quirks mode': [`<style>${SHOWN_BY_HOVER}</style>${MENU}`, hover],
  'a hover in a scope': [`<style>@scope (body){${SHOWN_BY_HOVER}}</style>${MENU}`, hover],
  'a hover in a namespace': [`<style>@namespace h url(http://www.w3.org/1999/xhtml); .late{display:none} h|div:hover + p.late{display:block}</style>${MENU}`, hover],
  'a hover in a rule nested beside a pseudo-element': [`<style>.late{display:none} .menu:hover, i::before { & + .late{display:block} }</style>${MENU}`, hover],
  'a rule in a sheet that another frame made': [
    `<iframe></iframe>${MENU}<script>s = document.head.appendChild(frames[0].document.createElement("style"))</script>`,
    's.sheet.insertRule(".late{display:none}")',
  ],
  'a text beside the second label of a hidden box': [
    '<input type=checkbox id=c hidden><div><label for=c>Open</label></div><div><label for=c>Close</label><p id=p>Early</p></div>',
    'p.textContent = "Late"',
  ],
  'a hover on a part': [
    '<style>x-a::part(p){display:none} x-a:hover::part(p){display:block}</style><x-a class=menu><template shadowrootmode=open>Menu<p part=p>Late</p></template></x-a>',
    hover,
  ],
  'a hover that a sheet of another origin styles': [FOREIGN, hover],
  'a class that a sheet of another origin styles': [FOREIGN, 'document.querySelector(".menu").classList.add("on")'],
  'a sheet that loads': [MENU, 'new Promise((onload) => document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "/hides.css", onload })))'],
  'a sheet that is imported': [`<style id=s></style>${MENU}`, 'new Promise((done) => { s.onload = done; s.textContent = "@import url(/hides.css);" })'],
  'the medium of a rule': [`<style id=s>@media print{.late{display:none}}</style>${MENU}`, 's.sheet.cssRules[0].media.appendMedium("screen")'],
  'a colour scheme': [`<style>@media (prefers-color-scheme:dark){.late{display:none}}</style>${MENU}`, () => page.emulateMedia({ colorScheme: 'dark' })],
  'an animation that ends': [`<style>@keyframes k{from,to{visibility:hidden}} .late{animation:k 99s}</style>${MENU}`, 'document.getAnimations()[0].finish()'],
  'a box that its neighbour squeezes shut': [
    '<div style="display:flex;width:200px"><i id=i style="flex:none"></i><div style="overflow:hidden">Late</div></div>',
    'i.style.width = "200px"',
  ],
  'a custom element that is defined': [
    '<x-b></x-b>',
    'customElements.define("x-b", class extends HTMLElement { root = (this.attachShadow({ mode: "closed" }).textContent = "Late") })',
  ],
  'a root that hides its host': [
    '<x-c id=c><template shadowrootmode=open><style>:host{display:none}</style>Late</template></x-c>',
    'c.shadowRoot.firstChild.remove()',
  ],
  'closed roots in two places': [
    `<p id=a></p>${FILLER}<p id=b></p>`,
    `a.setHTMLUnsafe("${closedRoot('Early')}"); b.setHTMLUnsafe("${closedRoot('Late')}")`,
  ],
  'more changes than are listed': ['<div id=a></div>', `a.setHTMLUnsafe("<p></p>".repeat(5000) + "${closedRoot('Late')}")`],
  'a label that is hidden': ['<label id=l for=b hidden>Early</label><button id=b></button>', 'l.textContent = "Late"'],
  'a header row': ['<table><tr><th><th id=h>Early<tr><th>Row<td><input type=checkbox></table>', 'h.textContent = "Late"'],
  'a document that is written anew': ['', `document.write("${FILLER}${closedRoot('Late')}"); document.close()`],
};

for (const [cause, [markup, change]] of Object.entries(CAUSES)) {
  test(`the kept tree follows ${cause}`, async () => {
    await Promise.all([page.mouse.move(790, 690), page.emulateMedia({ colorScheme: 'light' })]);
    const walk = await follow(`${cause.includes('quirks') ? '' : '<!doctype html>'}${markup}${FILLER}`);
    const { names } = await walk('at first');
    assert.ok((await walk('unchanged')).styled < 100 || /scope|namespace/.test(cause), 'nothing was kept');
    await (typeof change === 'string' ? page.evaluate(change) : change());
    assert.notEqual((await walk('changed')).names.includes('Late'), names.includes('Late'));
  });
}

test('what is read and sent follows the change, and not the page', async () => {
  const rows = Array.from({ length: 500 }, (_, at) => `<tr><td><label><input type=checkbox>Row ${at}</label><td><a href=#>Open</a>`);
  const walk = await follow(`<!doctype html><style>tr:hover a{display:block}</style><p id=clock>0</p><table id=list><thead><tr><th>Name<th></thead>${rows.join('')}</table>`);
  assert.ok((await walk('at first')).styled > 2500);
  const changes = [
    ['clock.textContent = 1', 1, 0],
    ['document.body.className = "unstyled"; document.documentElement.dataset.tick = 1', 0, 0],
    ['list.rows[250].querySelector("input").checked = true', 1, 0],
    ['list.rows[100].remove()', 0, 0],
    ['list.rows[9].after(list.rows[9].cloneNode(true))', 5, 1],
    ['scrollTo(0, 3000)', 0, 0],
  ];
  for (const [change, sent, reveals] of changes) {
    await page.evaluate(change);
    const walked = await walk(change);
    assert.deepEqual([walked.sent, walked.reveals], [sent, reveals], change);
    assert.ok(walked.styled < 60, `${change}: ${walked.styled} styles were read`);
  }
});

test('through the component, a snapshot after each random change equals that of the same page read for the first time', async (t) => {
  const [keeping, fresh] = [0, 1].map(() => startSession([...site.allow, '--groups', 'all']));
  t.after(() => Promise.all([keeping.close(), fresh.close()]));
  const read = async (session) => (await session.ok('browser_snapshot', { max_chars: 200_000 })).text.replace(/\[e\d+\]/g, '[ref]').split('\n').slice(1);
  site.routes['/inner'] = changingMarkup(102);
  site.routes['/outer'] = changingMarkup(101, { frame: '/inner' });
  site.routes['/replay'] = ({ query }) => `${site.routes['/outer']}<script>onload = () => { for (let at = 0; at < ${query.steps}; at++) step() }</script>`;
  await keeping.ok('browser_navigate', { url: site.url('/outer') });
  for (let steps = 1; steps <= 30; steps++) {
    const { text } = await keeping.ok('browser_evaluate', { expression: 'step()' });
    await fresh.ok('browser_navigate', { url: site.url(`/replay?steps=${steps}`) });
    assertSameLines(await read(keeping), await read(fresh), `step ${steps}: ${text}`);
  }
});

test('a secret that is learnt later is masked in text that was kept', async (t) => {
  const session = startSession(site.allow);
  t.after(() => session.close());
  site.routes['/echo'] = `<p>The word is marzipan-42</p><input type=password aria-label=Password>${FILLER}`;
  assert.match((await session.ok('browser_navigate', { url: site.url('/echo') })).text, /marzipan-42/);
  await session.ok('browser_type', { ref: 'Password', text: 'marzipan-42' });
  assert.match((await session.ok('browser_snapshot')).text, /The word is •••/);
});
