// browser_check_page and browser_inspect, with every guard on.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { usePages } from './support/pages.js';
import { refOf } from './support/refs.js';

const VIEWPORT = '<meta name="viewport" content="width=device-width, initial-scale=1">';
const DOT = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg"/>')}`;
const LONG = 'Purple sprouting broccoli and other winter greens';

describe('checking a page', () => {
  const agent = usePages(['--guards', 'all', '--groups', 'emulation'], { '/logo.png': { headers: { 'content-type': 'text/html' }, body: '<h1>App</h1>' } });
  const checked = async (html) => (await agent.open(html), agent.text('check_page'));

  const flawed = {
    'white on white': ['<button style="color:#fff;background:#fff">Save</button>', /Low contrast: 1.00:1 \(#ffffff on #ffffff\), needs 4.5:1: button "Save" \[e\d+\]/],
    'faded by an ancestor': ['<div style="opacity:.3"><p>Terms</p></div>', /Low contrast: 2.\d+:1 \(#b\w+ on #ffffff\)/],
    'a modern colour': ['<p style="color:oklch(0.8 0 0)">Terms</p>', /Low contrast: 1.\d+:1/],
    'an HTML fallback for an image': ['<img src="/logo.png" alt="Logo">', /Broken image: img "Logo" \[e\d+\] from \S+logo.png got text\/html, which is no image$/],
    'a missing image': ['<img src="/none.png" alt="">Hi', /Broken image: .* got 404$/],
    'a button with no name': ['<button><svg width=9 height=9></svg></button>', /No name: button \[e\d+\]$/],
    'a field with no label': ['Name <input>', /No name: textbox \[e\d+\] <input>$/],
    'an unseen checkbox with no label': ['<input type=checkbox style="opacity:0">', /No name: checkbox/],
    'text cut at the side': [`<p style="width:80px;overflow:hidden;white-space:nowrap">${LONG}</p>`, /Clipped text: paragraph .* loses \d+ px$/],
    'text cut below': [`<div id=card style="width:80px;height:40px;overflow:hidden"><p>${LONG}</p></div>`, /Clipped text: .* in generic .*<div#card>$/],
    'text over text': ['<p>Rainbow chard<b style="position:absolute;left:20px">2.40 each</b></p>', /Overlapping text: .*"2.40 each".* overlaps paragraph/],
    'text that spills onto the next box': [`<p style="width:80px;height:20px">${LONG}</p><p style="background:#eee">Next paragraph</p>`, /Overlapping text/],
    'a wide element': ['<div><table style="width:1500px"><tr><td>Wide</table></div>', /Overflow: .*<table> overflows the 1280 px viewport by 228 px$/],
    'a long word': [`<p id=word>${'w'.repeat(200)}</p>`, /Overflow: paragraph .*<p#word>/],
    'a flaw in a frame': ['<iframe title="Form" srcdoc="<button></button>"></iframe>', /No name: button/],
    'a flaw in a closed shadow root': ['<div id=host></div><script>host.attachShadow({ mode: "closed" }).innerHTML = "<button></button>"</script>', /No name: button/],
    'a missing style sheet': ['<link rel=stylesheet href="/none.css">Hi', /Failed request: GET \/none.css → 404/],
    'an HTML fallback for a background': ['<p style="background:url(/logo.png)">Hi', /Failed request: GET \/logo.png → 200 "it got an HTML page"/],
    'an image with no alt': [`<img src="${DOT}">`, /No alt text: img/],
    'a page that shows nothing': ['<div id=app></div>', /Blank: the page shows nothing/],
    'an error that has been told': ['Hi<script>missing()</script>', /Console: error "Uncaught ReferenceError/],
  };
  for (const [name, [html, line]] of Object.entries(flawed)) {
    test(`names ${name}, and nothing else`, async () => {
      const text = await checked(html);
      assert.match(text, /^1 problem:\n[^\n]+$/);
      assert.match(text, line);
    });
  }

  const clean = {
    'an ellipsis and a clamp': `<p style="width:80px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">${LONG}</p>
      <p style="width:80px;overflow:hidden;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2">${LONG}</p>`,
    'panes that scroll': `<div style="overflow:auto;height:30px"><p style="width:3000px">${LONG}</p><p>More</p><p>And more</p></div><p>Below</p>`,
    'text for screen readers': `<a href="/" style="position:absolute;left:-9999px">Skip</a><p style="position:absolute;width:1px;height:1px;overflow:hidden;color:#eee">${LONG}</p>`,
    'a carousel': `<div style="width:300px;overflow:hidden"><div style="display:flex;transform:translateX(-50px)"><p style="flex:0 0 280px">${LONG}</p><p style="flex:0 0 280px">Leeks and onions</p></div></div>`,
    'a menu, a fixed bar and a dialog over text': `<p>${LONG}</p><p>Leeks</p><div style="position:absolute;top:14px;background:#fff">Open menu</div>
      <div style="position:fixed;top:50px;background:#fff">Top bar</div><dialog id=box style="margin:0">Sure?</dialog><script>box.showModal()</script>`,
    'a shut drawer and details': `<nav style="position:fixed;right:-300px;width:300px;color:#eee">Drawer</nav><details><summary>More</summary><button></button></details>`,
    'light text on a picture': `<p style="color:#fff;background:linear-gradient(#000,#333)">Hero</p>
      <div style="position:relative"><img src="${DOT}" alt="" width=200 height=50><b style="position:absolute;left:9px;top:9px;color:#fff">Caption</b></div>`,
    'a dark scheme': '<meta name="color-scheme" content="dark"><p>Night</p>',
    'large and disabled text': '<h1 style="color:#888">Title</h1><button disabled>Save</button><label style="color:#ccc">Name <input disabled></label>',
    'tight lines': `<h1 style="width:200px;line-height:.9">Purple <i>sprouting</i> broccoli <b>greens</b></h1>`,
    'every way to give a name': `<button aria-label="Close"></button><label>Name <input></label><input placeholder="Town"><a href="/"><img src="${DOT}" alt="Home"></a>`,
  };
  for (const [name, html] of Object.entries(clean)) {
    test(`answers in one line for ${name}`, async () => assert.match(await checked(html), /^No problems found[^\n]+$/));
  }

  test('a write that its answer refuses is a failed request, and the latest crash is not crowded out', async () => {
    agent.site.routes['/save'] = { headers: { 'content-type': 'application/json' }, body: '{"errors":[{"message":"No such field"}]}' };
    await agent.open(`<button onclick="fetch('/save', { method: 'POST' }); missing()">Save</button><script>for (const nth of 'abcdef') console.error(nth)</script>`);
    await agent.click('Save');
    assert.match(await agent.text('check_page'), /Failed request: POST \/save → 200 "No such field".*\nConsole: error "Uncaught ReferenceError/);
  });

  test('its refs can be used, and many flaws of a kind stay short', async () => {
    const text = await checked(`<button onclick="note('pressed')" style="padding:9px"></button>${'<p style="color:#ccc">Faint</p>'.repeat(200)}`);
    assert.match(text, /^201 problems:\nLow contrast.* and 197 more\nNo name: .*$/);
    await agent.click(refOf(text, 'button'));
    await agent.noted('pressed');
  });

  test('on a phone it says what overflows, and so does a screenshot in which all fits', async () => {
    await agent.text('emulate_device', { preset: 'iPhone 12' });
    const wide = '<body style="margin:0"><div id=chart style="width:720px">Chart</div>';
    const line = /Overflow: generic "Chart" \[e\d+\] <div#chart> overflows the 390 px viewport by 330 px/;
    assert.match(await checked(VIEWPORT + wide), line);
    assert.match(await agent.text('screenshot'), line);
    const text = await checked(wide);
    assert.match(text, /needs a viewport meta tag/);
    assert.match(text, line);
    assert.match(await checked(`${VIEWPORT}<p>Fits</p>`), /^No problems/);
  });
});

describe('inspecting an element', () => {
  const agent = usePages(['--guards', 'all', '--groups', 'debug'], {
    '/a.css': 'body { color: #222; margin: 0 }\n.save { color: red; padding: 4px; colour: blue }\n@media (min-width: 600px) {\n  #bar .save { color: var(--ink, green) }\n}',
    '/a.js': '\nfunction save() {}\ndocument.querySelector(".save").addEventListener("click", save);',
  });
  const PAGE = '<link rel=stylesheet href="/a.css"><div id=bar><button class=save style="width:90px;height:30px">Save</button> <b>Note</b></div><script src="/a.js"></script>';
  const inspected = async (html, ref, more) => (await agent.open(html), agent.text('inspect', { ref, ...more }));

  test('it has the box, the rules that win and lose with their files, and the listeners', async () => {
    const text = await inspected(PAGE, 'Save', { styles: ['cursor'] });
    assert.match(text, /^button "Save" \[e\d+\] <button.save>\nBox: 90x30 px at 0,0 of the page\nComputed: .*color: rgb\(0, 128, 0\).*cursor: default/);
    assert.match(text, /\n {2}style attribute: "width: 90px; height: 30px"\n {2}"#bar .save" when "\(min-width: 600px\)" at \S+\/a.css:4: "color: var\(--ink, green\)"\n/);
    assert.match(text, /".save" at \S+\/a.css:2: "padding: 4px", overridden "color: red", invalid "colour: blue"/);
    assert.match(text, /Listeners:\n {2}click at \S+\/a.js:2$/);
    assert.match(await agent.text('inspect', { ref: 'b' }), /inherited from "body" at \S+a.css:1: "color: #222"\nListeners: none/);
  });

  test('shorthands with variables, aliases and logical sides are weighed by what they set', async () => {
    const css = '* { padding: 0; word-wrap: normal } b { padding-inline: var(--a, 1px); padding-block: var(--a, 2px); border: 1px solid var(--b, red); border-radius: var(--c, 4px); overflow-wrap: anywhere }';
    agent.site.routes['/b.css'] = css;
    const text = await inspected('<link rel=stylesheet href="/b.css?token=abc123"><b>Note</b>', 'Note');
    assert.match(text, /"b" at \S+token=•••:1: "padding-inline[^"]+anywhere"\n {2}"\*" at \S+ overridden "padding: 0; word-wrap: normal"/);
  });

  test('it says what hides, clips or covers it, also out of view, and leaves the page where it was', async () => {
    assert.match(await inspected('<div id=tab hidden><button>Save</button></div>', 'css=button'), /Hidden by generic .*<div#tab>, with "display: none"/);
    assert.match(await inspected('<div id=card style="height:9px;overflow:hidden"><button>Save</button></div>', 'Save'), /Clipped in part by .*<div#card>, with "overflow: hidden"/);
    const covered = `<h1>Top</h1><div style="position:relative;margin-top:3000px"><button>Save</button><div id=veil style="position:absolute;inset:0;z-index:3"></div></div>`;
    assert.match(await inspected(covered, 'Save'), /Covered by generic \[e\d+\] <div#veil>, with "position: absolute; z-index: 3"/);
    assert.match(await agent.text('inspect', { x: 20, y: 25 }), /^heading "Top"/);
  });

  test('it works in a frame of another site and in a shadow root', async () => {
    assert.match(await inspected(`<iframe src="${agent.site.crossUrl(agent.add(PAGE))}"></iframe>`, 'Save'), /of the frame[^]*a.css:2[^]*a.js:2/);
    const shadowed = '<div id=host></div><script>host.attachShadow({ mode: "closed" }).innerHTML = "<style>b { top: 1px }</style><b>Inner</b>"</script>';
    assert.match(await inspected(shadowed, 'Inner'), /"b".*: "top: 1px"/);
  });

  test("it names a component that a development build has noted, and runs none of the page's getters", async () => {
    const page = `<button id=go>Go</button><script>
      go.__vueParentComponent = { type: { __name: 'Toolbar', __file: '/app/src/Toolbar.vue' }, get parent() { note('ran') } };
    </script>`;
    assert.match(await inspected(page, 'Go'), /^Component: Toolbar at \/app\/src\/Toolbar.vue$/m);
    await agent.noted();
  });

  test("on a form's answer it sends nothing again, and a debugger statement stops nothing", async () => {
    agent.site.routes['/saved'] = `${PAGE}<script>setInterval(() => { debugger }, 1)</script>`;
    await agent.open('<form method=post action="/saved"><button>Keep</button></form>');
    await agent.click('Keep');
    const { text, outcome } = await agent.ok('browser_inspect', { ref: 'Save' });
    assert.match(text, /a.css:4/);
    assert.equal(outcome.receipt, undefined);
    assert.equal(agent.site.writes().length, 1);
    assert.match(await agent.click('Save'), /Clicked/);
  });

  test('neither tool shows what a password field holds', async () => {
    await agent.open('<input type=password aria-label=Password value="plum-tree-lane"><p id="plum-tree-lane" style="color:#eee;content:\'plum-tree-lane\'">plum-tree-lane</p>');
    assert.doesNotMatch((await agent.text('check_page')) + (await agent.text('inspect', { ref: 'css=p' })), /plum/);
  });
});
