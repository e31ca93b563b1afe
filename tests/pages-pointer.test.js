// Clicking, scrolling and dragging, through frames and shadow roots.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf, refsOf } from './support/index.js';
import { GUARD_SETTINGS, usePages } from './support/pages.js';

const CONTROLS = `<input aria-label="Town" oninput="window.town = value"><button onclick="note(window.town)">Send</button>`;

for (const guards of GUARD_SETTINGS) {
  describe(`the pointer, with guards ${guards}`, () => {
    const agent = usePages(['--guards', guards]);
    const frame = (url, html) => `<iframe style="margin:40px 90px;border:9px solid;width:70%;height:300px" src="${agent.site[url](agent.add(html))}"></iframe>`;
    const root = (mode, html) => `<div><template shadowrootmode="${mode}">${html}</template></div>`;
    const gap = '<div style="height:2000px"></div>';

    for (const [place, wrap] of Object.entries({
      'a same-origin frame': (html) => frame('url', html),
      'a cross-site frame': (html) => frame('crossUrl', html),
      'nested frames, far down': (html) => gap + frame('crossUrl', gap + frame('url', gap + html)),
      'a sandboxed frame': (html) => frame('url', html).replace('<iframe', '<iframe sandbox="allow-scripts"'),
      'an open root': (html) => root('open', html),
      'a closed root': (html) => root('closed', html),
      'a closed root in a closed root in a cross-site frame': (html) => frame('crossUrl', root('closed', root('closed', html))),
      'a frame in a closed root': (html) => root('closed', frame('crossUrl', html)),
    })) {
      test(`controls in ${place} are listed and usable`, async () => {
        const page = await agent.open(wrap(`${CONTROLS}<div style="cursor:pointer" onclick="note('card')"><b>Big</b> <i>card</i></div>`));
        assert.match(await agent.type(refOf(page, 'textbox', 'Town'), 'Oslo'), /value="Oslo"/);
        await agent.click(refOf(page, 'button', 'Send'));
        await agent.noted('Oslo');
        agent.site.clear();
        await agent.click(refOf(page, 'clickable'));
        await agent.click('Send');
        await agent.noted('card', 'Oslo');
      });
    }

    test('a link in a frame shows the frame’s next page', async () => {
      await agent.open(frame('crossUrl', `<a href="${agent.site.url(agent.add(CONTROLS))}">Onward</a>`));
      await agent.click(refOf(await agent.click('Onward'), 'button', 'Send'));
      await agent.noted('undefined');
    });

    test('listeners that are added later, or to a bare element, earn a ref', async () => {
      const page = await agent.open(`<span id="a">Early</span> <button id="b">Arm</button> <span id="c">Late</span>
        <script>a.addEventListener('pointerdown', () => note('a')); b.onclick = () => c.addEventListener('click', () => note('c'))</script>`);
      await agent.click(refOf(page, 'clickable', 'Early'));
      await agent.click('Arm');
      await agent.click(refOf(await agent.snapshot(), 'clickable', 'Late'));
      await agent.noted('a', 'c');
    });

    test('a button far down, in nested panes and under a sticky bar, is reached', async () => {
      const pane = (html) => `<div style="height:200px;overflow:auto">${gap}${html}${gap}</div>`;
      await agent.open(`<style>*{scroll-behavior:smooth}</style><div style="position:fixed;inset:0 0 40% 0;background:#eee">Bar</div>
        ${gap}${pane(pane('<button onclick="note(event.isTrusted)">Deep</button>'))}${gap}`);
      await agent.click('Deep');
      await agent.noted('true');
    });

    test('a cover gets no click, and is named with its controls', async () => {
      await agent.open(`<button onclick="note('page')">Read</button><div role="dialog" aria-label="Cookies" onclick="note('cover')" style="position:fixed;inset:0">
        <button onclick="parentNode.remove()">Reject</button></div>`);
      const text = await agent.fails('interaction_failed', 'click', { selector: 'Read' });
      assert.match(text, /covered by dialog "Cookies" \[e\d+\]/);
      await agent.noted();
      await agent.click(refOf(text, 'button', 'Reject'));
      await agent.click('Read');
      await agent.noted('cover', 'page');
    });

    test('a click waits until its button is enabled and has stopped moving', async () => {
      await agent.open(`<button onclick="setTimeout(() => { late.disabled = false; late.animate({ translate: ['600px', '0'] }, 500); }, 1200)">Start</button>
        <button id="late" disabled onclick="note(getAnimations().length)">Late</button>`);
      await agent.click('Start');
      await agent.click('Late');
      await agent.noted('0');
    });

    test('double, right and modified clicks and hovering arrive as such', async () => {
      await agent.open(`<style>a{display:none} p:hover a{display:inline}</style><p>Menu <a href="#" onclick="note('item')">Item</a></p>
        <button ondblclick="note('double')" oncontextmenu="note('right'); return false" onclick="event.shiftKey && note('shift')">Pad</button>`);
      await agent.click('Pad', { click_count: 2 });
      await agent.click('Pad', { button: 'right' });
      await agent.click('Pad', { modifiers: 8 });
      await agent.click(refOf(await agent.text('hover', { selector: 'Menu' }), 'link', 'Item'));
      await agent.noted('double', 'right', 'shift', 'item');
    });

    test('a button that changes its caption under the pointer is clicked once', async () => {
      await agent.open(`<button onmouseenter="textContent = 'Unfollow'" onclick="note(textContent)">Following</button>`);
      await agent.click('Following');
      await agent.noted('Unfollow');
    });

    test('checking is idempotent, reads back, and refuses what cannot be done', async () => {
      await agent.open(`<label><input type="checkbox" style="display:none" onchange="note(checked)">News</label>
        <div role="switch" aria-checked="false" tabindex="0" onclick="ariaChecked = ariaChecked !== 'true'; note('switch')">Dark</div>
        <label><input type="checkbox" onclick="return false">Stuck</label><label><input type="radio" checked>Small</label>
        <label><input type="checkbox" disabled>Off</label><div id="plain">Plain</div>`);
      assert.match(await agent.fill('News', 'true'), /checkbox "News" \[e\d+\] checked/);
      assert.match(await agent.fill('News', true), /already/);
      await agent.fill('News', 'false');
      assert.match(await agent.fill('Dark', 'true'), /checked/);
      assert.match(await agent.fill('Stuck', 'true'), /"unchecked", which is not what was entered/);
      for (const [ref, value, reason] of [['Small', 'false', /cannot be unchecked/], ['#plain', 'true', /not a field/], ['Off', 'true', /disabled/]]) {
        assert.match(await agent.fails('interaction_failed', 'fill_form', { fields: [{ ref, value }] }), reason);
      }
      await agent.noted('true', 'false', 'switch');
    });

    test('a page that cannot scroll scrolls its pane, and says how far', async () => {
      await agent.open(`<body style="overflow:hidden;margin:0"><div style="height:400px;overflow:auto" onscroll="note(scrollTop)"><p style="height:1000px;margin:0">Long</p></div>`);
      assert.match(await agent.text('scroll', { dy: 250 }), /Scrolled 250 px down\./);
      await agent.noted('250');
      assert.match(await agent.text('scroll', { dy: 900 }), /350 px down, to the end/);
      assert.match(await agent.text('scroll', { dy: 900 }), /at the end/);
    });

    test('scrolling shows what it loads, and scrolls a frame by its ref', async () => {
      const feed = `${gap}<p id="end">End</p><script>new IntersectionObserver(([seen]) => seen.isIntersecting && end.after('More posts')).observe(end)</script>`;
      await agent.open(feed);
      assert.match(await agent.text('scroll', { dy: 5000 }), /More posts/);
      await agent.open(feed);
      assert.match(await agent.text('press_key', { key: 'End' }), /More posts/);
      const page = await agent.open(frame('crossUrl', `${gap}<script>onscroll = () => note(scrollY)</script>`));
      assert.match(await agent.text('scroll', { ref: refOf(page, 'iframe'), dy: 120 }), /120 px down/);
      await agent.noted('120');
    });

    test('a pointer drag moves a piece to its target', async () => {
      const page = await agent.open(`<div id="piece" style="cursor:grab;width:60px;user-select:none">Piece</div><div id="goal" style="margin:200px;height:60px">Goal</div>
        <script>let moves; piece.onpointerdown = () => (moves = 0); onpointermove = (event) => (moves += event.buttons);
        onpointerup = (event) => note(event.target.id + ' ' + (moves > 2))</script>`);
      await agent.text('drag', { ref: refOf(page, 'clickable', 'Piece'), to_ref: 'Goal' });
      await agent.noted('goal true');
    });

    for (const [where, between] of Object.entries({ nearby: '', 'out of view': gap })) {
      test(`an HTML5 drag carries its data to a target ${where}`, async () => {
        const page = await agent.open(`<p draggable="true" ondragstart="event.dataTransfer.setData('text', 'card-7')">Card</p>${between}
          <div style="margin:100px;height:80px" ondragover="return false" ondrop="note(event.dataTransfer.getData('text')); return false">Done</div>
          <button onclick="note('after')">After</button>`);
        await agent.text('drag', { ref: refsOf(page, 'paragraph').concat(refsOf(page, 'clickable', 'Card'))[0], to_ref: 'Done' });
        await agent.click('After');
        await agent.noted('card-7', 'after');
      });
    }
  });
}
