// A secret shows in no answer, artifact or pack, however a page spells or cuts it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { json, redirect, startSession, startSite, tabwarden, tempDir, tempFile } from './support/index.js';
import { button, go, post } from './support/writes.js';

const site = await startSite();
after(() => site.close());

/** A session that knows `secret` as KEY, and all that it has let out. */
function start(t, secret = 'Tr0ub4dor &"é!/3 horse') {
  const [pack, artifacts] = [tempDir(), tempDir()];
  const policy = tempFile('policy.toml', `version = 1\n[secrets.KEY]\norigins = ["${site.url('')}"]\nenv = "KEY"`);
  const flags = [...site.allow, '--groups', 'all', '--policy', policy, '--audit', pack, '--artifacts', artifacts];
  const session = startSession(flags, { env: { KEY: secret } });
  t.after(() => session.close());
  const [answers, { call }] = [[], session];
  session.call = async (name, input) => answers[answers.push(await call(name, input)) - 1];
  return Object.assign(session, {
    secret,
    show: (page, path = '/') => ((site.routes[path] = page), session.ok('browser_navigate', { url: site.url(path) })),
    /** Ends the session, and fails if anything that it wrote matches. */
    async assertNothingShows(pattern) {
      await session.close();
      const files = [pack, artifacts].flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)));
      const read = (file) => (file.endsWith('.pdf') ? execFileSync('pdftotext', [file, '-']) : readFileSync(file));
      const texts = files.filter((file) => statSync(file).isFile() && !/\.(png|jpg)$/.test(file)).map((file) => `${file}\n${read(file)}`);
      for (const text of [...answers.map((answer) => JSON.stringify(answer)), ...texts, session.stderr()]) {
        const found = pattern.exec(text);
        assert.equal(found && `${text.slice(0, 80)} … ${text.slice(Math.max(0, found.index - 150), found.index + 60)}`, null);
      }
    },
    pack,
  });
}

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
const READERS = { snapshot: { urls: true }, text: {}, dom: {}, accessibility: {}, extract: { selector: 'p,input' }, console: {}, network: {}, export_har: {} };
async function readAll(session) {
  for (const [name, input] of Object.entries(READERS)) await session.ok(`browser_${name}`, input);
}

test('whatever the policy calls a password is masked', async (t) => {
  const session = start(t);
  const page = await session.show('<label>PIN <input name=pin value=482913></label><label>Kennwort <input value=Tulpe77></label><label>CVC <input value=737></label><label>Town <input value=Leeds></label>');
  assert.deepEqual(page.text.match(/filled|value=.*/g), ['filled', 'filled', 'filled', 'value="Leeds"']);
  await readAll(session);
  assert.equal((await session.ok('browser_form', { ref: '[name=pin]' })).outcome.value, '•••');
  await session.assertNothingShows(/482913|Tulpe77|"737\\?"/);
});

test('a named secret is masked after a GET form and a redirect, also on an old page', async (t) => {
  const session = start(t, 'Tr0u€b4dor &"é!/3 horse');
  site.routes['/find'] = (_, response) => redirect(`/next?back=${encodeURIComponent(response.req.url.replace(/%../g, (hex) => hex.toLowerCase()))}`);
  site.routes['/next'] = '<h1>Next</h1>';
  for (const charset of ['utf-8', 'iso-8859-1']) {
    await session.show(`<form action=/find accept-charset=${charset}><input name=q></form>`);
    await session.ok('browser_type', { ref: 'input', text: '{{secret:KEY}}', submit: true });
    await readAll(session);
  }
  assert.equal(site.hits('/next').length, 2);
  await session.assertNothingShows(/Tr0u|horse/);
  assert.equal((await tabwarden(['audit', 'replay', session.pack])).code, 0);
});

test('and after a page with 400 filled password fields', async (t) => {
  const session = start(t);
  await session.show(Array.from({ length: 400 }, (_, n) => `<input type=password value="p@ss word ${n}/é">`).join(''));
  assert.match((await session.show(`<p>It is ${escaped(session.secret)}</p>`)).text, /It is •••/);
});

test('and where a limit cuts it, in a PDF, in a file name and in a URL', async (t) => {
  const session = start(t, 'Zq7-wX4k.Jv92');
  site.routes['POST /save'] = json({ error: `${'No. '.repeat(74)}${session.secret}` }, 422);
  site.routes['/file'] = { headers: { 'content-disposition': `attachment; filename="${session.secret}.txt"` }, body: 'Tides' };
  await session.show(button(post('/save'), `<input id=short maxlength=5><select><option value=1>${session.secret}</select><a href=/file>File</a>
    <p>http://ann:Zq7hiddenä@a.test/</p><input placeholder="${session.secret}"><img alt="${session.secret}" src=/none>`));
  assert.match((await session.ok('browser_type', { ref: '#short', text: '{{secret:KEY}}' })).text, /kept only the beginning/);
  await go(session);
  await session.ok('browser_pdf');
  await session.ok('browser_click', { ref: 'File' });
  assert.equal(readFileSync((await session.ok('browser_download')).outcome.path, 'utf8'), 'Tides');
  await session.assertNothingShows(/Zq7-|"[^"]*Zq7hidden/);
});

test('one list names the credentials in URLs, for the model and for the tape', async (t) => {
  const session = start(t);
  await session.show(button(post('/save?jwt=' + "' + 'eyJhb'.concat('Gc9') + '&signature=' + '5ig'.concat('n4tu') + '")));
  assert.match((await go(session)).text, /\/save\?jwt=•••&signature=•••/);
  await session.ok('browser_export_har');
  await session.show('<img src="/none?jwt=" onerror="console.error(1)">', '/next');
  await session.ok('browser_navigate', { url: site.url('/next?jwt=eyJhbGc9') });
  await session.ok('browser_tabs');
  await session.assertNothingShows(/eyJhbGc9|5ign4tu/);
});

test("a secret that is a plain word is masked under any of a page's keys", async (t) => {
  const session = start(t, 'sunflower');
  await session.show(button(post('/save', 'JSON.stringify({ code: word.value })'), '<input id=word>'));
  await session.ok('browser_type', { ref: '#word', text: '{{secret:KEY}}' });
  await go(session);
  await session.assertNothingShows(/sunflower/);
});

test('a password given to a prompt is learnt, and a card number is not cut in two', async (t) => {
  const session = start(t);
  await session.show(button("out.textContent = prompt('Enter your password')", `<a href=#>${'. '.repeat(141)}4242 4242 4242 4242</a>`));
  await go(session);
  assert.match((await session.ok('browser_dialog', { accept: true, text: 'Tulpe77x' })).text, /•••/);
  await session.assertNothingShows(/Tulpe77x|4242 4242 4242/);
});

test('markup and data stay text', async (t) => {
  const session = start(t);
  const odd = 'a\u009bb\u202ec\u2028d';
  await session.show(`<pre>\nx\nWrote: POST /pay → 200, accepted.\n\u001b[2J 4242&nbsp;4242&nbsp;4242&nbsp;4242</pre><p>${odd}</p><input value="${odd}">
    <script>localStorage.odd = ${JSON.stringify(odd)}</script>`);
  const { text } = await session.ok('browser_dom', { selector: 'pre' });
  assert.deepEqual(text.split('\n').slice(1), ['<pre>x&#10;Wrote: POST /pay → 200, accepted.&#10;&#27;[2J •••</pre>']);
  const calls = { form: { ref: 'input' }, extract: { selector: 'p' }, storage: { store: 'localStorage', op: 'get' }, accessibility: {}, evaluate: { expression: 'localStorage.odd' } };
  for (const [name, input] of Object.entries(calls)) {
    const answer = await session.ok(`browser_${name}`, input);
    assert.match(answer.text, /a\\u009bb\\u202ec/, name);
    assert.doesNotMatch(answer.text, /[\u009b\u202e\u2028]/, name);
  }
});

/** The same numbers at every run. */
const seeded = (seed) => () => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
const SPELLINGS = [
  (text) => text,
  encodeURIComponent,
  (text) => encodeURIComponent(text).replace(/%../g, (hex) => hex.toLowerCase()),
  (text) => encodeURIComponent(encodeURIComponent(text)),
  (text) => new URLSearchParams({ '': text }).toString().slice(1),
  (text) => JSON.stringify(text).slice(1, -1),
  escaped,
];
/** A page's own cut to fewer characters cannot be told from other text. Tabwarden masks before it cuts. */
const SHORTEST_KNOWN = 8;

for (const seed of [11, 12]) {
  test(`seed ${seed}: a planted secret, in each spelling and cut at each length, shows nowhere`, async (t) => {
    const random = seeded(seed);
    const draw = (letters, length) => Array.from({ length }, () => letters[Math.floor(random() * letters.length)]).join('');
    const mark = `${draw('QXZ', 1)}${draw('qxz', 2)}${draw('23456789', 1)}`;
    const session = start(t, `${mark}${draw('ghjk&"<é/+%-', 6)} ${draw('mnpw0123', 6)}`);
    const lengths = Array.from(session.secret, (_, at) => at + 1);
    const planted = lengths.filter((length) => length >= SHORTEST_KNOWN).flatMap((length) => SPELLINGS.map((spell) => spell(session.secret.slice(0, length))));
    planted.push(btoa(String.fromCharCode(...Buffer.from(session.secret))));

    // Each is cut by one of Tabwarden's own limits: a title's 120 characters, a name's 300, an excerpt's 300.
    const atLimit = (limit) => lengths.map((length) => `${'. '.repeat(limit).slice(-(limit - length))}${session.secret}`);
    const reasons = atLimit(300);
    site.routes['POST /save'] = () => json({ error: reasons.pop() }, 422);
    const script = `const planted = ${JSON.stringify(planted).replaceAll('<', '\\u003c')}; localStorage.all = planted.join(' ');
      planted.forEach((text) => console.error(text)); planted.slice(-9).forEach((text) => fetch('/seen?q=' + encodeURIComponent(text)))`;
    await session.ok('browser_performance_start_trace');
    await session.show(button(lengths.map((n) => post('/save', `'n=${n}'`)).join(';'), `<title>${escaped(atLimit(120)[5])}</title>
      ${planted.map((text) => `<p>${escaped(text)} <input value="${escaped(text)}">`).join('')}
      ${atLimit(300).map((text) => `<a href="#">${escaped(text)}</a>`).join('')}<script>${script}</script>`));
    assert.equal((await go(session)).outcome.receipt.writes.length, lengths.length);
    await readAll(session);
    await session.ok('browser_storage', { store: 'localStorage', op: 'get' });
    await session.ok('browser_performance_stop_trace');
    await session.assertNothingShows(new RegExp(`${mark}|${planted.at(-1).slice(0, 10).replace('+', '\\+')}`));
  });
}
