// --allow-files opens one folder, and no road leads out of it.

import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { startSession, startSite, tempDir } from './support/index.js';

const top = tempDir();
const [inside, outside] = ['my site', 'my site-not'].map((name) => join(top, name));
for (const [folder, word] of [[inside, 'Public'], [outside, 'Hidden']]) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'page.html'), `<meta charset=utf-8><h1>${word} page</h1>`);
  writeFileSync(join(folder, 'code.js'), `document.body.append('${word} code')`);
  writeFileSync(join(folder, 'look.css'), `body::after { content: '${word} look' }`);
}
symlinkSync(outside, join(inside, 'link'));
const url = (path) => `${pathToFileURL(inside)}/${path}`;

const site = await startSite();
const [session, closed] = [startSession(['--allow-files', inside, '--guards', 'all']), startSession()];
after(() => Promise.all([session.close(), closed.close(), site.close()]));

test('only with the flag, and only inside the folder', async () => {
  assert.match((await closed.call('browser_navigate', { url: url('page.html') })).text, /--allow-files/);
  assert.match((await session.ok('browser_navigate', { url: url('page.html') })).text, /Public page/);
  assert.match((await session.call('browser_navigate', { url: url('none.html') })).text, /no such file/);
  const others = ['../my site-not/page.html', 'link/page.html', 'link/none.html', '..%2Fmy site-not/page.html', '..'].map(url);
  for (const other of [...others, `view-source:${url('link/page.html')}`, `file://elsewhere.test${inside}/page.html`]) {
    assert.deepEqual((await session.call('browser_navigate', { url: other })).outcome.rules, ['url.scheme'], other);
  }
});

test('a form that posts to a file is no accepted write', async () => {
  writeFileSync(join(inside, 'form.html'), '<form method=post action=page.html><button id=go>Go</button></form>');
  await session.ok('browser_navigate', { url: url('form.html') });
  const { outcome } = await session.call('browser_click', { selector: '#go' });
  assert.deepEqual(outcome.receipt.writes.map(({ result }) => result), ['blocked']);
});

const pressed = (script) => `<button id=go onclick="${script}">Go</button>`;
for (const [road, page] of Object.entries({
  'a link': (to) => `<a id=go href="${to}page.html">Go</a>`,
  'a link to a new tab': (to) => `<a id=go target=_blank href="${to}page.html">Go</a>`,
  'a pop-up': (to) => pressed(`window.open('${to}page.html')`),
  'a script that navigates': (to) => pressed(`location = '${to}page.html'`),
  'a form': (to) => `<form action="${to}page.html"><button id=go>Go</button></form>`,
  'a frame': (to) => `${pressed('')}<iframe src="${to}page.html"></iframe>`,
  'a frame in a frame': (to) => `${pressed('')}<iframe srcdoc="<iframe src='${to}page.html'></iframe>"></iframe>`,
  'an object': (to) => `${pressed('')}<object data="${to}page.html"></object>`,
  'a script file': (to) => `${pressed('')}<script src="${to}code.js"></script>`,
  'a style sheet': (to) => `<link rel=stylesheet href="${to}look.css">${pressed('out.append(getComputedStyle(document.body, `::after`).content)')}<p id=out>`,
})) {
  test(`${road} stays inside`, async () => {
    async function seenBy(to) {
      writeFileSync(join(inside, 'start.html'), `<body>${page(to)}`);
      await session.call('browser_tabs', { action: 'new', url: url('start.html') });
      let { text } = await session.call('browser_click', { selector: '#go' });
      const word = to ? 'Hidden' : 'Public';
      const { outcome } = await session.call('browser_wait_for_text', { text: word, timeout_ms: 500 });
      if (outcome.status === 'ok') text += `${word} page`;
      for (const [tab_id] of (await session.ok('browser_tabs')).text.matchAll(/\btab-\d+/g)) {
        text += (await session.call('browser_snapshot', { tab_id })).text;
        await session.call('browser_tabs', { action: 'close', tab_id });
      }
      return text;
    }
    assert.match(await seenBy(''), /Public (page|code|look)/);
    for (const to of ['../my site-not/', 'link/']) assert.doesNotMatch(await seenBy(to), /Hidden/, to);
  });
}

test('a local page is still kept from private hosts', async () => {
  writeFileSync(join(inside, 'start.html'), `<img src="${site.url('/')}">`);
  await session.ok('browser_navigate', { url: url('start.html') });
  assert.equal(site.connections(), 0);
});
