// What an action's answer leaves out, what it puts first, and which view it waits for.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf } from './support/refs.js';
import { usePages } from './support/pages.js';

const TOPICS = Array.from({ length: 80 }, (_, nth) => `Topic ${nth}`);
const items = (current) => TOPICS.map((name, nth) => `<li><a href="/topic?${nth}" ${nth === current ? 'aria-current="page"' : ''}>${name}</a>`).join('');

describe('answers', () => {
  const agent = usePages([], { '/topic': '<h1>A topic</h1>', '/never.js': () => new Promise(() => {}) });

  for (const tag of ['nav', 'div']) {
    test(`a menu (${tag}) that the last page showed folds, but not its current item or its count`, async () => {
      const page = (nth) => `<${tag}><a href="/topic">Inbox</a> <b>${nth + 3}</b><ul>${items(nth * 20)}</ul></${tag}><h1>Page ${nth}</h1>`;
      await agent.open('<h1>No menu</h1>');
      const [first, second] = [await agent.open(page(1)), await agent.open(page(2))];
      assert.ok(second.length <= first.length / 5, second);
      assert.match(second, /link "Inbox" \[e\d+\]\n *text "5"[^]*link "Topic 40" \[e\d+\] current[^]*heading "Page 2"/);
      assert.equal((await agent.snapshot()).match(/link "Topic/g).length, TOPICS.length);
      assert.match(await agent.click('Topic 7'), /topic\?7\n/);
    });
  }

  test('an error in a folded sidebar is shown each time, and a list in another order is not folded', async () => {
    const page = `<aside><p role="alert">Disk 91%</p><p>Sync failed.</p><ul>${items()}</ul></aside>`;
    await agent.open(page);
    assert.match(await agent.open(page), /as before\n *alert "Disk 91%"\n *text "Sync failed."/);
    assert.doesNotMatch(await agent.open(`<ul><li>${items().split('<li>').reverse().join('<li>')}</ul>`), /as before/);
  });

  test('after a write, what changed comes first, and the rows that did not are folded', async () => {
    const states = TOPICS.map(() => 'open');
    const rows = () => TOPICS.map((name, nth) => `<tr><td>${name}<td>${states[nth]}`).join('');
    agent.site.routes['/board'] = ({ method }) => {
      if (method === 'POST') states[60] = 'done';
      return `<table><tr><th>Name<th>State${rows()}</table><form method="post"><input name="why" aria-label="Why" value="${method}"><button>Finish</button></form>`;
    };
    const before = await agent.text('navigate', { url: agent.site.url('/board') });
    const after = await agent.click('Finish');
    assert.match(after, /accepted\.\n\+ cell "done" near "Topic 60"\n\+ textbox "Why" \[e\d+\] value="POST"\nPage /);
    assert.match(after, /columnheader "State"\n +… 180 lines as before, "Topic 0" to "open" \(offset=4\)\n +row\n +cell "Topic 60"/);
    assert.match(after, /\n +button "Finish" /);
    assert.ok(after.length < before.length / 4, after);
  });

  test('a long list of options shows its first ones and the chosen one', async () => {
    const page = await agent.open(`<select multiple aria-label="Topics" onchange="note(value)">${TOPICS.map((name, nth) => `<option ${nth === 79 ? 'selected' : ''}>${name}`).join('')}</select>`);
    assert.match(page, /"Topic 11" \[e\d+\]\n +… 67 more options \(offset=13\)\n +option "Topic 79" \[e\d+\] selected/);
    await agent.select('Topics', 'Topic 50');
    await agent.noted('Topic 50');
  });

  test("a button's parts and its shell have no lines", async () => {
    const part = '<span onclick="" style="display:inline-block;width:9px;height:9px"></span>';
    const page = await agent.open(`<div title="Run" onclick="" style="cursor:pointer"><button aria-label="Run">${part}${part}</button></div>`);
    assert.match(page, /^Page .*\nbutton "Run" \[e\d+\]$/);
  });

  test('counters are no transient text, but a message is', async () => {
    await agent.open(`<p id="clock"></p><p id="place">Ln 1</p><p id="toast"></p><button onclick="step(1)">Run</button><script>function step(nth) {
      clock.textContent = nth < 3 ? '0.' + nth + 's' : '';
      place.textContent = 'Ln ' + (nth + 1);
      toast.textContent = nth === 1 ? 'Quota is low' : '';
      if (nth < 3) setTimeout(step, 30, nth + 1);
    }</script>`);
    assert.deepEqual((await agent.ok('browser_click', { ref: 'Run' })).outcome.receipt.transient, ['Quota is low']);
  });

  test('a route whose view is drawn a moment later is answered with that view', async () => {
    await agent.open(`<a href="#/orders">Orders</a> <button onclick="history.pushState(0, '', '/stock'); route()">Stock</button><main id="view">Home</main><script>
      const worker = new Worker(URL.createObjectURL(new Blob(['onmessage = ({ data }) => setTimeout(() => postMessage(data), 300)'])));
      worker.onmessage = ({ data }) => (view.innerHTML = '<h1>View of ' + data + '</h1>');
      const route = (onpopstate = () => worker.postMessage(location.hash || location.pathname));
    </script>`);
    assert.match(await agent.click('Orders'), /heading "View of #\/orders"/);
    assert.match(await agent.click('Stock'), /heading "View of \/stock"/);
    assert.match(await agent.text('navigate', { url: 'back' }), /heading "View of #\/orders"/);
  });

  test('a page whose last script never arrives is shown, says so, and can be used', async () => {
    const page = await agent.open(`<button onclick="note('used')">Go</button><script src="/never.js"></script>`);
    assert.match(page, /still loading: its script \S+\/never\.js has not arrived/);
    await agent.click(refOf(page, 'button', 'Go'));
    await agent.noted('used');
  });
});
