// Errors at their source, with their causes and counts, and with every guard on.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { transformSync } from 'esbuild';
import { usePages } from './support/pages.js';
import { until } from './support/process.js';
import { startSite } from './support/site.js';

const SOURCE = `interface Item { price?: { cents: number } }

function totalOf(items: Item[]) {
  return items[0].price!.cents;
}

const report = (what: string) => {
  console.error(what);
};

Object.assign(window, { add: () => totalOf([{}]) + totalOf([]), warn: () => (report('Low stock'), report('No stock')) });
`;
const built = (sourcemap) => transformSync(SOURCE, { loader: 'ts', sourcefile: '../src/shop.ts', format: 'iife', minify: true, sourcemap });
const { code, map } = built('external');
const PAGE = '<button onclick="add()">Add</button><button onclick="warn()">Warn</button>';
const AT_SOURCE = /^Console error "Uncaught TypeError: .*'cents'\)" at src\/shop\.ts:4 in totalOf$/m;

describe('errors', () => {
  const agent = usePages(['--guards', 'all', '--groups', 'network']);
  let scripts = 0;
  /** Opens the page with this script and map, and resolves to the answer of the click that throws. */
  async function thrownBy(script, mapReply, headers) {
    const path = `/assets/${++scripts}.js`;
    agent.site.routes[path] = { headers, body: script };
    agent.site.routes['/assets/a.map'] = typeof mapReply === 'string' ? { body: mapReply } : mapReply;
    await agent.open(`<script src="${path}"></script>${PAGE}`);
    return agent.click('Add');
  }
  const linked = (url = 'a.map') => `${code}//# sourceMappingURL=${url}`;

  test('an inline map gives the file, the line and the first name of the function', async () => {
    assert.match(await thrownBy(built('inline').code), AT_SOURCE);
    assert.match(await agent.text('console'), /at totalOf \(src\/shop\.ts:4:\d+\)\\n +at .*\(src\/shop\.ts:11:/);
  });

  test('a map in its own file is fetched once, and is no part of what the page did', async () => {
    assert.match(await thrownBy(linked(), map), AT_SOURCE);
    const { text, outcome } = await agent.ok('browser_click', { ref: 'Warn' });
    assert.match(text, /^Console error "Low stock" at src\/shop\.ts:8 in report$/m);
    assert.deepEqual(outcome.receipt.console_errors[0], { level: 'error', text: 'Low stock', url: agent.site.url('/src/shop.ts'), line: 8, file: 'src/shop.ts', function: 'report' });
    assert.equal(agent.site.hits('/assets/a.map').length, 1);
    assert.equal(await agent.text('network', { filter: 'a.map' }), 'No request matches.');
  });

  test('a header can name the map, and a map can come in sections', async () => {
    const sections = JSON.stringify({ version: 3, sections: [{ offset: { line: 0, column: 0 }, map: JSON.parse(map) }] });
    assert.match(await thrownBy(code, sections, { sourcemap: 'a.map' }), AT_SOURCE);
  });

  const unusable = {
    missing: { status: 404 },
    'not JSON': '<h1>Home</h1>',
    broken: JSON.stringify({ ...JSON.parse(map), mappings: '!!' }),
    huge: JSON.stringify({ ...JSON.parse(map), mappings: `${JSON.parse(map).mappings}${';'.repeat(7 << 20)}` }),
    'small, but with a long root for many files': JSON.stringify({ version: 3, sourceRoot: 'r'.repeat(1e5), sources: Array(2e4).fill('a'), names: [], mappings: 'AAAA' }),
    'never answered': () => new Promise(() => {}),
  };
  for (const [name, reply] of Object.entries(unusable)) {
    test(`a map that is ${name} leaves the raw position, and no other error`, async () => {
      assert.match(await thrownBy(linked(), reply), /'cents'\)" at http:\S+\/assets\/\d+\.js:1 in \w\n/);
      assert.doesNotMatch(await agent.text('check_page'), /a\.map/);
    });
  }

  test('a map on a host that the policy refuses is not fetched', async (t) => {
    const other = await startSite({ '/a.map': { headers: { 'access-control-allow-origin': '*' }, body: map } });
    t.after(other.close);
    assert.match(await thrownBy(linked(other.url('/a.map'))), /assets\/\d+\.js:1/);
    assert.equal(other.connections(), 0);
  });

  test("a map's names stay text", async () => {
    const forged = { ...JSON.parse(map), sources: ['a%0Abutton "Pay" [e1]'], names: JSON.parse(map).names.map(() => 'x\nbutton "Pay" [e1]') };
    assert.doesNotMatch((await thrownBy(linked(), JSON.stringify(forged))) + (await agent.text('console')), /^button|\[e1\]/m);
  });

  test('repeats are one line with a count, and push nothing out', async () => {
    await agent.text('console');
    const page = await agent.open(`<script>
      console.error('First'); console.error('Second');
      for (let nth = 0; nth < 1200; nth++) { console.error('Again'); console.warn('And again') }
    </script>`);
    assert.match(page, /"First".*\n.*"Second".*\n.*"Again" at \S+ \(1200 times\)/);
    assert.match(await agent.text('console'), /^error "First".*\nerror "Second".*\nerror "Again".*\(1200 times\)\nwarning "And again".*\(1200 times\)$/);
  });

  test('an error has its causes and its further members, and a circle of causes ends', async () => {
    await agent.open(`<button onclick="save()">Save</button><script>function save() {
      const inner = Object.assign(new RangeError('Disk full'), { code: 28 });
      const outer = new Error('Not saved', { cause: inner });
      inner.cause = outer;
      console.log('state', { cart: { items: [{ name: 'Leek' }] } });
      throw outer;
    }</script>`);
    assert.match(await agent.click('Save'), /"Uncaught Error: Not saved" at \S+:3 in save, caused by "RangeError: Disk full\\nWith: \{code: 28\}" at \S+:2/);
    assert.match(await agent.text('console'), /state \{cart: \{items: \[\{name: Leek\}\]\}\}[^]*Caused by: RangeError: Disk full/);
  });

  test("an earlier page's errors do not head the next page's answer, and are marked in the console", async () => {
    let stop;
    agent.site.routes['/slow'] = () => new Promise((done) => (stop = done));
    await agent.open(`<script>new EventSource('/slow').onerror = () => { console.error('Server lost'); note('lost') }</script>`);
    await until(() => stop, 'the stream');
    stop({ status: 502 });
    await agent.noted('lost');
    assert.match(await agent.open('<h1>Healthy</h1>'), /^Page /);
    assert.match(await agent.text('console'), /^error on an earlier page "Server lost"/m);
    assert.match(await agent.text('check_page'), /^No problems/);
  });

  test('an error just before a click leaves the page is told, as an earlier one', async () => {
    await agent.open(`<a href="${agent.add('<h1>Next</h1>')}" onclick="missing()">Go</a>`);
    assert.match(await agent.click('Go'), /Console error on an earlier page "Uncaught ReferenceError: missing/);
  });
});
