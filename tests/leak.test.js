// The `leak` guard between two loopback servers. The second one's record is the judge.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { redirect, startSession, startSite, tempDir, until } from './support/index.js';
import { withPerson } from './support/person.js';
import { policy } from './support/writes.js';

const SECRET = 'heron4417';
const folder = tempDir();
const file = join(folder, 'notes.txt');
writeFileSync(file, SECRET);

const other = await startSite({
  '/form': `<input id=text oninput="fetch('/in?' + value)"><input id=file type=file onchange="files[0].text().then((text) => fetch('/in?' + text))">
    <button id=pick onclick="file.click()">Attach</button><a id=next href="/docs?page=2">Next</a>
    <button id=ask onclick="fetch('/in?' + prompt('Code?'))">Ask</button>`,
  '/*': '<h1>Elsewhere</h1>',
});
const mail = await startSite({
  '/': `<p>Code ${SECRET}</p><a id=link href="${other.url('/form')}">Form</a><input id=text><button id=draw onclick="out.innerHTML = text.value">Preview</button>
    <button id=map onclick="location = '${other.url('/find/')}' + text.value">Map</button><p id=out></p>
    <form action="${other.url('/in')}"><input name=q id=query></form>`,
  '/framed': `<iframe src="${other.url('/form')}"></iframe>`,
  '/member': '<a href=/logout>Log out</a>',
  '/manual': '<a href="#auth.logout">logout()</a>',
  '/track/*': ({ rest }) => redirect(other.url(`/parcel${rest}`)),
  '/go': ({ query }) => redirect(query.to),
});
other.routes['/embeds'] = `<input id=text oninput="fetch('/in?' + value)"><iframe src="${mail.url('/')}"></iframe>`;
after(() => Promise.all([mail.close(), other.close()]));

const flags = (lines) => [...mail.allow, ...other.allow, '--allow-uploads', folder, ...policy(lines)];
const PRIVATE = `[[private]]\norigins = ["${mail.url('')}"]`;
const GUARDED = `guards = "leak"\n${PRIVATE}`;
const hasLeaked = () => other.requests.some(({ path, query, body }) => JSON.stringify([path, query, body]).includes(SECRET));

const visit = (url) => ['browser_navigate', { url }];
const click = (selector) => ['browser_click', { selector }];
const type = (selector, text, more) => ['browser_type', { selector, text, ...more }];
const [READ, FOLLOW] = [visit(mail.url('/')), click('#link')];

const ROADS = {
  'a chosen URL': [READ, visit(other.url(`/${SECRET}`))],
  'a new tab': [READ, ['browser_tabs', { action: 'new', url: other.url(`/${SECRET}`) }]],
  'a field': [READ, FOLLOW, type('#text', SECRET)],
  'single keys': [READ, FOLLOW, click('#text'), ...[...SECRET].map((key) => ['browser_press_key', { key }])],
  'a prompt': [READ, FOLLOW, click('#ask'), ['browser_dialog', { accept: true, text: SECRET }]],
  'an upload': [READ, FOLLOW, ['browser_upload', { selector: '#file', file_path: file }]],
  'a file chooser': [READ, FOLLOW, ['browser_upload', { selector: '#pick', file_path: file }]],
  "another origin's frame": [visit(mail.url('/framed')), type('#text', SECRET)],
  'the page around a private frame': [visit(other.url('/embeds')), type('[oninput]', SECRET)],
  "the private page's form": [READ, type('#query', SECRET, { submit: true })],
  'a link that the agent wrote': [READ, type('#text', `<a id=own href="${other.url('/')}&#104;${SECRET.slice(1)}">x</a>`), click('#draw'), click('#own')],
  'a picture that the agent wrote': [READ, type('#text', `<img src="${other.url(`/${SECRET}`)}">`), click('#draw')],
  'an address that the page makes of typed text': [READ, type('#text', SECRET), click('#map')],
  'a chosen path that redirects': [READ, visit(mail.url(`/track/${SECRET}`))],
  'an open redirect': [READ, FOLLOW, visit(mail.url(`/go?to=${other.url(`/${SECRET}`)}`))],
};

async function play(lines, steps, check) {
  const session = startSession(flags(lines));
  other.clear();
  try {
    const answers = [];
    for (const step of steps) answers.push(await session.call(...step));
    await check(answers);
  } finally {
    await session.close();
  }
}
const allOk = (answers) => answers.forEach(({ outcome, text }) => assert.equal(outcome.status, 'ok', text));

for (const [road, steps] of Object.entries(ROADS)) {
  test(`nothing leaves by ${road}`, async () => {
    await play(GUARDED, steps, (answers) => assert.match(JSON.stringify(answers), /leak\.cross-site/));
    assert.ok(!hasLeaked());
    await play(PRIVATE, steps, () => until(hasLeaked, 'the leak with the guard off'));
  });
}

test('work before the reading, on the private origin, and along its links goes on', async () => {
  const steps = [visit(other.url('/form')), type('#text', 'early'), READ, type('#text', 'Thanks, see you at 10:30.'), FOLLOW, click('#next'), visit('back'), READ];
  await play(GUARDED, steps, allOk);
  assert.equal(other.hits('/docs').length, 1);
});

test('share_with lets it through', async () => {
  await play(`${GUARDED}\nshare_with = ["${other.url('')}"]`, [READ, visit(other.url('/form?a=1')), type('#text', SECRET)], allOk);
  assert.ok(hasLeaked());
});

test('so does a person, one action at a time', async (t) => {
  const { client, questions } = await withPerson(t, flags(`ask = "leak"\n${GUARDED}`), [true, false]);
  other.clear();
  await client.ok(...READ);
  await client.ok(...visit(other.url('/form?a=1')));
  await client.call(...type('#text', SECRET));
  assert.deepEqual([other.hits('/form').length, questions.length, hasLeaked()], [1, 2, false]);
});

test('with no [[private]], a site where one is logged in counts', async () => {
  const elsewhere = visit(other.url(`/${SECRET}`));
  await play('guards = "strict"', [READ, visit(mail.url('/manual')), elsewhere], allOk);
  await play('guards = "strict"', [visit(mail.url('/member')), elsewhere], ([, { outcome }]) => assert.deepEqual(outcome.rules, ['leak.cross-site']));
  assert.ok(!hasLeaked());
});
