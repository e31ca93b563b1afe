// Most sites refuse with a 200 or a redirect. The page that follows is what tells.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { json, redirect } from './support/index.js';
import { brief, button, go, post, useWritingSite } from './support/writes.js';

const { site, open, show, press } = await useWritingSite();
const LOGIN = '<h1>Kirjaudu</h1><form method=post><input name=user><input type=password name=pw><button>OK</button></form>';
const NAME = 'Tide tables';

/** The form of every case, with what the server adds when it hands it back. */
const form = ({ top = '', value = '', marks = '', beside = '' } = {}) =>
  `<meta charset=utf-8><h1>Notes</h1>${top}<form method=post action=/save>
   <div><label>Name <input name=name value="${value}" ${marks}></label>${beside}</div>
   <div><label>Tag <input name=tag></label></div><button id=go>Go</button></form>`;
const back = (parts) => form({ value: NAME, ...parts });

/** Posts the form, which the server answers with `reply` or, given a path, with a redirect to it there. */
async function submit(reply, { path, before = form() } = {}) {
  site.routes['POST /save'] = path ? redirect(path, 303) : reply;
  await show(open, before);
  if (path) site.routes[path.split('?')[0]] = reply;
  await open.ok('browser_type', { ref: 'Name', text: NAME, clear: true });
  const answer = await go(open);
  assert.equal(site.writes().length, 1);
  return { ...answer, ...answer.outcome.receipt.writes[0] };
}

describe('a refusal is told, with its reason', () => {
  const REFUSALS = {
    'a note and an invalid field': [back({ top: '<p class=errornote>Korjaa alla oleva.</p>', marks: 'aria-invalid=true' }), 'Korjaa alla oleva.'],
    'only an invalid field': [back({ marks: 'aria-invalid=true' }), 'Name is marked invalid.'],
    'a list beside the field': [back({ beside: '<ul class=errorlist><li>Nimi varattu</ul>' }), 'Name: Nimi varattu'],
    'new words beside the field': [back({ beside: '<small>Nimi varattu</small>' }), 'Name: Nimi varattu'],
    'an alert': [back({ top: '<div role=alert>Nimi varattu</div>' }), 'Nimi varattu'],
    'red letters': [back({ top: '<p style="color: oklch(57% 0.24 27)">Nimi varattu</p>' }), 'Nimi varattu'],
    'a warning': [back({ top: '<div class="alert alert-warning">Joku ehti ensin</div>' }), 'Joku ehti ensin'],
    'plain words': [back({ top: '<p>That name already exists.</p>' }), 'That name already exists.'],
    'a page of its own': ['<body id=error-page><p>Linkki on vanhentunut.</p>', 'Linkki on vanhentunut.'],
    'a redirect to a new error': ['<h1>All notes</h1><div class="ui negative message">Ei onnistu</div>', 'Ei onnistu', '/notes'],
    'a redirect to the emptied form': [form({ top: '<div class="flash flash-danger">Ei onnistu</div>' }), 'Ei onnistu', '/'],
  };
  for (const [name, [reply, reason, path]] of Object.entries(REFUSALS)) {
    test(name, async () => {
      const { text, result, excerpt, cause_code: cause } = await submit(reply, { path });
      assert.deepEqual([result, cause, excerpt], ['rejected', 'page_error', reason], text);
      assert.ok(text.split('\n')[0].startsWith('WRITE FAILED') && text.split('\n')[0].includes(reason));
    });
  }
});

describe('what only looks like one is accepted', () => {
  const OLD = '<div class="alert alert-danger">Backups have failed 3 times.</div>';
  const ARTICLE = '<article><h1>Common errors in forms</h1><p>A form cannot be sent if a field is invalid.</p><p class=error>Like this.</p></article>';
  const STORED = {
    'the form with a success note': [back({ top: '<div class="notice updated">Asetukset talteen.</div>' })],
    'an error in a shut drawer': ['<h1>All notes</h1><div style="position: fixed; top: 100%"><p class=error>No log was found.</p></div>', '/notes'],
    'a preview': [back({ top: `<h2>Preview</h2><div>${NAME}</div>` })],
    'the next step of a wizard': ['<h1>Step 2</h1><form method=post><label>Town <input name=town required aria-invalid=true></label></form>'],
    'a question': ['<div class="alert alert-danger">This replaces 3 notes.</div><p>Go on?</p><form method=post><button>Yes</button></form>'],
    'an old error': [form({ top: OLD.replace('3', '4') }), '/', form({ top: OLD })],
    'an article about errors': [ARTICLE, '/articles/designing-forms'],
    'a page whose address only holds "login"': ['<h1>Blog</h1>', '/blog/index.html'],
    'a row with a red badge': [`<table><tr><td>${NAME}<td><span class="badge badge-danger" style="color: red">Build failed</span></table>`, '/notes'],
    'a long page with a log-in box': [`${LOGIN}<p>${'The tide comes in. '.repeat(100)}</p>`, '/home'],
  };
  for (const [name, [reply, path, before]] of Object.entries(STORED)) {
    test(name, async () => {
      const { text, result } = await submit(reply, { path, before });
      assert.equal(result, 'accepted', text);
    });
  }
});

test('evidence that is silent or disagrees is unknown, and says which', async () => {
  const both = '<p class=success>Talteen.</p><p class=error>Ei onnistu</p>';
  for (const [reply, cause] of [[back(), 'form_returned'], [back({ top: both }), 'disagreement']]) {
    const { text, result, cause_code: code } = await submit(reply);
    assert.deepEqual([result, code], ['unknown', cause], text);
  }
});

test('the same error a second time is a refusal again', async () => {
  await submit(back({ top: '<p class=error>Nimi varattu</p>' }));
  assert.deepEqual(brief(await go(open)), ['POST /save 200 rejected']);
});

test('a refusal stops a batch', async () => {
  site.routes['POST /save'] = back({ top: '<p class=error>Nimi varattu</p>' });
  site.routes['/'] = form();
  const steps = [['navigate', { url: site.url('/') }], ['click', { ref: '#go' }], ['navigate', { url: site.url('/next') }]];
  const { text, outcome } = await open.call('browser_batch', { steps: steps.map(([name, input]) => ({ name, input })) });
  assert.deepEqual([outcome.code, outcome.stopped_at, site.hits('/next')], ['write_failed', 2, []]);
  assert.match(text, /^WRITE FAILED.*Nimi varattu/);
});

test('a log-in form in place of the record is a refusal, whatever the addresses say', async () => {
  for (const [from, to] of [['/lessons/4/complete', '/login'], ['/presets/save', '/login'], ['/notes', '/sisaan']]) {
    Object.assign(site.routes, { [`POST ${from}`]: redirect(to, 303), [to]: LOGIN });
    for (const page of [`<form method=post action=${from}><button id=go>Go</button></form>`, button(post(from))]) {
      const [{ result, cause_code: cause }] = (await press(page)).outcome.receipt.writes;
      assert.deepEqual([result, cause], ['rejected', 'login_required'], `${from} ${page}`);
    }
  }
});

test('unless the write was to log out, while one that asks for the password again is a wrong password', async () => {
  Object.assign(site.routes, { 'POST /leave': redirect('/login', 303), '/login': LOGIN, 'POST /login': LOGIN });
  assert.deepEqual(brief(await press('<form method=post action=/leave><button id=go>Abmelden</button></form>')), ['POST /leave 303 accepted']);
  await open.ok('browser_fill_form', { fields: [{ ref: '[name=user]', value: 'ada' }, { ref: '[name=pw]', value: 'tulip-41' }] });
  assert.deepEqual(brief(await open.call('browser_click', { ref: 'OK' })), ['POST /login 200 rejected']);
});

describe("after a script's write, the page is read too", () => {
  const SHOWN = {
    'a fragment that is swapped in': ['<p class=invalid-feedback>Nimi varattu</p>', 'out.innerHTML = reply', 'rejected'],
    'a fragment that is never shown': [{ body: '<div class="alert alert-danger">Nimi varattu</div>' }, '', 'rejected'],
    'a toast': [json({ code: 7 }), "out.innerHTML = '<div role=status data-type=error>Nimi varattu</div>'", 'rejected'],
    'a toast with only a red icon': [json({ code: 7 }), `out.innerHTML = '<div><i style="background: #ff4b4b"></i><div role=status>Nimi varattu</div></div>'`, 'rejected'],
    'an error that was hidden': [json({ code: 7 }), 'hint.hidden = false', 'rejected'],
    'a dialog': [json({ code: 7 }), "alert('Could not save')", 'rejected'],
    'a red toast for a deletion': [json({}), "out.innerHTML = '<div class=\"toast toast-danger\">Note deleted</div>'", 'accepted', 'Delete'],
    'an error beside an answer that affirms': [json({ success: true }), 'hint.hidden = false', 'unknown'],
  };
  for (const [name, [reply, script, result, caption = 'Go']] of Object.entries(SHOWN)) {
    test(name, async () => {
      site.routes['POST /api'] = reply;
      const page = button(`const reply = await (await ${post('/api')}).text(); ${script}`, '<p id=hint class=error hidden>Nimi varattu</p>');
      const answer = await press(page.replace('>Go<', `>${caption}<`));
      if (answer.outcome.receipt.dialogs) await open.ok('browser_dialog', { accept: true });
      assert.deepEqual(brief(answer), [`POST /api 200 ${result}`], answer.text);
    });
  }
});

test('a script that loads the page again after its write is judged by that page', async () => {
  site.routes['POST /rows'] = json({});
  site.routes['/edit'] = LOGIN;
  const { outcome } = await press(button(`${post('/rows')}.then(() => (location = '/edit?table=plants'))`));
  assert.deepEqual(outcome.receipt.writes.map((write) => [write.result, write.cause_code]), [['rejected', 'login_required']]);
});

test('a field that has lost what was typed makes a note in unknown words a refusal', async () => {
  const note = '<p>Vain omistaja vaihtaa nimen.</p>';
  const before = form({ value: 'Charts' });
  const { result, excerpt } = await submit(form({ value: 'Charts', top: note }), { path: '/', before });
  assert.deepEqual([result, excerpt], ['rejected', 'Vain omistaja vaihtaa nimen.']);
  assert.equal((await submit(back({ top: '<p>Nimi on nyt ajan tasalla.</p>' }), { path: '/', before })).result, 'accepted');
});

test('a search that finds nothing is no refusal', async () => {
  site.routes['POST /tools'] = '<h1>Tools</h1><p>No such tool was found.</p>';
  await show(open, '<form method=post action=/tools><input type=search name=tool aria-label=Find></form>');
  const { outcome } = await open.ok('browser_type', { ref: 'Find', text: 'Anvil', submit: true });
  assert.deepEqual(outcome.receipt.writes.map((write) => write.result), ['accepted']);
});

test('closing an alert does not take back its refusal', async () => {
  site.routes['POST /save'] = json({ r: 3 });
  assert.deepEqual(brief(await press(button(`await ${post('/save')}; alert('Error: that name exists already')`))), ['POST /save 200 rejected']);
  assert.deepEqual(brief(await open.ok('browser_dialog', { accept: true })), []);
});

test('a red badge beside what was typed is no refusal', async () => {
  assert.equal((await submit(back({ top: `<div>${NAME} <span class="badge bg-danger" style="background: #d33">High</span></div>` }))).result, 'accepted');
});

test("an error that htmx is told to show is a refusal, and a page's own retry after a 401 is one write", async () => {
  site.routes['POST /save'] = { status: 204, headers: { 'hx-trigger': '{"toast":{"level":"error","message":"Vain kolme"}}' } };
  assert.match((await press(button(post('/save')))).text, /^WRITE FAILED.*Vain kolme/);
  const statuses = [401, 201];
  site.routes['POST /again'] = () => json({}, statuses.shift());
  assert.deepEqual(brief(await press(button(`await ${post('/again')}; ${post('/again')}`))), ['POST /again 201 accepted']);
});
