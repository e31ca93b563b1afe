// `[[requests]]`, `paths` and `max_writes` in a real browser. The server's record is the judge.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { tempDir } from './support/index.js';
import { withPerson } from './support/person.js';
import { button, go, policy, post, useWritingSite } from './support/writes.js';

const { site, open, start, show, press } = await useWritingSite({ '/save': 'Saved', '/wipe': 'Wiped' });
const uploads = tempDir();
const ruled = start(
  ...policy(`[[requests]]\nurl = "*/wipe"\ndecide = "refuse"\n[[requests]]\nmethod = "POST"\nbody = "role=admin"\ndecide = "refuse"
    [[requests]]\nmethod = "DELETE"\ndecide = "refuse"\n[[requests]]\nurl = "*/public"\nbody = "CONFIDENTIAL"\ndecide = "refuse"`),
  ...['--allow-uploads', uploads],
);
const packed = (format) => `await new Response(new Blob(['role=admin']).stream().pipeThrough(new CompressionStream('${format}'))).arrayBuffer()`;

const ROADS = {
  'a link': ['/wipe', '<a id=go href="/wipe?now=1">Go</a>'],
  'a GET by fetch': ['/wipe', button("fetch('/wipe')")],
  'a redirect': ['/wipe', '<a id=go href=/onward>Go</a>'],
  'a form': ['/save', '<form method=post action=/save><input name=role value=admin><button id=go>Go</button></form>'],
  'a multipart form': ['/save', '<form method=post enctype=multipart/form-data action=/save><input name=role value=admin><button id=go>Go</button></form>'],
  'JSON with escapes': ['/save', button(post('/save', String.raw`'{"role": "\\u0061dmin"}'`))],
  'a blob': ['/save', button(post('/save', "new Blob(['role=admin'])"))],
  gzip: ['/save', button(post('/save', packed('gzip')))],
  'raw deflate': ['/save', button(post('/save', packed('deflate-raw')))],
  'what lies past the limit': ['/save', button(post('/save', "'a=' + 'x'.repeat(3e6) + '&role=admin'"))],
  'bytes that are no text': ['/save', button(post('/save', 'new Uint8Array([200, 1, 0, 255])'))],
  'a method in a header': ['/save', button("fetch('/save', { method: 'POST', headers: { 'X-HTTP-Method-Override': 'DELETE' } })")],
};
site.routes['/onward'] = { status: 302, headers: { location: '/wipe' } };

for (const [road, [path, page]] of Object.entries(ROADS)) {
  test(`an entry stops ${road}, and is named`, async () => {
    const { outcome, text } = await press(page, ruled);
    assert.deepEqual([outcome.rules, site.hits(path).length], [['request.rule'], 0], text);
    assert.match(text, /\[\[requests\]\] entry \d \(/);
    await press(page, open);
    assert.equal(site.hits(path).length, 1);
  });
}

test('it stops a chosen URL, a picture and what a page sends by itself', async () => {
  site.clear();
  assert.deepEqual((await ruled.call('browser_navigate', { url: site.url('/wipe') })).outcome.rules, ['request.rule']);
  site.routes['/'] = `<img src=/wipe><script>${post('/save', "'role=admin'")}.catch(() => document.body.append('Stopped'))</script>`;
  await ruled.ok('browser_navigate', { url: site.url('/') });
  await ruled.ok('browser_wait_for_text', { text: 'Stopped' });
  assert.deepEqual([site.hits('/wipe'), site.writes()], [[], []]);
});

test('what no entry matches is sent', async () => {
  await press(button(post('/save', "'role=user'")), ruled);
  assert.equal(site.writes().length, 1);
});

test('a file is refused only by an entry that would have to read it', async () => {
  writeFileSync(join(uploads, 'plan.txt'), 'CONFIDENTIAL');
  for (const [action, arrivals] of [['/save', 1], ['/public', 0]]) {
    await show(ruled, `<form method=post enctype=multipart/form-data action=${action}><input type=file name=plan><button id=go>Go</button></form>`);
    await ruled.ok('browser_upload', { selector: '[type=file]', file_path: join(uploads, 'plan.txt') });
    await go(ruled);
    assert.equal(site.writes().length, arrivals, action);
  }
});

test('a streamed body is refused', async () => {
  const { outcome, text } = await press(button("fetch('/save', { method: 'POST', duplex: 'half', body: new Blob(['a=1']).stream() })"), ruled);
  assert.deepEqual(outcome.rules, ['request.rule']);
  assert.match(text, /cannot be read/);
});

test('a person is asked once for each request that an entry leaves to them', async (t) => {
  const { client, questions } = await withPerson(t, [...site.allow, ...policy('[[requests]]\nurl = "*/wipe"\ndecide = "ask"')], [false, true, true]);
  await press(button(post('/wipe')), client);
  assert.equal(site.hits('/wipe').length, 0);
  await go(client);
  await client.ok('browser_navigate', { url: site.url('/wipe') });
  assert.deepEqual([site.hits('/wipe').map(({ method }) => method), questions.length], [['POST', 'GET'], 3]);
});

for (const [way, lines] of Object.entries({
  'an entry': '[[requests]]\nmethod = "POST"\nurl = "*/login"\ndecide = "allow"',
  'an exception': `[[exceptions]]\norigins = ["${site.url('')}"]\npaths = ["/login"]\nrules = ["read-only"]`,
})) {
  test(`${way} lets a log-in through read_only, and nothing else`, async () => {
    const session = start(...policy(`read_only = true\n${lines}`));
    await press(button(`await ${post('/login')}; ${post('/save')}`), session);
    assert.deepEqual(site.writes().map(({ path }) => path), ['/login']);
  });
}

test("max_writes counts the agent's writes, and not the page's", async () => {
  const session = start(...policy('max_writes = 2'));
  await show(session, button(post('/save', "'n=' + Math.random()"), `<script>${post('/seen')}</script>`));
  const rules = [];
  for (let n = 0; n < 3; n++) rules.push((await go(session)).outcome.rules);
  assert.deepEqual([rules, site.hits('/save').length], [[undefined, undefined, ['budget.writes']], 2]);
  await session.ok('browser_navigate', { url: site.url('/') });
  assert.deepEqual((await go(session)).outcome.rules, ['budget.writes']);
});

test('one click cannot overspend it', async () => {
  await press(button(`for (let n = 0; n < 5; n++) ${post('/save', "'n=' + n")}`), start(...policy('max_writes = 2')));
  assert.equal(site.hits('/save').length, 2);
});

test("nor can an autosave of the agent's text", async () => {
  const session = start(...policy('max_writes = 0'));
  await show(session, `<input id=note oninput="clearTimeout(this.timer); this.timer = setTimeout(() => ${post('/save', "'note=' + value")}.catch(() => document.body.append('Stopped')), 1500)">`);
  await session.call('browser_type', { selector: '#note', text: 'Second edition' });
  await session.ok('browser_wait_for_text', { text: 'Stopped' });
  assert.deepEqual(site.writes(), []);
});
