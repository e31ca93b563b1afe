// Tables and grids, read by their headers through their scrolling and their pages.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { usePages } from './support/pages.js';

const range = (length, first = 0) => Array.from({ length }, (_, nth) => first + nth);
const itemsOf = ({ outcome }) => outcome.items ?? JSON.parse(readFileSync(outcome.path, 'utf8'));
const tableOf = (numbers) => `<table><thead><tr><th>Tide</thead><tbody>${numbers.map((each) => `<tr><td>${each}`).join('')}</table>`;
const tides = (answer) => itemsOf(answer).map((row) => Number(row.Tide));

/** Draws only what is in view, a frame late, with its first column pinned in rows of its own. */
const VIRTUAL_GRID = `<div role="grid" aria-rowcount="61" aria-colcount="8"><div id="head"></div>
  <div id="down" style="height:300px;width:420px;overflow-y:auto;display:flex">
    <div id="pinned" style="position:relative;height:1800px;width:100px"></div>
    <div id="across" style="height:1800px;width:300px;overflow:auto hidden"><div id="body" style="position:relative;width:700px;height:100%"></div></div>
  </div></div><script>
  const span = (from, size, step, most) => [...Array(most).keys()].filter((n) => (n + 1) * step > from && n * step < from + size);
  const row = (index, cells, role, top) => '<div role="row" aria-rowindex="' + index + '" style="height:30px;' + (top ?? '') + '">' +
    cells.map(([column, text]) => '<span role="' + role + '" aria-colindex="' + column + '">' + text + '</span>').join('') + '</div>';
  function draw() {
    const columns = span(across.scrollLeft, 300, 100, 7).map((n) => n + 2);
    const rows = (some) => span(down.scrollTop, 300, 30, 60).reverse()
      .map((n) => row(n + 2, some.map((c) => [c, n + '.' + c]), 'gridcell', 'position:absolute;top:' + n * 30 + 'px')).join('');
    document.getElementById('head').innerHTML = row(1, [1, ...columns].map((c) => [c, 'C' + c]), 'columnheader');
    pinned.innerHTML = rows([1]);
    document.getElementById('body').innerHTML = rows(columns);
  }
  down.onscroll = across.onscroll = () => requestAnimationFrame(draw);
  draw();
</script>`;

describe('tables', () => {
  const agent = usePages(['--groups', 'read', '--guards', 'all'], {
    '/list': ({ query }) => {
      const page = Number(query.page ?? 1);
      const links = range(3, 1).map((each) => (each === page ? each : `<a href="?page=${each}">${each}</a>`));
      return `${tableOf([2 * page - 1, 2 * page])}<p>${links.join(' ')}`;
    },
  });

  test('spans, stacked headers, fields and awkward text come out under their headers', async () => {
    await agent.open(`<table><thead><tr><th rowspan="2">Port<th colspan="2">Tide<th rowspan="2"><tr><th>High<th>Low</thead>
      <tr><th rowspan="2">Brest<td>6,1 "m"<td>a<br>b<td><input type="checkbox" checked>
      <tr><td><input value="5.9"><td><input type="password" value="hunter22"><td></table>`);
    assert.deepEqual(itemsOf(await agent.ok('browser_extract')), [
      { Port: 'Brest', 'Tide / High': '6,1 "m"', 'Tide / Low': 'a\nb', 'column 4': 'true' },
      { Port: 'Brest', 'Tide / High': '5.9', 'Tide / Low': '•••', 'column 4': '' },
    ]);
    const { outcome } = await agent.ok('browser_extract', { format: 'csv' });
    const csv = '"Port","Tide / High","Tide / Low","column 4"\n"Brest","6,1 ""m""","a\nb","true"\n"Brest","5.9","•••",""\n';
    assert.equal(readFileSync(outcome.path, 'utf8'), csv);
  });

  test('of several tables one is named, by anything in or around it', async () => {
    await agent.open(`${tableOf([1])}<section><div><table><tr><th>Tide</table></div><div><table role="table"><tr><td>22<tr><td>23</table></div></section>`);
    assert.match(await agent.fails('ambiguous_match', 'extract', {}), /2 tables: table "Tide 1" \[e\d+\], table "22 23" \[e\d+\]/);
    for (const ref of ['section', 'cell "22"']) assert.deepEqual(tides(await agent.ok('browser_extract', { ref })), [22, 23]);
    await agent.open('<p>No rows');
    await agent.fails('no_match', 'extract', {});
  });

  test('a virtual grid is read in both directions, and left where it was', async () => {
    await agent.open(`${VIRTUAL_GRID}<script>down.scrollTop = 600</script><button onclick="note(down.scrollTop)">Where</button>`);
    const answer = await agent.ok('browser_extract');
    assert.deepEqual(itemsOf(answer), range(60).map((n) => Object.fromEntries(range(8, 1).map((c) => [`C${c}`, `${n}.${c}`]))));
    assert.equal(answer.outcome.complete, true);
    await agent.click('Where');
    await agent.noted('600');
  });

  test('rows that are fetched on scrolling are read, and equal rows stay apart', async () => {
    agent.site.routes['/more'] = ({ query }) => (query.from < 60 ? '<tr><td>7'.repeat(20) : ' ');
    await agent.open(`<div style="height:200px;overflow:auto">${tableOf(Array(20).fill(7))}</div><script>
      const [pane, rows] = ['div', 'tbody'].map((name) => document.querySelector(name));
      pane.onscroll = async () => {
        if (pane.scrollTop + 202 > pane.scrollHeight) rows.insertAdjacentHTML('beforeend', await (await fetch('/more?from=' + rows.rows.length)).text());
      };</script>`);
    assert.equal((await agent.ok('browser_extract')).outcome.count, 60);
  });

  test('a grid that holds rows back is said to be incomplete', async () => {
    await agent.open(tableOf([1, 2]).replace('<table', '<table aria-rowcount="11"'));
    assert.match(await agent.text('extract'), /INCOMPLETE: the grid says that it has 8 more rows/);
  });

  test('extract turns no page, and collect turns them all', async () => {
    await agent.ok('browser_navigate', { url: agent.site.url('/list') });
    agent.site.clear();
    const first = await agent.ok('browser_extract');
    assert.deepEqual([tides(first), first.outcome.complete, agent.site.hits('/list')], [[1, 2], false, []]);
    const all = await agent.ok('browser_collect');
    assert.deepEqual([tides(all), all.outcome.complete], [range(6, 1), true]);
    assert.deepEqual(agent.site.hits('/list').map(({ query }) => query.page), ['2', '3']);
  });

  test('pages that a script draws are turned up to a limit, by the control that is found or named', async () => {
    const page = (caption) => `${tableOf([1])}<button ${caption} onclick="
      const cell = document.querySelector('td'); this.disabled = ++cell.textContent === 4">Onward</button>`;
    await agent.open(page('aria-label="Go to next page"'));
    assert.deepEqual(tides(await agent.ok('browser_collect', { max_pages: 2 })), [1, 2]);
    await agent.open(page(''));
    assert.deepEqual(tides(await agent.ok('browser_collect', { next: 'Onward' })), [1, 2, 3, 4]);
  });

  test("a form's Next is not taken for a page's, and the guards judge each turn", async () => {
    await agent.open(`<form method="post" action="/order">${tableOf([1])}<button>Next</button><button>Place order and pay</button></form>`);
    assert.deepEqual(tides(await agent.ok('browser_collect')), [1]);
    const refused = await agent.call('browser_collect', { next: 'Place order and pay' });
    assert.deepEqual([refused.outcome.status, tides(refused), agent.site.writes()], ['refused', [1], []]);
  });
});
