// The tools outside the core that read, script, emulate and rewrite, through a real Chromium.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import validate from 'har-validator';
import { json, redirect, startSession, startSite, tempDir, until } from './support/index.js';

const PASSWORD = 'c0rrect&h"orse';
const CARD = '4242 4242 4242 4242';
const site = await startSite({ 'POST /save': json({}), '/api/real': json({ real: true }) });
const flags = [...site.allow, '--groups', 'all', '--artifacts', tempDir()];
const session = startSession(flags);
after(() => Promise.all([session.close(), site.close()]));

let pages = 0;
async function open(page, on = session) {
  const path = `/page-${++pages}`;
  site.routes[path] = page;
  site.clear();
  await on.ok('browser_navigate', { url: site.url(path) });
}
const value = async (expression) => (await session.ok('browser_evaluate', { expression })).outcome.result;
const code = async (name, input) => (await session.call(name, input)).outcome.code;
const whole = ({ text, outcome }) => text + JSON.stringify(outcome) + (outcome.path ? readFileSync(outcome.path, 'utf8') : '');

test('evaluate takes every form of script, under a strict content security policy', async () => {
  await open({
    headers: { 'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'" },
    body: '<title>T</title><div><template shadowrootmode=open><b>deep</b></template></div>',
  });
  const cases = [
    ['document.title', 'T'],
    ['{a: 1}', { a: 1 }],
    ['const a = 2; if (a) { a * 2 }', 4],
    ['const a = await Promise.resolve(2);\na + 1', 3],
    ['const a = 5; return a;', 5],
    ['async () => 6', 6],
    ['"a\\"`${b}" // note', 'a"`${b}'],
    ['querySelectorDeep("b").textContent', 'deep'],
    ['const o = { n: 1n, s: new Set([1]) }; o.o = o; o', { n: '1', s: [1], o: '[circular]' }],
  ];
  for (const [expression, expected] of cases) assert.deepEqual(await value(expression), expected, expression);
  assert.equal(await code('browser_evaluate', { expression: 'window.runs = (window.runs ?? 0) + 1; JSON.parse("{")' }), 'evaluate_failed');
  assert.equal(await value('runs'), 1);
  assert.equal(await code('browser_evaluate', { expression: '1 +' }), 'evaluate_failed');
  const large = await session.ok('browser_evaluate', { expression: '"x".repeat(5000)' });
  assert.equal(JSON.parse(readFileSync(large.outcome.path, 'utf8')).length, 5000);
});

test("a script's write gets a receipt", async () => {
  await open('<p>Page');
  const { outcome } = await session.ok('browser_evaluate', { expression: 'void fetch("/save", { method: "POST" })' });
  assert.deepEqual(outcome.receipt.writes.map((write) => write.result), ['accepted']);
  assert.equal(site.writes().length, 1);
});

test('text comes in parts that add up to the page', async () => {
  const lines = Array.from({ length: 900 }, (_, nth) => `Paragraph number ${nth}`);
  await open(`<p hidden>Unseen</p>${lines.map((line) => `<p>${line}</p>`).join('')}`);
  const first = await session.ok('browser_text');
  const rest = await session.ok('browser_text', { offset: first.outcome.next_offset });
  assert.deepEqual(`${first.text}\n${rest.text}`.match(/Paragraph number \d+|Unseen/g), lines);
});

test('no reader shows a password or a card', async () => {
  await open(`<form><label>Password <input id=p type=password oninput="echo.textContent = echo.title = value; setAttribute('value', value)"></label>
    <label>Card <input id=c autocomplete=cc-number value="${CARD}"></label><label>Code <input id=v autocomplete=cc-csc value=q7z></label>
    <input type=hidden name=password value=hidden-one><p id=echo></p><p>On file: ${CARD}</p></form>`);
  await session.ok('browser_type', { selector: '#p', text: PASSWORD });
  const readers = [['text'], ['dom'], ['accessibility'], ['extract', { selector: 'input,p', fields: 'a:,b:@value,c:@title' }]];
  for (const [name, input] of [...readers, ...['#p', '#c', '#v'].map((selector) => ['form', { selector }])]) {
    const all = whole(await session.ok(`browser_${name}`, input));
    assert.doesNotMatch(all, /c0rrect|4242 ?4242|q7z|hidden-one/, name);
    assert.match(all, /•••/, name);
  }
});

test('small outputs are whole and inline, and large ones are files', async () => {
  await open(`<main><h1>Small</h1></main><ul>${'<li>An item in a long list'.repeat(300)}</ul>`);
  const small = await session.ok('browser_dom', { selector: 'main' });
  assert.ok(small.text.endsWith('<main><h1>Small</h1></main>'));
  assert.equal(small.outcome.written, false);
  const large = await session.ok('browser_dom');
  assert.equal(readFileSync(large.outcome.path).length, large.outcome.bytes);
  assert.ok(large.text.length < 300);
  const tree = JSON.parse(readFileSync((await session.ok('browser_accessibility')).outcome.path, 'utf8'));
  const nodes = (node) => [node, ...(node.children ?? []).flatMap(nodes)];
  assert.equal(nodes(tree).filter((node) => node.role === 'listitem').length, 300);
  assert.equal(nodes(tree).find((node) => node.role === 'main').children[0].name, 'Small');
});

test('extract and form return data', async () => {
  await open(`<ul><li><h2>One</h2><a href=/1>go</a><li><h2>Two</h2></ul>
    <select id=s><option value=a>Ay<option value=b selected>Bee</select><input id=k type=checkbox checked>`);
  const { text, outcome } = await session.ok('browser_extract', { selector: 'li', fields: 'title:h2,link:a@href' });
  assert.deepEqual(JSON.parse(text), [{ title: 'One', link: '/1' }, { title: 'Two', link: null }]);
  assert.equal(outcome.count, 2);
  assert.equal(await code('browser_extract', { selector: 'li[' }), 'read_failed');
  const select = (await session.ok('browser_form', { selector: '#s' })).outcome;
  assert.deepEqual([select.value, select.selected_options], ['b', ['Bee']]);
  assert.equal((await session.ok('browser_form', { selector: '#k' })).outcome.checked, true);
});

test('collect opens each section, and closes it again', async () => {
  await open(['A', 'B'].map((name) => `<details><summary>${name}</summary><p>About ${name}</p></details>`).join(''));
  const { outcome } = await session.ok('browser_collect', { selector: 'summary', read_selector: 'details p', close_after_read: true });
  assert.deepEqual([outcome.items, outcome.nothing_expandable], [['About A', 'About B'], false]);
  assert.equal(await value('document.querySelectorAll("[open]").length'), 0);
});

test('dismiss closes what is on top, accepts nothing, and admits failure', async () => {
  await open(`<div id=banner style="position:fixed;bottom:0">Cookies <button onclick="fetch('/save',{method:'POST'})">Accept all</button>
    <button onclick="banner.remove()">Reject all</button></div>
    <dialog id=d><button onclick="fetch('/save',{method:'POST'})">Close account</button></dialog><script>d.showModal()</script>`);
  assert.equal((await session.ok('browser_dismiss')).outcome.method, 'escape');
  assert.match((await session.ok('browser_dismiss')).outcome.element, /Reject all/);
  assert.equal(await code('browser_dismiss'), 'no_dialog');
  assert.deepEqual(site.writes(), []);
  await open('<div role=dialog>Stuck</div>');
  assert.equal(await code('browser_dismiss'), 'interaction_failed');
});

test('the request list and the HAR are true, valid and free of credentials', async () => {
  await session.ok('browser_network');
  site.routes['/hop'] = redirect('/api/real?token=t0k3n&q=a|b');
  await open('<p>Page');
  await value('await (await fetch("/hop", { headers: { authorization: "Bearer b3ar3r" } })).text()');
  const listed = await session.ok('browser_network');
  assert.match(listed.text, /GET \S+\/hop → 302.*\nGET \S+\/api\/real\?token=•••\S* → 200, application\/json/s);
  assert.doesNotMatch((await session.ok('browser_network')).text, /hop/);
  const exported = await session.ok('browser_export_har');
  const har = JSON.parse(readFileSync(exported.outcome.path, 'utf8'));
  await validate.har(har);
  assert.equal(har.log.entries.length, exported.outcome.entry_count);
  const hop = har.log.entries.find((entry) => entry.request.url === site.url('/hop'));
  assert.equal(hop.response.status, 302);
  assert.equal(hop.request.headers.find((header) => /^authorization$/i.test(header.name)).value, '•••');
  assert.equal(new Date(hop.startedDateTime).toISOString(), hop.startedDateTime);
  assert.doesNotMatch(whole(exported), /t0k3n|b3ar3r/);
});

test('routes stub and block, and a stubbed write is not reported as sent', async () => {
  await open('<p>Page');
  const rules = [
    { url_pattern: '*/api/*', action: 'stub', status: 201, body: 'stub', headers: { 'x-a': 'b' } },
    { url_pattern: '/save', action: 'modify', status: 200 },
    { url_pattern: '/ad', action: 'abort' },
  ];
  assert.equal((await session.ok('browser_route', { rules })).outcome.rule_count, 3);
  assert.equal(await code('browser_route', { rules: [{ url_pattern: 'a', action: 'stub' }] }), 'invalid_route_rule');
  assert.deepEqual(await value('const r = await fetch("/api/real"); [r.status, r.headers.get("x-a"), await r.text()]'), [201, 'b', 'stub']);
  assert.equal(await value('fetch("/ad").then(() => "loaded", () => "blocked")'), 'blocked');
  const write = await session.ok('browser_evaluate', { expression: '(await fetch("/save", { method: "POST" })).status' });
  assert.deepEqual([write.outcome.result, write.outcome.receipt.writes[0].result], [200, 'blocked']);
  assert.deepEqual(['/api/real', '/ad', '/save'].flatMap(site.hits), []);
  assert.equal((await session.ok('browser_route', { rules: [] })).outcome.armed, false);
  assert.equal(await value('(await fetch("/api/real")).status'), 200);
});

test('a device, a colour scheme and a network are emulated, and undone', async () => {
  await session.ok('browser_emulate_device', { preset: 'iPhone 12' });
  await open('<meta name=viewport content="width=device-width"><p>Page');
  assert.deepEqual(await value('[innerWidth, devicePixelRatio]'), [390, 3]);
  assert.match(site.requests[0].headers['user-agent'], /iPhone/);
  await session.ok('browser_emulate_device', { width: 500, height: 400 });
  await until(async () => (await value('innerWidth')) === 500, 'the new width');
  await session.ok('browser_emulate_device', { preset: 'none' });
  await until(async () => (await value('innerWidth')) === 1280, 'the usual width');
  assert.equal(await code('browser_emulate_device', { preset: 'Toaster' }), 'emulation_failed');

  const probe = '[matchMedia("(prefers-color-scheme: dark)").matches, await fetch("/api/real").then(() => true, () => false)]';
  await session.ok('browser_emulate', { network: 'offline', color_scheme: 'dark', cpu_throttling_rate: 1 });
  assert.deepEqual(await value(probe), [true, false]);
  await session.ok('browser_emulate', { network: 'none', color_scheme: 'light' });
  assert.deepEqual(await value(probe), [false, true]);
  await session.ok('browser_emulate', { latency_ms: 300 });
  assert.ok((await value('const t = performance.now(); await fetch("/api/real"); performance.now() - t')) >= 250);
  await session.ok('browser_emulate', { network: 'none' });
  assert.equal(await code('browser_emulate', { cpu_throttling_rate: 21 }), 'throttle_out_of_range');
});

test('a position is read with the permission, and an empty list revokes it', async () => {
  await open('<p>Page');
  const where = 'new Promise((done) => navigator.geolocation.getCurrentPosition((at) => done(at.coords.latitude), () => done("denied")))';
  await session.ok('browser_geolocation', { latitude: 48.5, longitude: 2 });
  await session.ok('browser_permissions', { permissions: ['geolocation'] });
  assert.equal(await value(where), 48.5);
  await session.ok('browser_permissions', { permissions: [] });
  assert.equal(await value('(await navigator.permissions.query({ name: "geolocation" })).state'), 'denied');
  assert.equal(await code('browser_permissions', { permissions: ['everything'] }), 'permission_unknown');
  assert.equal(await code('browser_geolocation', { latitude: 91, longitude: 0 }), 'geolocation_out_of_range');
});

test('under guards, bypassing tools are refused and collect passes the gate', async (t) => {
  const guarded = startSession([...flags, '--guards', 'all']);
  t.after(() => guarded.close());
  await open('<form method=post action=/save><input autocomplete=cc-number aria-label=Card><button>Pay now</button></form>', guarded);
  const calls = {
    evaluate: { expression: 'document.forms[0].submit()' },
    route: { rules: [] },
    storage: { store: 'cookies', op: 'get' },
    storage_state_save: {},
    storage_state_restore: { state_json: '{"cookies":[]}' },
    lighthouse_audit: {},
    permissions: { permissions: ['camera'] },
    collect: { selector: 'button', read_selector: 'p' },
  };
  for (const [name, input] of Object.entries(calls)) {
    assert.equal((await guarded.call(`browser_${name}`, input)).outcome.status, 'refused', name);
  }
  assert.deepEqual(site.writes(), []);
});
