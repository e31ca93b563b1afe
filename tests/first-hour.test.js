// Four things that a new user tries first, over MCP and through the shell commands.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { connectMcp, folder, outside, refOf, refsOf, startShell, startSite, tempDir } from './support/index.js';

const site = await startSite({
  '/todo/*': folder(outside('todomvc')),
  '/form': `<title>Web form</title><form method="post" action="/submitted">
    <label>Text input <input name="text"></label>
    <label>Dropdown <select name="number"><option>Choose<option value="1">One<option value="2">Two</select></label>
    <label><input type="checkbox" name="agreed"> Default checkbox</label>
    <button>Submit</button></form>`,
  'POST /submitted': '<h1>Form submitted</h1><p>Received!</p>',
  '/broken': '<button id="load">Load profile</button><script src="/profile.js"></script>',
  '/profile.js': 'const profile = null;\nload.onclick = () => profile.name;',
});
after(() => site.close());
const flags = [...site.allow, '--guards', 'all', '--artifacts', tempDir()];

async function overMcp() {
  const { ok, close } = await connectMcp([...flags, '--groups', 'all']);
  return {
    open: (url) => ok('browser_navigate', { url }),
    snapshot: () => ok('browser_snapshot'),
    click: (ref) => ok('browser_click', { ref }),
    type: (ref, text) => ok('browser_type', { ref, text }),
    enter: (ref, text) => ok('browser_type', { ref, text, submit: true }),
    select: (ref, value) => ok('browser_select', { ref, values: [value] }),
    console: () => ok('browser_console'),
    resize: (width, height) => ok('browser_emulate_device', { width, height }),
    screenshot: () => ok('browser_screenshot'),
    close,
  };
}

function throughShell() {
  const { run, close } = startShell();
  const ok = async (...words) => {
    const { code, stdout, stderr } = await run(...words, '--json');
    assert.equal(code, 0, stdout + stderr);
    return JSON.parse(stdout);
  };
  return {
    open: (url) => ok('open', url, ...flags),
    snapshot: () => ok('snapshot'),
    click: (ref) => ok('click', ref),
    type: (ref, text) => ok('type', ref, text),
    enter: (ref, text) => ok('type', ref, text, '--submit'),
    select: (ref, value) => ok('select', ref, value),
    console: () => ok('console'),
    resize: (width, height) => ok('emulate-device', '--width', `${width}`, '--height', `${height}`),
    screenshot: () => ok('screenshot'),
    close,
  };
}

for (const [road, start] of Object.entries({ 'over MCP': overMcp, 'through the shell': throughShell })) {
  describe(road, () => {
    let agent;
    before(async () => (agent = await start()));
    after(() => agent.close());

    test('TodoMVC: add, complete, filter, zero active', async () => {
      const page = await agent.open(site.url('/todo/index.html'));
      const added = await agent.enter(refOf(page.text, 'textbox'), 'Buy milk');
      await agent.click(refsOf(added.text, 'checkbox').at(-1));
      await agent.click(refOf(added.text, 'link', 'Completed'));
      const { text } = await agent.snapshot();
      for (const wanted of [/#\/completed/, /Buy milk/, /\b0\W+items left/]) assert.match(text, wanted);
    });

    test('a web form: text, option, checkbox, submit', async () => {
      site.clear();
      const { text } = await agent.open(site.url('/form'));
      await agent.type(refOf(text, 'textbox', 'Text input'), 'Grüße & more');
      await agent.select(refOf(text, 'combobox', 'Dropdown'), 'Two');
      await agent.click(refOf(text, 'checkbox', 'Default checkbox'));
      assert.match((await agent.click(refOf(text, 'button', 'Submit'))).text, /Form submitted[^]*Received!/);
      const posted = site.writes().map(({ body }) => Object.fromEntries(new URLSearchParams(body)));
      assert.deepEqual(posted, [{ text: 'Grüße & more', number: '2', agreed: 'on' }]);
    });

    test("a page's TypeError comes with its source", async () => {
      const { text } = await agent.open(site.url('/broken'));
      await agent.click(refOf(text, 'button', 'Load profile'));
      assert.match((await agent.console()).text, /TypeError[^]*\/profile\.js:2/);
    });

    test('a 375×812 screenshot of TodoMVC', async () => {
      await agent.open(site.url('/todo/index.html'));
      await agent.resize(375, 812);
      const png = readFileSync((await agent.screenshot()).outcome.artifact);
      assert.deepEqual([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ['PNG', 375, 812]);
    });
  });
}
