// The policy through `tabwarden browser serve`: requests that scripts cause or clients rewrite, secrets, receipts and packs.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import { serveBrowser } from './support/components.js';
import { assertFitsSchema } from './support/outcome-schema.js';
import { json, startSite, tabwarden, tempDir, tempFile, until } from './support/index.js';
import { policy } from './support/writes.js';

const CARD = '4242424242424242';
const SECRET = 'c0rrect-h0rse';
const other = await startSite({ '/*': 'Other' });
const site = await startSite({
  '/': '<title>Home</title>',
  '/checkout': '<form id=f method=post action=/send><h1>Checkout</h1><input name=address aria-label=Address><button id=pay>Place order</button></form>',
  '/buy': `<button id=pay onclick="fetch('/send', { method: 'POST' })">Pay now</button>`,
  '/login': '<form method=post action=/send><input type=password name=word aria-label=Password><button>Log in</button></form>',
  '/note': `<input aria-label=Note><button onclick="fetch('/down', { method: 'POST', body: 'id=7' })">Save</button><button>Place order</button>`,
  '/helper.js': "onmessage = () => fetch('/send', { method: 'POST' }); postMessage('ready')",
  '/down': json({}, 503),
  '/*': json({}),
});
const NO_ADMIN = `[[requests]]\nurl = "${site.url('/admin/**')}"\ndecide = "refuse"`;
after(() => Promise.all([site.close(), other.close()]));

async function openTab(t, flags, path = '/', options = {}) {
  const served = await serveBrowser([...site.allow, ...flags], options);
  const browser = await chromium.connectOverCDP(served.address);
  t.after(() => browser.close().then(served.close));
  const page = await browser.newPage();
  await page.goto(site.url(path));
  site.clear();
  const receipt = async (of = page) => (await of.context().newCDPSession(of)).send('Tabwarden.receipt');
  return { served, browser, page, receipt };
}

/** Resolves to the status, or to `failed`. */
const send = (page, path, body = 'a=1', method = 'POST') =>
  page.evaluate(([url, init]) => fetch(url, init).then(({ status }) => status, () => 'failed'), [path, { method, body }]);
const paths = () => site.writes().map(({ path }) => path);

test("a script's requests are held to the rules on requests, cards and budgets", async (t) => {
  const rules = policy(`guards = "all"\nmax_writes = 2\n${NO_ADMIN}`);
  const { page, receipt } = await openTab(t, rules);
  assert.equal(await send(page, '/admin/users'), 'failed');
  assert.equal(await send(page, '/send', `card_number=${CARD}`), 'failed');
  assert.deepEqual([await send(page, '/one'), await send(page, '/two'), await send(page, '/three')], [200, 200, 'failed']);
  assert.deepEqual(paths(), ['/one', '/two']);
  assert.match((await receipt()).failures.join('\n'), /request\.rule.*\n.*request\.card.*\n.*budget\.writes/);
});

test('read-only holds in a new context, a pop-up and a worker', async (t) => {
  const { page } = await openTab(t, policy('read_only = true'));
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.evaluate("void open('/')")]);
  const [worker] = await Promise.all([page.waitForEvent('worker'), page.evaluate("void new Worker('/worker.js')")]);
  for (const place of [page, popup, worker]) assert.equal(await send(place, site.url('/send')), 'failed');
  assert.deepEqual(paths(), []);
});

test("a script's write that failed is not sent again", async (t) => {
  const { page } = await openTab(t, ['--guards', 'repeat-write']);
  assert.deepEqual([await send(page, '/down'), await send(page, '/down'), await send(page, '/send')], [503, 'failed', 200]);
  assert.deepEqual(paths(), ['/down', '/send']);
});

test("a request is judged as the client's own interception has left it", async (t) => {
  const { page } = await openTab(t, policy(`guards = "all"\n${NO_ADMIN}`));
  const rewrites = {
    '/to-admin': { url: site.url('/admin/users') },
    '/to-other': { url: other.url('/') },
    '/to-card': { postData: `card_number=${CARD}` },
    '/admin/to-harmless': { url: site.url('/harmless'), postData: 'b=2' },
  };
  await page.route('**/to-*', (route) => route.continue(rewrites[new URL(route.request().url()).pathname]));
  const ends = [];
  for (const path of Object.keys(rewrites)) ends.push(await send(page, path));
  assert.deepEqual(ends, ['failed', 'failed', 'failed', 200]);
  assert.deepEqual([site.writes().map(({ path, body }) => [path, body]), other.connections()], [[['/harmless', 'b=2']], 0]);
});

const CHECKOUT = site.routes['/checkout'];
const paying = (handler, event = 'click') => `<button id=pay on${event}="${handler}">Pay now</button><input>`;
const PAY = "fetch('/send', { method: 'POST' })";
const run = (script) => (page) => page.evaluate(script);
for (const [name, [html, act]] of Object.entries({
  'submit()': [CHECKOUT, run('f.submit()')],
  'requestSubmit()': [CHECKOUT, run('f.requestSubmit()')],
  'click() in a form': [CHECKOUT, run('pay.click()')],
  'click() in a form for a new tab': [CHECKOUT.replace('id=f', 'id=f target=_blank'), run('pay.click()')],
  'click() after setContent': ['', (page) => page.setContent(CHECKOUT).then(() => page.evaluate('pay.click()'))],
  'click() on a handler': [paying(PAY), run('pay.click()')],
  'click() that has a worker write': [
    paying("helper.postMessage('pay')"),
    run("helper = new Worker('/helper.js'); new Promise((ready) => (helper.onmessage = ready)).then(() => pay.click())"),
  ],
  'click() that waits for its own write': [paying("const call = new XMLHttpRequest(); call.open('POST', '/send', false); call.send()"), run('pay.click()')],
  'a made-up mousedown': [paying(PAY, 'mousedown'), (page) => page.dispatchEvent('#pay', 'mousedown')],
  'click() with a late write, and input before it': [paying(`oninput = () => ${PAY}`).replace('oninput', 'window.oninput'), (page) => page.evaluate('pay.click()').then(() => page.fill('input', 'x'))],
})) {
  test(`a script pays by ${name} only with guards off`, async (t) => {
    site.routes['/road'] = html;
    const guarded = await openTab(t, ['--guards', 'all'], '/road');
    const all = await guarded.browser.newBrowserCDPSession();
    await act(guarded.page);
    await until(async () => /submit\.payment/.test((await all.send('Tabwarden.receipt')).failures.join()) || paths().length > 0);
    assert.deepEqual(paths(), []);

    await act((await openTab(t, [], '/road')).page);
    await until(() => paths().length === 1);
  });
}

test("a card typed key by key stays refused when the client's locator tries again", async (t) => {
  const { page } = await openTab(t, ['--guards', 'all'], '/note');
  await assert.rejects(page.getByLabel('Note').pressSequentially(CARD), /sensitive-input\.card-number/);
  assert.ok(!(await page.getByLabel('Note').inputValue()).includes(CARD));
});

test('under a guard, text can be selected with the mouse, and a button can close its pop-up', async (t) => {
  site.routes['/popup'] = '<button onclick="window.close()">Done</button>';
  const { page } = await openTab(t, ['--guards', 'all'], '/note');
  await page.fill('input', 'Call back');
  await page.dragAndDrop('input', 'input', { sourcePosition: { x: 3, y: 9 }, targetPosition: { x: 120, y: 9 } });
  assert.equal(await page.evaluate('getSelection().toString()'), 'Call back');

  // Now and then Chrome itself reports the closing before it answers the release. Every click must close its pop-up all the same.
  let wasAnswered = false;
  for (let tries = 0; tries < 5 && !wasAnswered; tries++) {
    const [popup] = await Promise.all([page.waitForEvent('popup'), page.evaluate("void open('/popup')")]);
    const { x, y } = await popup.getByRole('button').boundingBox();
    [wasAnswered] = await Promise.all([popup.mouse.click(x + 5, y + 5).then(() => true, () => false), popup.waitForEvent('close')]);
  }
  assert.ok(wasAnswered);
});

test("a tab's receipt waits for its own late write, though another tab has had input since", async (t) => {
  site.routes['/late'] = `<button onclick="setTimeout(() => fetch('/down', { method: 'POST' }), 600)">Save</button>`;
  const { browser, page, receipt } = await openTab(t, ['--guards', 'all'], '/late');
  const another = await browser.newPage();
  await another.goto(site.url('/note'));
  await page.click('button');
  await another.click('input');
  assert.match((await receipt()).failures.join(), /down → 503/);
});

test('a named secret is typed at its origin, whole or key by key, and nowhere else', async (t) => {
  const flags = [...other.allow, ...policy(`guards = "all"\n[secrets.WORD]\norigins = ["${site.url('')}"]\nenv = "WORD"`)];
  const pack = tempDir();
  const { served, page } = await openTab(t, [...flags, '--audit', pack], '/', { env: { WORD: SECRET } });
  for (const way of ['fill', 'pressSequentially']) {
    await page.goto(site.url('/login'));
    await page.getByLabel('Password')[way]('{{secret:WORD}}');
    await page.getByRole('button').click();
  }
  assert.deepEqual(site.writes().map(({ body }) => body), [`word=${SECRET}`, `word=${SECRET}`]);

  await page.goto(site.crossUrl('/login'));
  await assert.rejects(page.getByLabel('Password').fill('{{secret:WORD}}'), /secret\./);
  assert.equal(await page.getByLabel('Password').inputValue(), '');
  await served.close();
  const { code, stdout } = await tabwarden(['audit', 'replay', pack]);
  assert.equal(code, 0, stdout);
});

test('a file inside --allow-uploads can be chosen under a guard', async (t) => {
  const file = tempFile('notes.txt', 'public');
  const { page } = await openTab(t, ['--guards', 'all', '--allow-uploads', join(file, '..')]);
  await page.setContent('<input type=file>');
  const cdp = await page.context().newCDPSession(page);
  const { objectId } = (await cdp.send('Runtime.evaluate', { expression: "document.querySelector('input')" })).result;
  await cdp.send('DOM.setFileInputFiles', { objectId, files: [file] });
  assert.equal(await page.locator('input').evaluate((input) => input.files[0].text()), 'public');
});

test("two clients at once each get their own tab's refusals and receipts", async (t) => {
  const { served, page, receipt } = await openTab(t, ['--guards', 'all'], '/checkout');
  const second = await chromium.connectOverCDP(served.address);
  t.after(() => second.close());
  const theirs = await second.newPage();
  await theirs.goto(site.url('/note'));
  await Promise.all([
    assert.rejects(page.click('#pay'), /submit\.payment/),
    theirs.getByLabel('Note').pressSequentially('Call back').then(() => theirs.getByText('Save').click()),
  ]);
  assert.deepEqual((await receipt()).failures, []);
  assert.match((await receipt(theirs)).failures.join(), /down → 503/);
  assert.deepEqual([paths(), await theirs.getByLabel('Note').inputValue()], [['/down'], 'Call back']);
});

test('--receipts and --audit record writes and refusals, and the pack verifies and replays', async (t) => {
  const [receipts, pack] = [join(tempDir(), 'receipts.jsonl'), tempDir()];
  const { served, page } = await openTab(t, ['--guards', 'submit', '--receipts', receipts, '--audit', pack], '/login');
  await page.getByLabel('Password').pressSequentially('zqjvwk');
  await page.getByLabel('Password').fill(SECRET);
  await page.getByRole('button').click();
  await page.goto(site.url('/note'));
  await page.getByText('Save').click();
  const outcomes = () => readFileSync(receipts, 'utf8').split('\n').slice(0, -1).map((line) => JSON.parse(line));
  const writes = () => outcomes().flatMap(({ receipt }) => receipt?.writes ?? []);
  await until(() => writes().some(({ status, result }) => status === 503 && result === 'rejected'));
  await assert.rejects(page.getByText('Place order').click());
  await served.close();

  outcomes().forEach(assertFitsSchema);
  assert.ok(writes().some(({ url, result }) => url.endsWith('/send') && result === 'accepted'));
  assert.deepEqual(outcomes().findLast(({ status }) => status === 'refused').rules, ['submit.payment']);
  for (const verb of ['verify', 'replay']) {
    const { code, stdout, stderr } = await tabwarden(['audit', verb, pack]);
    assert.equal(code, 0, stdout + stderr);
  }
  assert.match((await tabwarden(['audit', 'summary', pack])).stdout, /,200x1 503x1,0,,intact,/);
  const stored = readdirSync(pack, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const text = stored.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8')).join().replaceAll('\\', '');
  for (const leak of [SECRET, 'zqjvwk', '"q"', 'KeyQ']) assert.ok(!text.includes(leak), leak);
});
