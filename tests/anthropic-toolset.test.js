// Every member of Anthropic's browser toolset. `members` holds each result to the API's rules.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, beforeEach, test } from 'node:test';
import { HALTED, checkResults, pngSize, stateOf, textOf, withMembers } from './support/contracts.js';
import { connectMcp, json, refOf, startSession, startSite, tempDir, until } from './support/index.js';

let releaseLate;
const site = await startSite({
  '/': '<title>Home</title><a href=/second target=_blank>Open</a> <a href=/report>Report</a>',
  '/second': '<title>Second</title><button onclick="fetch(\'/save\', { method: \'POST\' })">Save</button><button onclick="window.close()">Close</button>',
  '/report': { headers: { 'content-disposition': 'attachment; filename=report.txt' }, body: 'twelve bytes' },
  '/pad': `<body style="margin:0;height:3000px;user-select:none"><div style="height:400px" tabindex=0 autofocus>Pad</div>
    <button style="position:absolute;top:2500px">Far</button><script>
    const seen = [];
    const note = (type, detail) => addEventListener(type, (event) => { event.preventDefault(); seen.push([type, ...detail(event)].join(' ')); });
    for (const type of ['mousedown', 'mouseup']) note(type, (e) => [e.button, e.detail, e.clientX, ...(e.ctrlKey && e.shiftKey ? ['ctrl+shift'] : [])]);
    for (const type of ['keydown', 'keyup']) note(type, (e) => [e.key]);
    addEventListener('mousemove', (event) => (window.at = event.clientX));
    addEventListener('contextmenu', (event) => event.preventDefault());
    </script>`,
  '/form': `<form method=post action=/save enctype=multipart/form-data><input name=n aria-label=Name value=old>
    <input name=q type=number aria-label=Count><input name=c type=checkbox aria-label=Gift>
    <select name=s aria-label=Size><option>Small<option value=l>Large</select><input name=f type=file aria-label=File>
    <button>Send</button></form><p hidden>Unseen</p><script>console.warn('careful')</script>`,
  '/odd': `<button onclick="out.textContent = confirm('Sure?')">Ask</button><p id=out></p>
    <script>document.title = 'a\\u2028"b"\\u202e' + 'c'.repeat(5000)</script>`,
  '/slow': `<button onclick="fetch('/late', { method: 'POST' }).then(() => fetch('/answered'))">Send</button>`,
  'POST /late': () => new Promise((resolve) => (releaseLate = () => resolve(json({}, 500)))),
  'POST /save': 'Saved',
});
const uploads = tempDir();
const session = withMembers(startSession(['--tools', 'anthropic', '--groups', 'all', '--allow-uploads', uploads, ...site.allow]));
beforeEach(() => site.clear());
after(() => Promise.all([session.close(), site.close()]));

const point = (x, y = 100) => ({ type: 'coordinate', x, y });
const on = (page, role, name) => ({ target: { type: 'ref', ref: refOf(page, role, name) } });
async function ok(...calls) {
  const results = await session.members(...calls);
  for (const result of results) assert.ok(!result.is_error && !textOf(result).startsWith('Refused'), textOf(result));
  return results.at(-1);
}
const read = async (...calls) => textOf(await ok(...calls));
const open = (path) => read(['navigate', { url: site.url(path) }]);
const evaluate = (text) => read(['javascript_exec', { text }]);
const seen = async () => (await evaluate('seen.splice(0).join()')).split('\n')[0].split(',');
const activeOf = (result) => stateOf(result).tabs.find((tab) => tab.active);

test('navigation reports the tab and moves through its history', async () => {
  const result = await ok(['navigate', { url: site.url('/'), tab_id: null }]);
  assert.deepEqual(stateOf(result).tabs, [{ tab_id: 'tab-1', title: 'Home', url: site.url('/'), active: true }]);
  await open('/second');
  assert.equal(activeOf(await ok(['navigate', { url: ' Back ', tab_id: '' }])).title, 'Home');
  assert.equal(activeOf(await ok(['navigate', { url: 'forward' }])).title, 'Second');
});

test('each pointer member sends its own events', async () => {
  await open('/pad');
  const presses = (button, count, x, held = '') =>
    Array.from({ length: count }, (_, nth) => ['mousedown', 'mouseup'].map((type) => `${type} ${button} ${nth + 1} ${x}${held}`)).flat();
  await ok(
    ['left_click', { target: point(10), modifiers: 'ctrl+shift' }],
    ['right_click', { target: point(20) }],
    ['middle_click', { target: point(30) }],
    ['double_click', { target: point(40) }],
    ['triple_click', { target: point(50) }],
  );
  assert.deepEqual(await seen(), [presses(0, 1, 10, ' ctrl+shift'), presses(2, 1, 20), presses(1, 1, 30), presses(0, 2, 40), presses(0, 3, 50)].flat());
  await ok(
    ['left_click_drag', { from: point(60), target: point(160) }],
    ['left_mouse_down', { target: point(70) }],
    ['mouse_move', { target: point(120) }],
    ['left_mouse_up', { target: point(170) }],
  );
  assert.deepEqual(await seen(), ['mousedown 0 1 60', 'mouseup 0 1 160', 'mousedown 0 1 70', 'mouseup 0 1 170']);
  for (const [member, x] of [['hover', 80], ['mouse_move', 90]]) {
    await ok([member, { target: point(x) }]);
    assert.match(await evaluate('at'), new RegExp(`^${x}$`, 'm'));
  }
});

test('keys come in sequences, repeated or held', async () => {
  await open('/pad');
  await ok(['key', { text: 'a Return', repeat: 2 }], ['hold_key', { text: 'ArrowLeft', duration: 0.05 }], ['wait', { duration: 0 }]);
  assert.deepEqual(await seen(), ['a', 'Enter', 'a', 'Enter', 'ArrowLeft'].flatMap((key) => [`keydown ${key}`, `keyup ${key}`]));
});

test('reading covers the viewport unless all is asked for, and scrolling moves it', async () => {
  await open('/pad');
  const near = await read(['read_page']);
  assert.match(near, /Pad[^]*Outside the viewport: 1 line\./);
  assert.doesNotMatch(near, /Far/);
  assert.match(await read(['scroll', { target: point(10), scroll_direction: 'down' }]), /Scrolled 300 px down/);
  const far = on(await read(['read_page', { filter: 'all' }]), 'button', 'Far');
  assert.deepEqual(on(await read(['find', { query: 'the far button' }]), 'button', 'Far'), far);
  assert.deepEqual(on(await read(['scroll_to', far], ['read_page', { filter: 'interactive' }]), 'button', 'Far'), far);
});

test('a zoom enlarges, and points stay in the whole screenshot', async () => {
  await open('/pad');
  const results = await session.members(['screenshot'], ['zoom', { region: [0, 0, 200, 100] }], ['left_click', { target: point(300) }]);
  const [whole, zoomed] = results.slice(0, 2).map((result) => pngSize(result.content[0].source.data));
  assert.deepEqual(zoomed, [whole[0], whole[0] / 2]);
  assert.equal((await seen())[0], 'mousedown 0 1 300');
});

test('a form is filled, with a file, and the logs tell of it', async () => {
  const page = await open('/form');
  writeFileSync(join(uploads, 'a.txt'), 'file content');
  assert.doesNotMatch(await read(['get_page_text']), /Unseen/);
  assert.match(await read(['read_console']), /warning "careful"/);
  await ok(
    ['triple_click', on(page, 'textbox', 'Name')],
    ['type', { text: 'Ada' }],
    ['form_input', { ...on(page, 'spinbutton', 'Count'), value: 3 }],
    ['form_input', { ...on(page, 'checkbox', 'Gift'), value: true }],
    ['form_input', { ...on(page, 'combobox', 'Size'), value: 'Large' }],
    ['file_upload', { target: { type: 'ref', ref: page.match(/"File" \[(\w+)\]/)[1] }, paths: [join(uploads, 'a.txt')] }],
    ['left_click', on(page, 'button', 'Send')],
  );
  const values = [...site.writes()[0].body.matchAll(/\r\n\r\n(.*)\r\n/g)].map((match) => match[1]);
  assert.deepEqual(values, ['Ada', '3', 'on', 'l', 'file content']);
  assert.match(await read(['get_page_text']), /Saved/);
  assert.match(await read(['read_network']), /POST \S*\/save.*200/);
});

test('tabs are announced once, addressed by id, and always have an active one', async () => {
  const clicked = await ok(['left_click', on(await open('/'), 'link', 'Open')]);
  const popup = stateOf(clicked).tabs[1].tab_id;
  assert.deepEqual(stateOf(clicked).state_changes, [{ type: 'tab_opened', tab_id: popup }]);
  assert.equal(stateOf(await ok(['list_tabs'])).state_changes, undefined);

  const second = await until(async () => (await read(['read_page', { tab_id: popup }])).match(/[^]*Close.*/)?.[0]);
  const saved = await ok(['left_click', { ...on(second, 'button', 'Save'), tab_id: popup }]);
  assert.deepEqual([site.writes().length, activeOf(saved).tab_id], [1, 'tab-1']);

  const blank = activeOf(await ok(['new_tab'])).tab_id;
  assert.equal(activeOf(await ok(['close_tab', { tab_id: blank }], ['switch_tab', { tab_id: popup }])).tab_id, popup);
  await ok(['left_click', on(second, 'button', 'Close')]);
  await until(async () => stateOf(await ok(['list_tabs'])).tabs.length === 1);
  assert.match(await read(['read_page']), /Page "Home"/);
});

test('a download is in the state and in the text', async () => {
  const result = await ok(['left_click', on(await open('/'), 'link', 'Report')]);
  const [{ download_id: _, ...change }] = stateOf(result).state_changes;
  assert.deepEqual(change, { type: 'download_completed', url: site.url('/report'), size_bytes: 12 });
  assert.match(textOf(result), /report\.txt/);
});

test('a dialog is dismissed, and a title cannot break the state', async () => {
  const result = await ok(['left_click', on(await open('/odd'), 'button', 'Ask')]);
  assert.match(textOf(result), /A confirm dialog "Sure\?" was dismissed[^]*false/);
  assert.match(activeOf(result).title, /^a "b" ?c+$/);
});

test('news that falls on a tab member waits for the next text', async () => {
  assert.match(await read(['left_click', on(await open('/slow'), 'button', 'Send')]), /WRITE UNCONFIRMED/);
  releaseLate();
  await until(() => site.hits('/answered').length);
  assert.match(await read(['list_tabs'], ['find', { query: 'Send' }]), /^Since the last answer: WRITE FAILED: POST \/late → 500/);
});

test('a document id names a file in an upload folder, or a folder that holds one', async () => {
  writeFileSync(join(uploads, 'file_1'), 'first');
  mkdirSync(join(uploads, 'file_2'));
  writeFileSync(join(uploads, 'file_2', 'report.txt'), 'second');
  async function upload(id) {
    const page = textOf((await session.members(['navigate', { url: site.url('/form') }]))[0]);
    const target = { type: 'ref', ref: page.match(/"File" \[(\w+)\]/)[1] };
    return session.members(['file_upload', { target, document_ids: [id] }], ['left_click', on(page, 'button', 'Send')]);
  }
  for (const id of ['file_3', 'file_2/report.txt', '..', '']) assert.equal(textOf((await upload(id))[1]), HALTED, id);
  await upload('file_1');
  await upload('file_2');
  const sent = site.writes().map(({ body }) => body.match(/filename="(.*)"[^]*?\r\n\r\n(\w+)/).slice(1));
  assert.deepEqual(sent, [['file_1', 'first'], ['report.txt', 'second']]);
});

test('wrong input is an error that halts the turn', async () => {
  for (const [call, message] of [
    [['left_click', { target: { type: 'ref' } }], /A right call: left_click \{/],
    [['left_click', { target: point(10), modifiers: 'hyper' }], /"hyper" is not one of/],
    [['left_click', { target: point(9000) }], /outside/],
    [['scroll', { target: point(10), scroll_direction: 'down', scroll_amount: 11 }], /1 to 10/],
    [['key', { text: 'a', repeat: 101 }], /1 to 100/],
    [['wait', { duration: 31 }], /0 to 30/],
    [['zoom', { region: [0, 0, 10] }], /four numbers/],
    [['screenshot', { tab_id: 'tab-99' }], /no tab "tab-99"/],
    [['switch_tab', { tab_id: 'tab-99' }], /no tab "tab-99"/],
    [['file_upload', { target: point(10), document_ids: [] }], /Give paths or document_ids/],
    [['teleport'], /no tool "teleport"/],
  ]) {
    const [failed, next] = await session.members(call, ['navigate', { url: site.url('/') }]);
    assert.match(textOf(failed), message);
    assert.deepEqual([failed.is_error, next.is_error, textOf(next)], [true, true, HALTED]);
  }
  assert.deepEqual(site.hits('/'), []);
});

test("other blocks are skipped, and an application's own navigate is not run", async () => {
  const own = { type: 'tool_use', id: 'a', name: 'navigate', input: { url: site.url('/') } };
  const member = { type: 'tool_use', id: 'b', name: 'list_tabs', toolset_name: 'browser', input: {} };
  const results = await session.turn([{ type: 'text', text: 'Next' }, own, member]);
  checkResults([own, member], results);
  assert.deepEqual([results[0].is_error, results[1].is_error, site.hits('/')], [true, undefined, []]);
  assert.deepEqual(await session.turn([]), []);
  assert.match((await session.turn([{ name: 'screenshot' }])).text, /not run.*missing field `id`/);
});

test('input that cannot be read fails its own call only', async () => {
  const results = await session.members(['list_tabs'], ['type', { text: '\ud83d' }]);
  assert.deepEqual(results.map((result) => result.is_error), [undefined, true]);
});

test('a long text is read whole', async () => {
  site.routes['/long'] = `${'<p>A paragraph of some thirty bytes.'.repeat(1000)}<p>The end`;
  await open('/long');
  assert.match(await read(['get_page_text']), /The end/);
});

test('members work over MCP, and optional ones are off by default', async (t) => {
  const mcp = await connectMcp(['--tools', 'anthropic', ...site.allow]);
  t.after(() => mcp.close());
  assert.equal((await mcp.client.listTools()).tools.length, 27);
  assert.match((await mcp.call('javascript_exec', { text: '1' })).text, /not enabled.*--groups script/);
  await mcp.ok('navigate', { url: site.url('/') });
  assert.match((await mcp.ok('list_tabs')).text, /^tab-1 "Home"/);
  const { result, text } = await mcp.ok('screenshot');
  assert.deepEqual([text, result.content[1].type], [`Screenshot of ${site.url('/')}`, 'image']);
});
