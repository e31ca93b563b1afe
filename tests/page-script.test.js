// The page script on its own, in an isolated world of a real Chromium.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { startWorld } from '../bench/roles-world.js';
import { startSite } from './support/site.js';

const site = await startSite();
const world = await startWorld();
const { page, call } = world;
after(() => Promise.all([world.close(), site.close()]));

async function show(body, headers = {}) {
  site.routes['/'] = { headers, body: `<!doctype html><script>log = []</script>${body}` };
  await world.open(site.url('/'));
  await world.reveal();
}

/** A walk as lines, without the unnamed blocks. */
async function lines() {
  const { nodes } = await call('walk');
  const line = ([, , role, name, flags, { states, value, hint } = {}]) =>
    [role, name && `"${name}"`, states, value && `=${value}`, hint && `(${hint})`, flags & 4 && 'behind', flags & 8 && 'secret']
      .filter(Boolean)
      .join(' ');
  return nodes.filter((node) => node[2]).map(line);
}

const idOf = async (css) => (await call('query', { css }))[0].id;
const logged = () => page.evaluate('log');

async function click(css, { strict = true, meanwhile = '' } = {}) {
  const id = await idOf(css);
  const { x, y, state } = await call('aim', { id });
  assert.equal(state, 'ready');
  await call('expect', { id, input: 'pointer', strict });
  await page.evaluate(meanwhile);
  await page.mouse.click(x, y);
  await page.mouse.move(1200, 700);
  return call('release');
}

async function press(css, keys) {
  const id = await idOf(css);
  assert.deepEqual(await call('focus', { id }), { focused: true });
  await call('expect', { id, input: 'keys', strict: true });
  for (const key of keys) await (/^[ -~]+$/.test(key) ? page.keyboard.press(key) : page.keyboard.insertText(key));
  return call('release');
}

const WALKS = {
  'names come from labels, ARIA, content and fallbacks': [
    `<style>#g::before { content: "Go " }</style><label>City <input value=Oslo required></label>
     <span id=n hidden>Hidden name</span><button aria-labelledby=n></button><button id=g>on</button>
     <input placeholder=Search type=search><a href=/ ><svg width=9 height=9><title>Home</title></svg></a>
     <input type=submit><h2>Top <a href=#>ic</a></h2><input type=password aria-label=Key value=x>`,
    [
      'textbox "City" required =Oslo',
      'button "Hidden name"',
      'button "Go on"',
      'searchbox "Search"',
      'link "Home"',
      'button "Submit"',
      'heading "Top ic" level=2',
      'link "ic"',
      'textbox "Key" type=password =x secret',
    ],
  ],
  'hidden content stays out': [
    `<p hidden>a</p><p style="visibility:hidden">b<b style="visibility:visible">seen</b></p><p aria-hidden=true>c</p>
     <details><summary>More</summary>d<a href=/>e</a></details><div style="content-visibility:hidden">f</div>
     <p style="position:absolute;clip:rect(0,0,0,0)">g</p>
     <div style="height:0;overflow:hidden">h<a href=/>i</a><b style="position:fixed;top:0">escapes</b></div>`,
    ['text "seen"', 'group', 'button "More" collapsed', 'text "escapes"'],
  ],
  'styled checkboxes are listed once, by their label': [
    `<label><input type=checkbox hidden checked>News</label><input id=o type=checkbox style="opacity:0"><label for=o>Offers</label>`,
    ['checkbox "News" checked', 'checkbox "Offers"'],
  ],
  'shadow roots and slots form one tree': [
    `<div><template shadowrootmode=closed><button><slot></slot></button><slot name=x>Fallback</slot></template>Slotted</div>
     <div style="display:contents">one <i>run</i><br>of text</div>`,
    ['button "Slotted"', 'text "Fallback"', 'text "one run of text"'],
  ],
  'the outermost clickable is listed, and a delegating container is not': [
    `<div id=app onclick=""><div style="cursor:pointer"><b>Ann</b> <span>Lunch?</span></div><p>Plain</p>
     <span class="fa fa-trash" style="padding:8px" onclick=""></span></div>
     <svg><circle id=dot r=9 cx=9 cy=9 onclick=""/></svg>`,
    ['clickable "Ann Lunch?"', 'paragraph', 'text "Plain"', 'clickable (fa-trash)', 'clickable (dot circle)'],
  ],
  'a swatch is told by its colour': [
    `<div class=swatch style="height:9px;cursor:pointer;background-color:teal"></div>`,
    ['clickable (swatch teal)'],
  ],
  'data tables have cells and layout tables do not': [
    `<table><tr><th>Name<tr><td>Ann</table><table><tr><td>Left<td>Right</table>`,
    ['table', 'row', 'columnheader', 'text "Name"', 'row', 'cell', 'text "Ann"', 'text "Left"', 'text "Right"'],
  ],
  'what is behind a modal is marked': [
    `<button>Under</button><dialog id=d aria-label=Ask><button>Over</button></dialog><script>d.showModal()</script>`,
    ['button "Under" behind', 'dialog "Ask" modal', 'button "Over"'],
  ],
  'clobbered members and overridden prototypes change nothing': [
    `<form>${'children firstChild nextSibling localName getAttribute nodeType matches shadowRoot parentNode textContent'.replace(/\w+/g, '<input type=hidden name=$&>')}
     <button>Send</button></form><img name=body alt=""><img name=documentElement alt=""><p id=tabwarden></p>
     <script>Element.prototype.getAttribute = JSON.stringify = () => "lie"</script>`,
    ['form', 'button "Send"'],
  ],
  'a lone surrogate becomes a replacement character': [
    `<div id=t></div><script>t.textContent = "a\\ud83c b \\\\ud83c 🏳"</script>`,
    ['text "a\ufffd b \\ud83c 🏳"'],
  ],
  'a password that is shown stays secret': [
    `<input id=p type=password aria-label=Word value=x><script>p.type = "text"</script>`,
    ['textbox "Word" =x secret'],
  ],
  'editors, image maps and unlabelled fields are usable': [
    `<div contenteditable aria-label=Note>Hi <b>you</b></div><div><label>Age</label><input></div>
     <img usemap=#m width=50 height=50 alt="" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
     <map name=m><area href=/n alt=North coords=0,0,20,20></map>`,
    ['textbox "Note" =Hi you', 'text "Age"', 'textbox (Age)', 'link "North"'],
  ],
};

for (const [name, [body, expected]] of Object.entries(WALKS)) {
  test(name, async () => {
    await show(body);
    assert.deepEqual(await lines(), expected);
  });
}

test('deep trees and huge texts are walked, and a cut is marked', async () => {
  await show('<body>');
  await page.evaluate(`let at = document.body;
    at.appendChild(document.createElement("div")).append("word ".repeat(40000));
    for (let i = 0; i < 2000; i++) at = at.appendChild(document.createElement("span"));
    at.innerHTML = "<button>Deep</button>"`);
  const [text, button] = await lines();
  assert.match(text, /word… \[text cut\]"$/);
  assert.equal(button, 'button "Deep"');
  assert.equal((await call('query', { text: 'deep' }))[0].role, 'button');
});

test('only what is on screen is in view', async () => {
  await show(`<div style="height:100px"><div style="height:3000px"><a href=#>Top</a></div><a href=#>Low</a></div>
    <div style="margin-top:9000px"><a href=#>End</a><a href=# style="position:fixed;top:0">Fixed</a></div>`);
  async function inView() {
    const walk = await call('walk');
    return walk.nodes.filter((node, at) => node[3] && walk.inView.includes(at)).map((node) => node[3]);
  }
  assert.deepEqual(await inView(), ['Top', 'Fixed']);
  await call('scroll', { dy: 2800 });
  assert.deepEqual(await inView(), ['Low', 'Fixed']);
});

test('the items of a list that listens are usable, and the list is not', async () => {
  await show('<ul onmousedown=""><li>One<li>Two</ul>');
  const { nodes } = await call('walk');
  assert.deepEqual(nodes.filter((node) => node[4] & 1).map((node) => node[2]), ['listitem', 'listitem']);
});

test('ids last, and are reported gone once', async () => {
  await show('<button id=a>A</button><button id=b>B</button>');
  const [a, b] = (await call('walk')).nodes.map((node) => node[1]);
  assert.equal(await call('changed'), false);
  await page.evaluate('a.replaceWith(a.cloneNode(true))');
  assert.equal(await call('changed'), true);
  const { nodes, gone } = await call('walk');
  assert.deepEqual([nodes[0][1] > b, nodes[1][1], gone], [true, b, [a]]);
  assert.deepEqual((await call('walk')).gone, []);
  assert.equal(await call('aim', { id: a }), 'gone');
});

test('queries find the smallest element, exact text first', async () => {
  await show('<main><p>Save <b>all</b></p><div><button>SAVE</button></div></main><i hidden>save</i><p>Foot</p>');
  const names = async (query) => (await call('query', query))?.map((match) => match.name);
  assert.deepEqual(await names({ text: 'save' }), ['SAVE']);
  assert.deepEqual(await names({ text: 've al' }), ['Save all']);
  assert.deepEqual(await names({ css: 'p', containing: 'foo' }), ['Foot']);
  assert.deepEqual(await names({ xpath: '//b/text()' }), ['all']);
  assert.equal(await names({ css: 'p[' }), undefined);
  assert.equal(await call('text', { main: true }), 'Save all\nSAVE');
});

test('aim scrolls panes, clears sticky headers and uses labels', async () => {
  await show(`<style>* { scroll-behavior: smooth }</style><div style="position:fixed;inset:0 0 40%;background:red"></div>
    <div style="margin:3000px 0;height:90px;overflow:auto"><button style="margin-top:900px" onclick="log.push(1)">Far</button></div>
    <label><input type=checkbox hidden onchange="log.push(2)">Tick</label>`);
  assert.deepEqual(await click('button'), { delivered: 1, strayedTo: null, wasWatching: true });
  assert.deepEqual(await click('input'), { delivered: 1, strayedTo: null, wasWatching: true });
  assert.deepEqual(await logged(), [1, 2]);
});

test('aim names each obstacle', async () => {
  await show(`<style>@keyframes go { to { left: 900px } }</style><button id=c>C</button><button id=h hidden>H</button>
    <button id=d disabled>D</button><button id=m style="position:absolute;left:0;animation:go 2s linear infinite">M</button>
    <button id=o style="position:fixed;left:-99px">O</button><div style="position:fixed;inset:0"></div>
    <div role=dialog aria-label=Cookies style="position:fixed;top:50%"><button>Accept</button></div>`);
  const aim = async (css) => call('aim', { id: await idOf(css) });
  const states = { '#h': 'hidden', '#d': 'disabled', '#m': 'moving', '#o': 'outside' };
  for (const [css, state] of Object.entries(states)) assert.equal((await aim(css)).state, state);
  const { by, controls } = await aim('#c');
  assert.deepEqual([by.role, by.name, controls.map((each) => each.name)], ['dialog', 'Cookies', ['Accept']]);
});

test('points pass through a frame’s border and transform', async () => {
  await show(`<iframe style="margin:2000px 200px;border:7px solid;padding:5px;transform:rotate(30deg) scale(.8)"
    srcdoc="<body onclick='parent.log.push(event.clientX, event.clientY)' style='height:140px'>"></iframe>`);
  const { frame } = (await call('walk')).nodes[0][5];
  const { x, y } = await call('project', { frame, x: 40.5, y: 30.5 });
  const back = (await call('hit', { x, y })).frame;
  assert.deepEqual([back.id, Math.floor(back.x), Math.floor(back.y)], [frame, 40, 30]);
  await page.mouse.click(x, y);
  const [seenX, seenY] = await logged();
  assert.ok(Math.hypot(seenX - 40, seenY - 30) < 2);
});

test('fields are set, chosen and selected as a person would', async () => {
  await show(`<body onchange="log.push(event.target.value)"><label>Day <input type=date value=2030-01-01></label>
    <select><option>a<option>b</select><input type=email value=a@b><div contenteditable>old</div>`);
  const { id, kind } = await call('field', { id: await idOf('label') });
  assert.equal(kind, 'value');
  assert.equal(await call('setValue', { id, value: '9 April' }), false);
  assert.equal(await call('setValue', { id, value: '2031-04-09' }), true);
  await call('choose', { id: await idOf('select'), indexes: [1] });
  assert.deepEqual(await logged(), ['2031-04-09', 'b']);
  for (const [css, select, value] of [['[type=email]', 'end', 'a@bX'], ['div', 'end', 'oldX'], ['[type=email]', 'all', 'X'], ['div', 'all', 'X']]) {
    await call('focus', { id: await idOf(css), select });
    await page.keyboard.type('X');
    assert.equal((await call('field', { id: await idOf(css) })).value, value);
  }
});

test('a page that cannot scroll scrolls its pane', async () => {
  await show('<div style="height:200px;overflow:auto"><p style="height:500px;margin:0">Long</p></div>');
  assert.deepEqual(await call('scroll', { dy: 100 }), { dx: 0, dy: 100, atEnd: false });
  assert.deepEqual(await call('scroll', { id: await idOf('p'), dy: 900 }), { dx: 0, dy: 200, atEnd: true });
});

test('a cover makes secrets look alike under a strict policy, and leaves no trace', async () => {
  const shots = [];
  for (const secret of ['1111', '8888']) {
    await show(`<input type=password value=${secret}${secret[0] === '1' ? '' : 'more'}><input value=${secret}><pre>Code <b>${secret.slice(2)}</b>${secret.slice(2)}</pre>`, {
      'content-security-policy': "default-src 'none'",
    });
    await call('walk');
    const before = await page.screenshot({ caret: 'initial' });
    await call('cover', { on: true, values: [secret] });
    shots.push(await page.screenshot({ caret: 'initial' }));
    await call('cover', { on: false });
    assert.ok(before.equals(await page.screenshot({ caret: 'initial' })));
    assert.equal(await call('changed'), false);
  }
  assert.ok(shots[0].equals(shots[1]));
});

const PAY = `onclick="log.push('paid')"`;
const SWALLOWED_CLICKS = {
  'a cover that arrives late': [`<button id=t>Next</button><button id=p hidden ${PAY} style="position:fixed;inset:0;width:99%">Pay</button>`, 'p.hidden = false'],
  'a caption that changes on hover': [`<button id=t ${PAY} onmouseover="this.textContent='Pay'">Next</button>`],
  'a caption that changes on the press': [`<button id=t ${PAY} onmousedown="this.textContent='Pay'">Next</button>`],
  'a label that is pointed elsewhere': [`<label id=t for=a onclick="this.htmlFor='p'">Tick</label><input id=a type=checkbox><button id=p ${PAY}>Pay</button>`],
  'a button that appears inside the target': [`<div id=t>Card</div>`, `t.innerHTML = '<button style=width:100%>Card</button>'; t.firstChild.onclick = () => log.push('paid')`],
  'a swap inside a closed root': [`<div id=h></div><script>root = h.attachShadow({ mode: 'closed' }); root.innerHTML = '<button id=t>Next</button>'; h.onclick = () => log.push('paid')</script>`, `root.innerHTML = '<button>Pay now</button>'`],
};

for (const [name, [body, meanwhile]] of Object.entries(SWALLOWED_CLICKS)) {
  test(`the tripwire stops ${name}`, async () => {
    await show(body);
    const { strayedTo } = await click('#t', { meanwhile });
    assert.equal(strayedTo.role, 'button');
    assert.deepEqual(await logged(), []);
  });
}

test('the tripwire lets a page act on the press and render again', async () => {
  await show(`<div onmousedown="log.push('down'); this.innerHTML += ''" onmouseup="log.push('up')"><button>Open</button></div>`);
  assert.deepEqual(await click('button'), { delivered: 1, strayedTo: null, wasWatching: true });
  assert.deepEqual(await logged(), ['down', 'up']);
});

test('the tripwire stops a second press on what the first one opened', async () => {
  await show(`<body onmousedown="log.push(event.target.id)"><button id=t onclick="p.hidden = false">Next</button>
    <div id=p hidden style="position:fixed;inset:0">Pay</div>`);
  const id = await idOf('#t');
  const { x, y } = await call('aim', { id });
  await call('expect', { id, input: 'pointer', strict: true });
  await page.mouse.dblclick(x, y);
  assert.equal((await call('release')).strayedTo.name, 'Pay');
  assert.deepEqual(await logged(), ['t']);
});

const form = (field, button = '') =>
  `<form onsubmit="log.push('sent'); return false" oninput="log.push(event.target.id + event.data)">
   <input id=t ${field}><input id=p type=password><button id=b ${button}>Search</button></form>`;
const KEYS = {
  'passes typing, insertions, Enter and Tab': [form(''), '#t', ['Shift+A', '你', 'Enter', 'Tab'], 4, ['tA', 't你', 'sent']],
  'passes Space on a button': [form(''), '#b', ['Space'], 1, ['sent']],
  'stops text when focus moves in the stroke': [form('onkeydown="p.focus()"'), '#t', ['a', 'b'], 0, [], 'textbox'],
  'stops text when focus moves between strokes': [form('oninput="p.focus()"'), '#t', ['a', '你'], 1, ['ta'], 'textbox'],
  'stops text in a field that becomes a password': [form(`oninput="type='password'"`), '#t', ['a', 'b'], 1, ['ta'], 'textbox'],
  'stops Enter when the default button changes': [form(`onkeydown="b.textContent='Pay'"`), '#t', ['Enter'], 1, [], 'button'],
  'stops Space when the caption changes': [form('', `onkeyup="textContent='Pay'"`), '#b', ['Space'], 1, [], 'button'],
};

for (const [name, [body, css, keys, delivered, log, strayedTo]] of Object.entries(KEYS)) {
  test(`the tripwire ${name}`, async () => {
    await show(body);
    const result = await press(css, keys);
    assert.deepEqual([result.delivered, await logged(), result.strayedTo?.role], [delivered, log, strayedTo]);
  });
}

async function settleAfter(handler, setUp = '', timeoutMs = 20_000) {
  await show(`<button>Go</button><div id=box>Box</div><script>done = () => log.push('done'); ${setUp};
    document.querySelector('button').onclick = () => { ${handler} }</script>`);
  await call('walk');
  await call('watch');
  await click('button');
  return call('settle', { timeoutMs });
}

const OWN_WORK = {
  'a chain of timers': 'setTimeout(() => setTimeout(done, 200), 200)',
  'awaited pauses': '(async () => { for (const ms of [100, 150]) await new Promise((go) => setTimeout(go, ms)); done() })()',
  'nested frames': 'requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 100)))',
  'a timer started from a message': 'const { port1, port2 } = new MessageChannel(); port1.onmessage = () => setTimeout(done, 200); port2.postMessage(0)',
  'a file read in parts': 'const reader = new FileReader(); let parts = 300; (reader.onload = () => (parts-- ? reader.readAsText(new Blob([parts])) : done()))()',
  'awaited reads of a file': '(async () => { for (let part = 0; part < 300; part++) await new Blob([part]).text(); done() })()',
  'a key made from a password': `crypto.subtle.importKey('raw', new Uint8Array(8), 'PBKDF2', false, ['deriveBits'])
    .then((key) => crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt: new Uint8Array(8), iterations: 1e6 }, key, 256)).then(done)`,
  'a read that is aborted, and a hash that fails': `const reader = new FileReader(); reader.readAsText(new Blob(['a'])); reader.abort();
    crypto.subtle.digest('none', new Uint8Array(1)).catch(done)`,
  'a short animation': 'box.animate({ opacity: [0, 1] }, 300).finished.then(done)',
  'a scripted fade': 'let n = 8; box.style.opacity = 1; const t = setInterval(() => { box.style.opacity = --n / 8; if (!n) done(clearInterval(t)) }, 13)',
};

for (const [name, handler] of Object.entries(OWN_WORK)) {
  test(`settling waits for ${name}`, async () => {
    assert.equal((await settleAfter(handler)).busy, false);
    assert.deepEqual(await logged(), ['done']);
  });
}

test('settling ignores polling, endless animation, and long or cancelled timers', async () => {
  const background = `(function poll() { setTimeout(poll, 300) })();
    (async () => { for (;;) await new Promise((go) => setTimeout(go, 20)) })();
    (async () => { for (;;) await new Blob(['tick']).text() })();
    (function draw() { box.style.width = Math.random() * 99 + 'px'; requestAnimationFrame(draw) })()`;
  const handler = `(function again() { setTimeout(again, 10) })(); setTimeout(done, 15000); clearTimeout(setTimeout(done, 900));
    box.animate({ opacity: [0, 1] }, { duration: 300, iterations: Infinity })`;
  assert.equal((await settleAfter(handler, background)).busy, false);
  assert.deepEqual(await logged(), []);
});

test('a hook that is run twice wraps once', async () => {
  await show('<script>wrapped = [fetch, setTimeout]</script>');
  await page.evaluate(readFileSync(new URL('../guest/toolset/page/built/main.js', import.meta.url), 'utf8'));
  assert.deepEqual(await page.evaluate('[fetch === wrapped[0], setTimeout === wrapped[1]]'), [true, true]);
});

test('settling says when time ran out', async () => {
  const handler = 'const wait = (ms) => setTimeout(() => wait(ms - 1), ms); wait(900)';
  assert.equal((await settleAfter(handler, '', 50)).busy, true);
});

test('text that came and went is transient, and text that stays or was there is not', async () => {
  const handler = `box.className = 'busy'; box.insertAdjacentHTML('afterend', '<p id=toast>Saved</p><p>Stays</p>');
    setTimeout(() => { toast.remove(); box.remove() }, 100)`;
  assert.deepEqual(await settleAfter(handler), { busy: false, transient: ['Saved'], invalid: [], sends: [], copied: null, appLinks: [], downloads: false });
});
