// Typing in and choosing from every kind of field.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf } from './support/index.js';
import { GUARD_SETTINGS, usePages } from './support/pages.js';

const tell = (value) => `<button onclick="note(${value})">Tell</button>`;

for (const guards of GUARD_SETTINGS) {
  describe(`typing, with guards ${guards}`, () => {
    const agent = usePages(['--guards', guards], { 'POST /search': '<h1>Results</h1>' });
    const holds = async (...values) => {
      await agent.click('Tell');
      await agent.noted(...values);
    };

    for (const [tag, text] of [
      ['input', "a.b-c'd#e@x.test"],
      ['input', ' ~!$%^&*()_+{}|:"<>?`=[]\\;,/Z'],
      ['textarea', 'Привет 你好 👩‍💻\nmore text'],
      ['textarea', 'A long line. '.repeat(40)],
    ]) {
      test(`${JSON.stringify(text.slice(0, 24))} arrives exactly`, async () => {
        await agent.open(`<${tag} id="f" aria-label="Field"></${tag}>${tell('f.value')}`);
        assert.doesNotMatch(await agent.type('Field', text), /not what was entered/);
        await holds(text);
      });
    }

    test('keys have their real codes, and chords their modifiers', async () => {
      await agent.open(`<input aria-label="Field" onkeydown="event.key.length < 2 && note([event.code, event.keyCode, event.shiftKey, event.ctrlKey])">`);
      await agent.type('Field', '.#');
      assert.match(await agent.press('ctrl+a'), /Pressed Control\+a on/);
      assert.match(await agent.press('Backspace'), /~ textbox "Field" \[e\d+\]$/);
      await agent.noted('Period,190,false,false', 'Digit3,51,true,false', 'KeyA,65,false,true');
    });

    test('Tab says where the focus went', async () => {
      await agent.open('<input aria-label="First"><input aria-label="Second">');
      assert.match(await agent.press('Tab', 'First'), /focus is on textbox "Second"/);
    });

    test('typing adds to a value, and clear replaces or empties it', async () => {
      await agent.open('<input type="email" aria-label="Mail" value="ann"><input type="number" aria-label="Count" value="1">');
      assert.match(await agent.type('Mail', '@x.test'), /value="ann@x.test"/);
      assert.match(await agent.type('Count', '2'), /value="12"/);
      assert.match(await agent.type('Count', '7', { clear: true }), /value="7"/);
      assert.doesNotMatch(await agent.type('Mail', '', { clear: true }), /value=|not what/);
    });

    test('Enter submits a form that has no button', async () => {
      await agent.open('<form method="post" action="/search"><input name="q" aria-label="Search"></form>');
      await agent.type('Search', 'owls');
      assert.match(await agent.press('Enter'), /heading "Results"/);
      assert.deepEqual(agent.site.writes().map((write) => write.body), ['q=owls']);
    });

    for (const [type, value] of Object.entries({
      date: '2031-04-09',
      time: '18:55',
      'datetime-local': '2031-04-09T18:55',
      month: '2031-04',
      week: '2031-W15',
      range: '73',
      color: '#3366ff',
    })) {
      test(`a ${type} input is set, and a bad value names the format`, async () => {
        await agent.open(`<input type="${type}" aria-label="Field" oninput="note('input')" onchange="note(value)">`);
        assert.match(await agent.fails('invalid_arguments', 'type', { ref: 'Field', text: 'soon' }), /such as/);
        assert.match(await agent.type('Field', value), new RegExp(`value="${value}"`));
        await agent.noted('input', value);
      });
    }

    test('an editor that redraws from its own model gets the text once', async () => {
      await agent.open(`<div id="f" contenteditable aria-label="Body"><p>Old text</p></div>${tell('model')}<script>let model = 'Old text';
        f.onbeforeinput = (event) => {
          event.preventDefault();
          model = (getSelection().isCollapsed ? model : '') + (event.data ?? '');
          getSelection().collapseToEnd();
          requestAnimationFrame(() => { f.innerHTML = '<p></p>'; f.firstChild.textContent = model; getSelection().collapse(f.firstChild, 1); });
        }</script>`);
      assert.match(await agent.type('Body', 'New words', { clear: true }), /value="New words"/);
      await holds('New words');
    });

    test('a rich-text editor takes lines and formatting chords', async () => {
      await agent.open(`<div id="f" contenteditable aria-label="Body"></div>${tell('f.innerHTML')}`);
      assert.doesNotMatch(await agent.type('Body', 'one\ntwo'), /not what/);
      await agent.press('Control+b');
      await agent.type('Body', '!');
      await holds('one<div>two<b>!</b></div>');
    });

    test('a controlled field echoes, and one that puts its value back is reported', async () => {
      await agent.open(`<input aria-label="Name" oninput="echo.textContent = 'Name: ' + value"><p id="echo"></p>
        <select aria-label="Size" onchange="echo.textContent = 'Size: ' + value"><option>Small<option value="l">Large</select>
        <input aria-label="Fixed" value="kept" oninput="value = 'kept'"><select aria-label="Plan" onchange="setTimeout(() => (this.selectedIndex = 0))"><option>Free<option>Pro</select>`);
      assert.match(await agent.type('Name', 'Ann'), /Name: Ann/);
      assert.match(await agent.select('Size', 'Large'), /Size: l/);
      assert.match(await agent.type('Fixed', 'new', { clear: true }), /holds "kept", which is not what was entered/);
      assert.match(await agent.select('Plan', 'Pro'), /holds "Free", which is not what was entered/);
    });

    test('a masked or short field shows what it ended up with', async () => {
      await agent.open(`<input aria-label="Phone" oninput="value = value.replace(/\\D/g, '').replace(/^(\\d{3})(\\d)/, '($1) $2')"><input aria-label="Zip" maxlength="3">`);
      assert.match(await agent.type('Phone', '5550123'), /"\(555\) 0123"/);
      assert.match(await agent.type('Zip', '12345'), /holds "123", which is not/);
    });

    test('boxes that pass the focus on each get their character', async () => {
      const box = '<input maxlength="1" oninput="nextElementSibling.focus()">';
      await agent.open(`<p>${box.repeat(4)}${tell("[...document.querySelectorAll('input')].map((box) => box.value)")}`);
      await agent.type('input:first-child', 'wxyz');
      await holds('w,x,y,z');
    });

    test('a read-only or disabled field is refused with the reason', async () => {
      await agent.open('<input aria-label="Fixed" readonly><input aria-label="Off" disabled>');
      assert.match(await agent.fails('interaction_failed', 'type', { ref: 'Fixed', text: 'x' }), /read-only/);
      assert.match(await agent.fails('interaction_failed', 'type', { ref: 'Off', text: 'x' }), /disabled/);
    });

    test('text for a button is refused, since a space would press it', async () => {
      await agent.open('<button onclick="note(1)">Send</button>');
      assert.match(await agent.fails('interaction_failed', 'type', { ref: 'Send', text: 'a b' }), /not a field/);
      await agent.noted();
    });

    test('suggestions that come late and hide on blur can be picked', async () => {
      await agent.open(`<input id="f" aria-label="City" onblur="rows.innerHTML = ''"><div id="rows"></div><script>let timer;
        f.oninput = () => { clearTimeout(timer); timer = setTimeout(() => (rows.innerHTML = '<div onmousedown="note(textContent)">Oslo</div><div onmousedown="note(textContent)">Osaka</div>'), 600); }</script>`);
      const seen = (await agent.type('City', 'Os')) + (await agent.text('wait_for_text', { text: 'Osaka' }));
      await agent.click(refOf(seen, 'clickable', 'Osaka'));
      await agent.noted('Osaka');
    });

    test('a native select takes labels or values, several if it may, and lists its options', async () => {
      await agent.open(`<select aria-label="One" onchange="note(value)"><option>None<optgroup label="G"><option value="b">Bee<option disabled>Sea</select>
        <select aria-label="Many" multiple onchange="note([...selectedOptions].map((each) => each.value))"><option>x<option selected>y<option>z</select>`);
      await agent.select('One', 'b');
      await agent.select('Many', 'z', 'x');
      assert.match(await agent.fails('no_match', 'select', { ref: 'One', values: ['Wasp'] }), /offers "None", "Bee"/);
      assert.match(await agent.fails('interaction_failed', 'select', { ref: 'One', values: ['Sea'] }), /disabled/);
      await agent.noted('b', 'x,z');
    });

    for (const [kind, opener, list, option] of [
      ['with roles', 'role="combobox" aria-label="Fruit" tabindex="0"', 'role="listbox"', 'role="option"'],
      ['of plain elements', 'style="cursor:pointer"', '', ''],
    ]) {
      const custom = `<p>Pear</p><div id="box" ${opener} onclick="list.hidden = !list.hidden">Fruit</div>
        <div id="list" ${list} hidden onclick="note(box.textContent = event.target.textContent); hidden = true"><div ${option}>Apple</div><div ${option}>Pear</div></div>`;

      test(`a custom select ${kind} is opened and chosen from`, async () => {
        await agent.open(custom);
        await agent.select('#box', 'pear');
        await agent.noted('Pear');
      });

      test(`a custom select ${kind} lists its options after a wrong one, and takes the next`, async () => {
        await agent.open(custom);
        assert.match(await agent.fails('no_match', 'select', { ref: '#box', values: ['Fig'] }), /offers "Apple", "Pear"/);
        await agent.select('#box', 'Apple');
        await agent.noted('Apple');
      });
    }

    test('a searchable select is typed in, and a datalist is shown and taken', async () => {
      const page = await agent.open(`<input role="combobox" aria-label="City" oninput="rows.innerHTML = '<li role=option>' + value + ' East<li role=option>' + value">
        <ul role="listbox" id="rows" onclick="note(event.target.textContent)"></ul>
        <input aria-label="Tree" list="trees"><datalist id="trees"><option>Ash<option>Elm</datalist>`);
      await agent.select('City', 'Oslo');
      await agent.noted('Oslo');
      assert.match(page, /"Tree" \[e\d+\] options="Ash","Elm"/);
      assert.match(await agent.select('Tree', 'Elm'), /value="Elm"/);
    });

    test('choosing in a custom list of several does not undo a choice', async () => {
      await agent.open(`<ul role="listbox" aria-label="Tags" aria-multiselectable="true" onclick="note(event.target.textContent)">
        <li role="option" aria-selected="true">Red</li><li role="option">Blue</li></ul>`);
      await agent.select('Tags', 'Red', 'Blue');
      await agent.noted('Blue');
    });

    test('an editor that takes keys in a covered sliver of a field is typed in', async () => {
      await agent.open(`<div style="position:relative;height:90px"><textarea aria-label="Code" style="all:unset;display:block;width:2px"
        oninput="view.append(value); value = ''"></textarea><div id="view" style="position:absolute;inset:0"></div></div>`);
      assert.match(await agent.type('Code', 'let a'), /text "let a"/);
    });

    test('a form is filled in one call, custom selects too', async () => {
      await agent.open(`<form id="f"><label>Name <input name="name" value="old"></label><label>Day <input type="date" name="day"></label>
        <label>Size <select name="size"><option>S<option>M</select></label><label><input type="checkbox" name="gift">Gift</label>
        <button type="button" role="combobox" aria-label="Wrap" onclick="list.hidden = false">None</button><input type="hidden" name="wrap">
        <ul role="listbox" id="list" hidden><li role="option" onclick="f.wrap.value = 'red'; list.hidden = true">Red</ul></form>${tell('new URLSearchParams(new FormData(f))')}`);
      const fields = Object.entries({ Name: 'Ann', Day: '2031-04-09', Size: 'M', Gift: 'true', Wrap: 'Red' }).map(([ref, value]) => ({ ref, value }));
      await agent.text('fill_form', { fields });
      await holds('name=Ann&day=2031-04-09&size=M&gift=on&wrap=red');
    });
  });
}
