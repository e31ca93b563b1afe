// Widgets that behave as those of the common libraries do. `./dev apps widgets` has the libraries themselves.
// Each page posts what it holds, so the server's record is the judge.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { refOf, startSession, startSite, tempDir, until } from './support/index.js';

const site = await startSite({ '/save': { status: 204 } });
const uploads = tempDir();
writeFileSync(join(uploads, 'note.txt'), 'Some words');
const [guarded, plain] = [['--guards', 'all'], []].map((flags) => startSession([...site.allow, '--allow-uploads', uploads, ...flags]));
const direct = startSession([...site.allow, '--tools', 'direct']);
after(() => Promise.all([guarded, plain, direct, site].map((one) => one.close())));

const SAVE = `<script>const save = (body) => fetch('/save', { method: 'POST', body });</script>`;
const saved = async () => (await until(() => site.writes().at(-1))).body;
const ALARM = /not what was entered/;

/** Runs `check` with guards on and off, on a page that is `html`. */
function onPage(name, html, check) {
  test(name, async () => {
    site.routes['/'] = SAVE + html;
    for (const session of [guarded, plain]) {
      const page = await session.ok('browser_navigate', { url: site.url() });
      site.clear();
      const fill = (values) => session.ok('browser_fill_form', { fields: Object.entries(values).map(([ref, value]) => ({ ref, value })) });
      const click = (ref, more) => session.ok('browser_click', { ref, ...more });
      await check({ ...session, page, fill, click });
    }
  });
}

const DRAWN_EDITOR = `<div style="height: 80px; overflow: hidden; font: 16px/20px monospace">
    <div style="height: 0; overflow: hidden"><textarea id=keys aria-label=Code></textarea></div><div id=lines style="cursor: text; min-height: 80px"></div>
  </div><button onclick="save(code)">Save</button>
  <script>
    let code = [...'abcdefgh'].join('\\n'), isAll = false;
    const draw = () => (lines.innerHTML = code.split('\\n').slice(0, 4).map((line) => '<div style="white-space: pre">' + line + '</div>').join(''));
    const put = (text) => ((code = (isAll ? '' : code) + text), (isAll = false), draw());
    keys.onkeydown = (event) => {
      if (event.key === 'Control') return;
      event.preventDefault();
      if (event.ctrlKey) isAll = event.key === 'a';
      else if (event.key === 'ArrowRight') isAll = false;
      else put({ Enter: '\\n    ', '(': '()', Backspace: '' }[event.key] ?? event.key);
    };
    keys.onpaste = (event) => (event.preventDefault(), put(event.clipboardData.getData('text/plain')));
    keys.oncopy = (event) => (event.preventDefault(), event.clipboardData.setData('text/plain', isAll ? code : ''));
    draw();
  </script>`;

onPage('a code editor that draws its own text, indents and closes brackets is read and set exactly', DRAWN_EDITOR, async ({ page, ok, fill, click }) => {
  assert.match(page.text, /textbox "Code" .*partial.* value="a\\nb\\nc\\nd"/);
  assert.match((await ok('browser_snapshot', { ref: 'Code' })).text, /value="a\\nb\\nc\\nd\\ne\\nf\\ng\\nh"/);
  assert.doesNotMatch((await fill({ Code: 'if f(x):\n\ty\n' })).text, ALARM);
  await ok('browser_type', { ref: 'Code', text: 'g(\n' });
  await click('Save');
  assert.equal(await saved(), 'if f(x):\n\ty\ng(\n');
});

onPage('an editor that changes what is pasted is found out', DRAWN_EDITOR.replace("getData('text/plain')", "getData('text/plain').trim()"), async ({ fill }) => {
  assert.match((await fill({ Code: '  x\n' })).text, /now holds "x", which is not what was entered/);
});

const STRAY_LABELS = `<div hidden><input id=old><input id=gone></div>
  <p><label for=old>Title:</label><input id=shown></p><p><label for=gone>Note</label></p><button onclick="save(shown.value)">Save</button>`;

onPage('a label of a hidden field means the field beside it, and with none it takes no text', STRAY_LABELS, async ({ ok, call, click }) => {
  await ok('browser_type', { ref: 'Title', text: 'Tides' });
  const { text, outcome } = await call('browser_type', { ref: 'Note', text: 'Lost' });
  assert.equal(outcome.status, 'error');
  assert.match(text, /textbox "Note" .* is hidden/);
  await click('Save');
  assert.equal(await saved(), 'Tides');
});

const NAMESAKES = `<label>Action: <select id=chosen><option>Keep<option>Archive</select></label>
  <label><input type=checkbox>Pick for an action</label><button onclick="save(chosen.value)">Save</button>`;

onPage('of the controls that a name fits, choosing means the list', NAMESAKES, async ({ ok, click }) => {
  await ok('browser_select', { ref: 'Action', values: ['Archive'] });
  await click('Save');
  assert.equal(await saved(), 'Archive');
});

const SEARCHING = `<input id=box role=combobox aria-label=Pet aria-controls=list value=cat><div id=list role=listbox></div><button onclick="save(pet)">Save</button>
  <script>
    let pet = 'cat';
    const show = (names) => ((list.innerHTML = names.map((name) => '<div role=option>' + name + '</div>').join('')), (box.ariaExpanded = names.length > 0));
    box.oninput = () => show(['dogfish', 'dog', 'cat'].filter((name) => name.includes(box.value)));
    box.onblur = () => ((box.value = pet), show([]));
    list.onmousedown = (event) => (event.preventDefault(), (box.value = pet = event.target.textContent), show([]));
  </script>`;

onPage('filling a searching select picks the option, and text that it throws away is an alarm', SEARCHING, async ({ fill, click }) => {
  const thrownAway = await fill({ Pet: 'emu' });
  assert.match(thrownAway.text, /now holds "cat", which is not what was entered/);
  assert.match(thrownAway.outcome.differing_fields.join(), /^combobox "Pet" \[e\d+\]$/);
  const kept = await fill({ Pet: 'dog' });
  assert.doesNotMatch(kept.text, ALARM);
  assert.equal(kept.outcome.differing_fields, undefined);
  await click('Save');
  assert.equal(await saved(), 'dog');
});

onPage(
  'a field that changes its text when it loses the focus is read after that, and still takes the next key',
  `<form onsubmit="save(this.n.value); return false"><input name=n aria-label=Count onblur="value = Math.min(value, 9)"></form>`,
  async ({ fill, ok }) => {
    assert.match((await fill({ Count: '12' })).text, /now holds "9", which is not what was entered/);
    await ok('browser_press_key', { key: 'Enter' });
    assert.equal(await saved(), '9');
  },
);

onPage(
  'a list that opens under the pointer as the button goes down, and a context menu',
  `<button role=combobox aria-label=Fruit onpointerdown="fruits.hidden = false">Apple</button><p oncontextmenu="menu.hidden = false; return false">Report</p>
  <div id=fruits role=listbox hidden style="position: fixed; inset: 0; background: white" onclick="hidden = true; save(document.body.querySelector('button').textContent = event.target.textContent)">
    <div role=option style="height: 40px">Apple</div><div role=option>Pear</div></div>
  <div id=menu role=menu hidden style="position: fixed; inset: 0; background: white"><div role=menuitem style="height: 200px" onclick="save('Archive')">Archive</div></div>`,
  async ({ ok, click }) => {
    await ok('browser_select', { ref: 'Fruit', values: ['Pear'] });
    await click('Report', { button: 'right' });
    assert.deepEqual(site.writes().map(({ body }) => body), ['Pear']);
    await click('Archive');
    assert.equal(await saved(), 'Archive');
  },
);

onPage(
  'a select under its own value, with a virtual list of options that have descriptions',
  `<div style="position: relative; width: 200px" onmousedown="pane.hidden = false; box.ariaExpanded = true; draw()">
    <input id=box role=combobox readonly aria-label=Label style="width: 190px"><div id=shown style="position: absolute; inset: 0">bug 0</div></div>
  <div id=pane hidden style="height: 200px; overflow: hidden; position: relative" onscroll="draw()"></div>
  <script>
    const draw = () => {
      const first = Math.floor(pane.scrollTop / 40);
      const rows = [0, 1, 2, 3, 4].map((at) => first + at).filter((row) => row < 30);
      pane.innerHTML = '<div style="height: 1200px"></div>' + rows.map((row) =>
        '<div data-name="bug ' + row + '" style="position: absolute; cursor: pointer; top: ' + 40 * row + 'px">bug ' + row + '<br>Worse than bug ' + (row + 1) + '</div>').join('');
    };
    pane.onclick = (event) => ((pane.hidden = true), (box.ariaExpanded = false), save((shown.textContent = event.target.dataset.name)));
  </script>`,
  async ({ ok, call }) => {
    await ok('browser_select', { ref: 'Label', values: ['bug 27'] });
    assert.equal(await saved(), 'bug 27');
    assert.match((await call('browser_select', { ref: 'Label', values: ['wish'] })).text, /no_match.* offers "bug /);
  },
);

onPage(
  'a select without roles, whose list is inside it',
  `<div id=size style="cursor: pointer" onclick="event.target.localName === 'li' ? save(event.target.textContent) : (this.lastChild.hidden = false)">Size<ul hidden><li>Small<li>Large</ul></div>`,
  async ({ ok }) => {
    await ok('browser_select', { selector: '#size', values: ['Large'] });
    assert.equal(await saved(), 'Large');
  },
);

onPage(
  'a range input under a drawn slider, and a slider with no input',
  `<div style="position: relative; height: 20px; width: 200px; background: grey">
    <input type=range aria-label=Quota onchange="save(value)" style="position: absolute; clip: rect(0 0 0 0); width: 1px; height: 1px"></div>
  <div style="height: 20px; width: 200px"><div role=slider aria-label=Level tabindex=0 aria-valuenow=0 aria-valuemax=10 style="height: 20px; width: 20px; background: red"
    onkeydown="save(this.ariaValueNow = +this.ariaValueNow + ({ ArrowUp: 2, ArrowDown: -2 })[event.key])"></div></div>`,
  async ({ page, fill, call }) => {
    assert.match(page.text, /slider "Quota"/);
    await fill({ Quota: '37' });
    assert.equal(await saved(), '37');
    assert.doesNotMatch((await fill({ Level: '6' })).text, ALARM);
    assert.equal(await saved(), '6');
    assert.match((await fill({ Level: '9' })).text, /now holds "8", which is not what was entered/);
    assert.match((await call('browser_fill_form', { fields: [{ ref: 'Level', value: '11' }] })).text, /from 0 to 10/);
  },
);

onPage(
  "a row's link that comes into reach when the row is hovered",
  `<style>p a { position: relative; left: -9999em } p:hover a { left: 0 }</style><p>Post <a href=# onclick="save('trashed')">Trash</a></p>`,
  async ({ click, ok }) => {
    await ok('browser_hover', { x: 900, y: 600 });
    await click('Trash');
    assert.equal(await saved(), 'trashed');
  },
);

onPage(
  'an upload button under its own file input, and a drop zone with no input',
  `<div style="position: relative"><button>Browse</button><input type=file style="position: absolute; inset: 0; opacity: 0" onchange="files[0].text().then(save)"></div>
  <p ondragover="event.preventDefault()" ondrop="event.preventDefault(); save(event.dataTransfer.files[0].name)">Drop it here</p><p>Not here</p>`,
  async ({ ok, call }) => {
    await ok('browser_upload', { ref: 'Browse', file_path: 'note.txt' });
    assert.equal(await saved(), 'Some words');
    await ok('browser_upload', { ref: 'Drop it here', file_path: 'note.txt' });
    assert.equal(await saved(), 'note.txt');
    assert.equal((await call('browser_upload', { ref: 'Not here', file_path: 'note.txt' })).outcome.code, 'upload_failed');
  },
);

onPage(
  'code boxes that move the focus a frame later, a mask that shows its blanks, and a byte order mark',
  `<div id=boxes oninput="const box = event.target; requestAnimationFrame(() => box.nextSibling?.focus())">${[1, 2, 3, 4, 5, 6].map((n) => `<input maxlength=1 size=1 aria-label=Box${n}>`).join('')}</div>
  <input id=phone aria-label=Phone value="___-___" maxlength=7 onbeforeinput="value = (value.replace(/\\D/g, '') + event.data).padEnd(6, '_').replace(/.../, '$&-'); return false">
  <div contenteditable aria-label=Note>&#xfeff;</div>
  <button onclick="save([...boxes.children].map((box) => box.value).join('') + ' ' + phone.value)">Save</button>`,
  async ({ ok, click }) => {
    for (const [ref, text] of [['Box1', '417208'], ['Phone', '555010'], ['Note', 'hello']]) {
      assert.doesNotMatch((await ok('browser_type', { ref, text })).text, ALARM);
    }
    await click('Save');
    assert.equal(await saved(), '417208 555-010');
  },
);

onPage(
  'a list that starts a drag late, and follows the pointer once a frame',
  `<div id=list>${['Elm', 'Fir', 'Oak'].map((name) => `<div style="height: 40px; cursor: grab; user-select: none">${name}</div>`).join('')}</div>
  <script>
    let held, at;
    list.onmousedown = ({ target }) => setTimeout(() => (held = target), 100);
    onmousemove = ({ clientX, clientY }) => held && requestAnimationFrame(() => (at = document.elementFromPoint(clientX, clientY)));
    onmouseup = () => (at?.after(held), save(list.textContent));
  </script>`,
  async ({ ok }) => {
    await ok('browser_drag', { ref: 'Elm', to_ref: 'Oak' });
    assert.equal(await saved(), 'FirOakElm');
  },
);

onPage(
  'filling follows a field that the one before it has had drawn anew',
  `<form><input aria-label=Street oninput="rest.innerHTML = '<b>Near ' + value + '</b><input name=town aria-label=Town>'">
  <div id=rest><input name=town aria-label=Town></div><button type=button onclick="save(form.town.value)">Save</button></form>`,
  async ({ page, fill, click }) => {
    await fill({ [refOf(page.text, 'textbox', 'Street')]: 'Quay', [refOf(page.text, 'textbox', 'Town')]: 'Bergen' });
    await click('Save');
    assert.equal(await saved(), 'Bergen');
  },
);

const TWO_FIELDS = '<form method=post action=/save><input name=a aria-label=First><input name=b aria-label=Second><button>Send</button></form>';

onPage('a value never submits, and neither it nor typed text leaves its field', TWO_FIELDS, async ({ fill, ok }) => {
  assert.match((await fill({ First: 'one\r\ntwo\tthree' })).text, /line breaks became spaces/);
  await ok('browser_type', { ref: 'First', text: '\tfour' });
  assert.deepEqual(site.writes(), []);
  await ok('browser_type', { ref: 'First', text: '\n' });
  assert.equal(await saved(), 'a=one+two%09three%09four&b=');
});

test("the direct vocabulary's type never presses Enter", async () => {
  site.routes['/'] = TWO_FIELDS;
  await direct.ok('navigate', { url: site.url() });
  site.clear();
  await direct.ok('type', { ref: 'First', text: 'one\ntwo\n' });
  assert.deepEqual(site.writes(), []);
  await direct.ok('click', { ref: 'Send' });
  assert.equal(await saved(), 'a=one+two&b=');
});

onPage(
  "a grid's cell is edited by one call",
  `<div role=grid><div role=row><div role=gridcell tabindex=0 ondblclick="innerHTML = '<input>'; firstChild.focus()"
    onkeydown="if (event.key === 'Enter') save(textContent = firstChild.value)">1002</div><div role=gridcell>Fixed</div></div></div>`,
  async ({ fill, call }) => {
    assert.doesNotMatch((await fill({ 'gridcell "1002"': '7' })).text, ALARM);
    assert.equal(await saved(), '7');
    assert.match((await call('browser_fill_form', { fields: [{ ref: 'gridcell "Fixed"', value: '1' }] })).text, /opened no editor/);
  },
);

const EDITOR = `innerHTML = '<input>'; firstChild.focus()" onkeydown="if (event.key === 'Enter') save(textContent = firstChild.value)`;
for (const [kind, cell] of Object.entries({
  'opens on a click': `<div role=grid><div role=row><div role=gridcell tabindex=-1 onclick="if (!children.length) { ${EDITOR.replace('"', ' }"')}">30</div></div></div>`,
  'is in a plain table': `<table><tr><th>Name<th>Count<tr><td>Bolts<td style="cursor: pointer" ondblclick="${EDITOR}">30</table>`,
})) {
  onPage(`a cell that ${kind} is edited by one call`, cell, async ({ fill, page }) => {
    assert.doesNotMatch((await fill({ [/cell "30" \[(e\d+)/.exec(page.text)[1]]: '7' })).text, ALARM);
    assert.equal(await saved(), '7');
  });
}

onPage(
  'filling a cell presses no button in it, and types in no field of another column',
  `<table><tr><th>Name<th>Count<th>Tools<tr onclick="title_.focus()"><td>Bolts<td id=count>3<td id=tools><button onclick="save('deleted')">Delete</button></table>
  <form onsubmit="save(title_.value); return false"><input id=title_ aria-label=Name value=Bolts></form>`,
  async ({ call, ok }) => {
    const fill = async (ref) => (await call('browser_fill_form', { fields: [{ ref, value: '7' }] })).text;
    assert.match(await fill('#tools'), /holds a control/);
    assert.match(await fill('#count'), /opened no editor of its own/);
    assert.match((await ok('browser_snapshot')).text, /textbox "Name" \S+ value="Bolts"/);
    assert.deepEqual(site.writes(), []);
  },
);

onPage(
  "a grid's one editor, which stands beside it, serves each cell",
  `<div role=grid onmousedown="return false" ondblclick="cell = event.target; bar.value = cell.textContent; bar.focus()"><div role=row><div role=gridcell>1</div><div role=gridcell>2</div></div></div>
  <input id=bar aria-label=Value onkeydown="if (event.key === 'Enter') cell.textContent = value"><button onclick="save(document.querySelector('[role=row]').textContent)">Save</button>`,
  async ({ fill, click }) => {
    await fill({ 'gridcell "1"': '7', 'gridcell "2"': '8' });
    await click('Save');
    assert.equal(await saved(), '78');
  },
);

onPage(
  'a select that refuses an option by its name raises the alarm',
  `<div role=combobox tabindex=0 aria-label=Shipping aria-controls=list onclick="list.hidden = false">Standard</div><p id=out role=alert></p>
  <div id=list role=listbox hidden><div role=option onclick="out.textContent = 'Express is not offered here'; list.hidden = true">Express</div></div>`,
  async ({ fill }) => assert.match((await fill({ 'combobox "Shipping"': 'Express' })).text, ALARM),
);

onPage('a text area that suggests words takes any text', '<textarea role=combobox aria-autocomplete=list aria-label=Tags onchange="save(value)"></textarea>', async ({ fill }) => {
  await fill({ Tags: 'ferry, tide' });
  assert.equal(await saved(), 'ferry, tide');
});

onPage(
  'a picker that shows the choice beside its caption raises no alarm',
  `<div role=combobox tabindex=0 aria-controls=list onclick="list.hidden = false">Milestone</div><p id=out>None</p>
  <div id=list role=listbox hidden><div role=option onclick="save(out.textContent = textContent); list.hidden = true">Spring</div></div>`,
  async ({ fill, page }) => {
    assert.doesNotMatch((await fill({ [/combobox.* \[(e\d+)/.exec(page.text)[1]]: 'Spring' })).text, ALARM);
    assert.equal(await saved(), 'Spring');
  },
);

onPage(
  'typing goes after the text of a field that the page focused, unless the agent moved the caret',
  '<textarea id=text aria-label=Text>old</textarea><button onclick="save(text.value)">Save</button><script>text.focus()</script>',
  async ({ ok, click }) => {
    await ok('browser_type', { ref: 'Text', text: ' new' });
    await ok('browser_press_key', { key: 'Home' });
    await ok('browser_type', { ref: 'Text', text: 'very ' });
    await click('Save');
    assert.equal(await saved(), 'very old new');
  },
);

const APP_LINKS = `<a href="tel:+15550104477">Call</a> <a href="zoommtg://join" target=_blank>Meet</a> <button onclick="location = 'slack://open'">Chat</button>
  <button onclick="save(event.timeStamp)">Save</button>`;

onPage('a link for another application is named, and swallows no later input', APP_LINKS, async ({ click }) => {
  for (const [ref, url] of [['Call', 'tel:+15550104477'], ['Meet', 'zoommtg://join'], ['Chat', 'slack://open']]) {
    assert.ok((await click(ref)).text.includes(`${url}, which is for another application`), ref);
    site.clear();
    await click('Save');
    assert.equal(site.writes().length, 1);
  }
});

test('no passkey sheet is shown, and input that a prompt of the browser has taken is an error', async () => {
  site.routes['/app'] = { status: 302, headers: { location: 'tel:+15550104477' } };
  site.routes['/'] = `${SAVE}<a href=/app>Redirect</a><button onclick="save(event.timeStamp)">Save</button>
    <button onclick="navigator.credentials.get({ publicKey: { challenge: new Uint8Array(16), timeout: 1 } }).catch(() => {})">Passkey</button>`;
  await plain.ok('browser_navigate', { url: site.crossUrl() });
  site.clear();
  await plain.ok('browser_click', { ref: 'Passkey' });
  let clicks = 0;
  for (; clicks < 10; clicks++) await plain.ok('browser_click', { ref: 'Save' });
  await plain.ok('browser_click', { ref: 'Redirect' });
  // The prompt comes up some time later.
  const { text } = await until(async () => {
    const answer = await plain.call('browser_click', { ref: 'Save' });
    if (answer.outcome.status !== 'ok') return answer;
    clicks += 1;
  });
  assert.match(text, /did not reach the page.*new tab/);
  assert.equal(site.writes().length, clicks);
  await plain.ok('browser_tabs', { action: 'new', url: site.url() });
  await plain.ok('browser_click', { ref: 'Save' });
  assert.equal(site.writes().length, clicks + 1);
});
