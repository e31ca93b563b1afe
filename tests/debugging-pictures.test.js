// Screenshots of a pane's whole length, with lazy images, with refs, and compared. The saved files' pixels are the judge.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { PNG } from 'pngjs';
import { usePages } from './support/pages.js';
import { refOf } from './support/refs.js';

const [RED, GREEN, BLUE, WHITE] = [[255, 0, 0], [0, 128, 0], [0, 0, 255], [255, 255, 255]];

function pixelsOf(path) {
  const { width, height, data } = PNG.sync.read(readFileSync(path));
  return { width, height, at: (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)] };
}

describe('screenshots', () => {
  const agent = usePages(['--guards', 'all'], { '/green.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50"><rect width="50" height="50" fill="green"/></svg>' });
  const open = (html) => agent.open(`<body style="margin:0">${html}`);
  async function shot(input) {
    const { text, outcome } = await agent.ok('browser_screenshot', input);
    return { text, outcome, ...pixelsOf(outcome.artifact) };
  }
  const ROWS = Array.from({ length: 25 }, (_, nth) => `<div style="height:40px;background:rgb(${10 * nth},0,0)"></div>`).join('');

  test("a pane's whole length has every row once, and the pane is left where it was", async () => {
    await open(`<div id=pane style="height:230px;width:300px;overflow:auto"><div style="position:sticky;top:0;height:40px;background:blue"></div>${ROWS}</div><script>pane.scrollTop = 120</script>`);
    const picture = await shot({ ref: '#pane', full_page: true });
    assert.equal(picture.height, 1040);
    assert.deepEqual(picture.at(9, 20), BLUE);
    for (let y = 40; y < 1040; y += 1) assert.deepEqual(picture.at(9, y), [10 * Math.floor(y / 40 - 1), 0, 0], `row ${y}`);
    assert.deepEqual((await shot({ ref: '#pane' })).at(9, 50), [30, 0, 0]);
  });

  test('so has a list that draws only the rows in sight, in a frame', async () => {
    const list = agent.add(`<div id=pane style="height:200px;overflow:auto" onscroll="row.style.top = scrollTop + 'px'; row.style.background = scrollTop > 700 ? 'red' : 'blue'">
      <div style="height:1000px;position:relative"><div id=row style="position:absolute;width:50px;height:200px;background:blue"></div></div></div>`);
    await open(`<iframe src="${list}" height=300 style="margin:30px"></iframe>`);
    const picture = await shot({ ref: '#pane', full_page: true });
    assert.deepEqual([picture.height, picture.at(9, 400), picture.at(9, 990)], [1000, BLUE, RED]);
  });

  const lazy = {
    'by the browser': '<img loading=lazy src="/green.svg" width=50 height=50>',
    'by a script': '<img data-src="/green.svg" width=50 height=50><script>new IntersectionObserver(([{ isIntersecting, target }]) => isIntersecting && (target.src = target.dataset.src)).observe(document.images[0])</script>',
  };
  for (const [name, image] of Object.entries(lazy)) {
    test(`an image that is held back ${name} is in the whole page`, async () => {
      await open(`<div style="height:7000px"></div>${image}`);
      assert.equal(agent.site.hits('/green.svg').length, 0);
      assert.deepEqual((await shot({ full_page: true })).at(25, 7025), GREEN);
    });
  }

  test('refs are drawn on the controls that show, and only in the picture', async () => {
    const page = await open(`<button style="position:absolute;left:100px;top:100px;width:80px;height:30px">Save</button>
      <button style="position:absolute;top:300px">Under</button><div style="position:absolute;top:290px;width:200px;height:50px;background:#fff"></div>
      <iframe style="position:absolute;left:400px;top:200px;border:0" srcdoc="<body style='margin:0'><input aria-label=Name style='display:block'>"></iframe>
      <script>new MutationObserver(() => note('changed')).observe(document.body, { subtree: true, childList: true, attributes: true })</script>`);
    const picture = await shot({ refs: true });
    const places = picture.outcome.refs.map(({ ref, box }) => [ref, box[0], box[1]]);
    assert.deepEqual(places, [[refOf(page, 'button', 'Save'), 100, 100], [refOf(page, 'textbox', 'Name'), 400, 200]]);
    assert.deepEqual([picture.at(100, 90), picture.at(179, 120)], [[208, 0, 112], [208, 0, 112]]);
    assert.deepEqual((await shot()).at(100, 90), WHITE);
    assert.deepEqual(agent.notes().filter((_, nth) => nth > 0), []);
  });

  test('a comparison names what changed across a reload, and marks it in a picture', async () => {
    const page = (color, total, more) => `<div style="height:40px"><button style="background:${color}">Save</button></div><h1>Shop</h1><p>Total ${total}</p>${more}<p>Footer</p>`;
    await open(page('#eee', 5, '<p id=old>Old note</p><p>Last offer</p>'));
    const { artifact } = (await shot()).outcome;
    assert.match((await shot({ compare_to: artifact })).text, /No visible change/);
    await open(page('#acf', 6, '<p id=old>Old note</p>'));
    const { text, outcome } = await shot({ compare_to: artifact });
    assert.match(text, /^button "Save" \[e\d+\] looks different$/m);
    assert.match(text, /^paragraph "Total 6" \[e\d+\] <p> read "Total 5" before$/m);
    assert.match(text, /^Gone: "Last offer" <p>$/m);
    assert.match(text, /"Footer" .* moved by 0,-34 px$/m);
    assert.doesNotMatch(text, /Shop|Old note/);
    const difference = pixelsOf(outcome.difference);
    assert.deepEqual([difference.at(4, 6), difference.at(600, 600)], [[230, 0, 0], WHITE]);
  });

  test('a comparison takes the same area again, or says why it cannot', async () => {
    await open(`<div style="position:sticky;top:0;height:40px;background:blue"></div>${ROWS}`);
    await shot({ full_page: true, max_width: 640 });
    await agent.text('scroll', { dy: 200 });
    const again = await shot({ compare_to: 'last' });
    assert.match(again.text, /640x520[^]*No visible change/);
    assert.deepEqual(again.at(9, 9), BLUE);
    await shot();
    await agent.text('scroll', { dy: -200 });
    assert.match((await shot({ compare_to: 'last' })).text, /Not compared: the page has been scrolled since. Scroll by dx 0, dy 200 first/);
    assert.match((await shot({ compare_to: 'last', full_page: true })).text, /Not compared: the earlier picture is of another area/);
  });

  test('comparing with a file that is no screenshot of the session says which to use', async () => {
    assert.match(await agent.fails('no_match', 'screenshot', { compare_to: '/etc/hostname' }), /none of this session's last 10 screenshots. The latest is /);
  });

  test('a secret stays covered in a pane and in a difference', async () => {
    await open(`<input type=password id=key aria-label=Password><button onclick="out.textContent = key.value = 'plum-tree-lane'">Suggest</button><div id=pane style="height:100px;overflow:auto"><p id=out style="margin:500px 0 0;height:40px;color:red"></p></div>`);
    await shot({ ref: '#pane', full_page: true });
    await agent.click('Suggest');
    const picture = await shot({ ref: '#pane', full_page: true, compare_to: 'last' });
    assert.equal(new Set(Array.from({ length: 100 }, (_, x) => String(picture.at(x, 510)))).size, 1);
    assert.doesNotMatch(picture.text, /plum/);
  });
});
