// What a target means, which element a ref stays with, and arguments that may not be ignored.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf, refsOf } from './support/refs.js';
import { usePages } from './support/pages.js';

const button = (name, noted = name) => `<button onclick="note('${noted}')">${name}</button>`;
const cards = (tag) => ['Oak', 'Elm', 'Ash'].map((name) => `<${tag}><p>In stock</p>${button('Buy', name)}<h3>${name}</h3><p>£5</p></${tag}>`).join('');

describe('targets', () => {
  const agent = usePages();

  test('a session in which no page was opened says so', async () => {
    for (const target of [{ ref: 'Save' }, { ref: 'e3' }, { x: 20, y: 20 }]) assert.match(await agent.fails('no_match', 'click', target), /No page is open/);
  });

  test('words are whole, and controls come first', async () => {
    const others = `<p onclick="note('paragraph')">Your address</p><input aria-label="Address"><p>We add tax.</p>`;
    await agent.open(others + button('Add item'));
    await agent.click('Add');
    await agent.noted('Add item');
    await agent.open(`<p>Your address</p>${button('Address book')}<p>RQ-42</p>`);
    for (const ref of ['Add', 'text=Add', 'button "Add"', 'RQ-4']) await agent.fails('no_match', 'click', { ref });
  });

  test(':has-text() works anywhere in a selector', async () => {
    await agent.open(`${cards('article')}<div><template shadowrootmode="open"><section><b>Yew</b>${button('Buy', 'Yew')}</section></template></div>`);
    await agent.click('article:has-text("Elm") button');
    await agent.click(`article:has(h3:has-text('oak')) + article + article > button:has-text("Buy")`);
    await agent.click('section:has-text("Yew") button');
    await agent.click('css=article:not(:has-text("Elm"), :has-text("Ash")) button');
    await agent.fails('no_match', 'click', { ref: 'article:has-text("Fir") button' });
    await agent.noted('Elm', 'Ash', 'Yew', 'Oak');
  });

  for (const [kind, names] of Object.entries({ named: ['File', 'Edit'], nameless: ['', ''] })) {
    test(`a ${kind} button alone in a list item keeps its ref while its submenu comes and goes`, async () => {
      const item = (name, nth) => `<li><button style="padding:9px" onclick="toggle(this, ${nth})">${name}</button></li>`;
      const page = await agent.open(`<ul>${names.map(item).join('')}</ul><script>function toggle(button, nth) {
        note(nth);
        const wasOpen = button.nextSibling;
        document.querySelector('li div')?.remove();
        if (!wasOpen) button.insertAdjacentHTML('afterend', '<div><a href="#">Open</a> <a href="#">Close</a></div>');
      }</script>`);
      const refs = refsOf(page, 'button');
      for (const nth of [0, 1, 0, 0, 1]) await agent.click(refs[nth]);
      await agent.noted('0', '1', '0', '0', '1');
    });
  }

  test("a nameless control's ref does not move to one that replaces it", async () => {
    const page = await agent.open(`<p>Draft <button class="pencil" style="padding:9px" onclick="outerHTML = '<button class=trash style=padding:9px></button>'"></button></p>`);
    await agent.click(refOf(page, 'button'));
    await agent.fails('stale_ref', 'click', { ref: refOf(page, 'button') });
  });

  test('a grid of checkboxes is named by its headers', async () => {
    const row = (name) => `<tr><th>${name}:<td colspan="2">any${['show', 'sort'].map((what) => `<td><input type="checkbox" name="@${what}" onclick="note('${name} ${what}')">`).join('')}`;
    const page = await agent.open(`<table><tr><td><th>Filter<th>Value<th>Display<th>Sort on${row('Title')}${row('Status')}</table>`);
    await agent.click(refOf(page, 'checkbox', 'Status, Display'));
    await agent.click('Title, Sort on');
    await agent.noted('Status show', 'Title sort');
  });

  for (const tag of ['article', 'div']) {
    test(`equal buttons in cards (${tag}) are each given with their card`, async () => {
      await agent.open(cards(tag));
      const found = await agent.text('find', { query: 'Buy' });
      assert.deepEqual(found.match(/near ".*"/g), ['near "Oak"', 'near "Elm"', 'near "Ash"']);
      assert.match(await agent.fails('ambiguous_match', 'click', { ref: 'Buy' }), /"Oak"\n.*"Elm"\n.*"Ash"/);
      await agent.click(found.split('\n')[1]);
      await agent.noted('Elm');
    });
  }

  test('an argument that would change the meaning is an error, and nothing is sent', async () => {
    const ref = refOf(await agent.open(button('Save') + button('Delete')), 'button', 'Save');
    for (const [tool, input, fault] of [
      ['click', { ref, doubleClick: true }, /no argument "doubleClick"/],
      ['click', { ref, tab: 'tab-2' }, /no argument "tab"/],
      ['click', { ref, x: 5, y: 5 }, /not both/],
      ['click', { ref, selector: 'Delete' }, /ref is button "Save".*selector is button "Delete"/],
      ['snapshot', { url: agent.site.url('/other') }, /no argument "url"/],
      ['fill_form', { fields: [{ ref, value: 'a' }], submit: true }, /no argument "submit"/],
      ['tabs', { action: 'select', tab_id: 'tab-1', url: agent.site.url('/other') }, /url goes with/],
    ]) {
      assert.match(await agent.fails('invalid_arguments', tool, input), fault);
    }
    await agent.click(ref, { selector: 'Save', element: 'The Save button', doubleClick: false, tab_id: '' });
    await agent.noted('Save');
  });
});
