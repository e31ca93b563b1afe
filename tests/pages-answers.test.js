// What an action's answer leaves out, what it puts first, and which view it waits for.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf } from './support/refs.js';
import { usePages } from './support/pages.js';

const TOPICS = Array.from({ length: 80 }, (_, nth) => `Topic ${nth}`);
const items = (current) => TOPICS.map((name, nth) => `<li><a href="/topic?${nth}" ${nth === current ? 'aria-current="page"' : ''}>${name}</a>`).join('');

describe('answers', () => {
  const agent = usePages(['--groups', 'network'], { '/topic': '<h1>A topic</h1>', '/never.js': () => new Promise(() => {}) });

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

  test('a label, a caption and a wrapper that add nothing have lines only in a snapshot', async () => {
    const page = await agent.open('<span>Title</span><input><form><button aria-label="Edit this post">Edit</button></form> <a href="/topic">More</a> <span>.</span>');
    assert.match(page, /^Page .*\ntextbox \[e\d+\] hint="Title"\nbutton "Edit this post" \[e\d+\]\nlink "More" \[e\d+\]$/);
    assert.match(await agent.snapshot(), /text "Title"[^]*form \[e\d+\][^]*text "Edit"/);
  });

  test('a long answer has the plain cells of a row on one line, and a list of options once', async () => {
    const select = `<select aria-label="Topic">${TOPICS.map((name) => `<option>${name}`).join('')}</select>`;
    const page = await agent.open(`<table>${TOPICS.slice(0, 8).map((name) => `<tr><td>${name}<td><td>a" "b<td>${select}`).join('')}</table>`);
    const [, first] = /cell "Topic 0" "" "a\\" \\"b"\n +combobox "Topic" \[(e\d+)\] value="Topic 0" options="Topic 0",.*"Topic 4" \(\+75 more\)\n/.exec(page);
    assert.equal(page.split(` options-as=${first}`).length, 8);
    assert.match(await agent.snapshot(), /cell "Topic 0"\n +cell\n/);
  });

  test("a section's own menu at the top of main folds, and the same links further down do not", async () => {
    const page = (title) => `<main><ul>${items()}</ul><h1>${title}</h1><ul>${items().replaceAll('Topic', 'Reply')}</ul></main>`;
    await agent.open(page('First'));
    const second = await agent.open(page('Second'));
    assert.match(second, /main \[e\d+\]\n +… 81 lines as before.*\n +heading "Second"[^]*link "Reply 79"/);
  });

  test('the page behind a dialog is not told again when the dialog closes', async () => {
    await agent.open(`<div id=page><ul>${items()}</ul><p id=out>None</p><button onclick="toggle(true)">New</button></div>
      <div id=box role=dialog hidden><button onclick="out.textContent = 'Added'; toggle(false)">Add</button></div>
      <script>const toggle = (isOpen) => { page.ariaHidden = isOpen; box.hidden = !isOpen }</script>`);
    await agent.click('New');
    assert.match(await agent.click('Add'), /page behind it is back, with these changes:\n- text "None"\n\+ text "Added"$/);
    assert.match(await agent.click('New'), /\ndialog \[e\d+\]\n +button "Add"/);
  });

  test('an accepted write is told without the tokens in its query, which the outcome keeps', async () => {
    const path = `/note?id=7&nonce=${'f3'.repeat(20)}`;
    await agent.open(`<button onclick="fetch('${path}', { method: 'POST' })">Keep</button>`);
    const { text, outcome } = await agent.ok('browser_click', { ref: 'Keep' });
    assert.match(text, /Wrote: POST \/note\?id=7&nonce=… → 200, accepted/);
    assert.equal(outcome.receipt.writes[0].url, agent.site.url(path));
  });

  test('a change in a line that answers leave out is still a change', async () => {
    await agent.open('<h1>Post</h1><button aria-label="Like this post" onclick="textContent = \'Like this\'">Like</button>');
    assert.match(await agent.click('Like this post'), /\+ text "Like this"/);
  });

  test('cells that are added to rows which open alike stay in their rows', async () => {
    const rows = TOPICS.slice(0, 30).map((name) => `<tr><td>Sales<td>${name}<td>Open`).join('');
    await agent.open(`<button onclick="for (const row of list.rows) row.insertCell().append('v' + row.rowIndex)">Add</button><table id=list>${rows}</table>`);
    assert.match(await agent.click('Add'), /\+ cell "v1"\n@ row with "Sales"\n\+ cell "v2"\n/);
  });

  test('a toolbar folds only if it is the same in every button', async () => {
    const page = (title, count) => `<h1>${title}</h1><div role=toolbar>${TOPICS.slice(0, count).map((name) => `<button>${name}</button>`).join('')}</div>`;
    await agent.open(page('First', 8));
    assert.match(await agent.open(page('Second', 8)), /toolbar\n +… 8 lines as before, "Topic 0" to "Topic 7" \(offset=2\)/);
    assert.doesNotMatch(await agent.open(page('Third', 7)), /as before/);
  });

  test('a quoted phrase is found', async () => {
    await agent.open('<a href="/topic">Edit the task</a>');
    assert.match(await agent.text('find', { query: '"Edit the task"' }), /^link "Edit the task"/);
  });

  test('a blank document is answered with the view that its script draws', async () => {
    const page = await agent.open(`<body><script>
      const worker = new Worker(URL.createObjectURL(new Blob(['setTimeout(() => postMessage(0), 600)'])));
      worker.onmessage = () => (document.body.innerHTML = '<h1>Editor</h1>');
    </script>`);
    assert.match(page, /heading "Editor"/);
  });

  test("the load of a shared worker's script ends, so it holds no answer", async () => {
    agent.site.routes['/shared.js'] = { headers: { 'content-type': 'text/javascript' }, body: 'onconnect = ({ ports }) => ports[0].postMessage(0)' };
    await agent.open(`<p id=out>Wait</p><script>new SharedWorker('/shared.js').port.onmessage = () => (out.textContent = 'Joined')</script>`);
    await agent.text('wait_for_text', { text: 'Joined' });
    assert.match(await agent.text('network'), /^(?=.*\b200\b).*\/shared\.js/m);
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
