// The audit report, as a reviewer sees it in a browser.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium as playwright } from 'playwright-core';
import { chromium, json, startSession, startSite, tempDir, tempFile } from './support/index.js';
import { forge, recordsOf, succeeds } from './support/packs.js';

const PASSWORD = 'n4med-s3cret-value';
const HOSTILE = '</pre></details><img src=x onerror=alert(1)><script>alert(2)</script>';

const site = await startSite({
  '/': `<title>Orders</title><body style="font: 20px system-ui; margin: 40px"><h1>Order 42</h1><p>${HOSTILE.replaceAll('<', '&lt;')}</p>
    <form id=f><label>Customer <input name=customer></label> <label>Password <input name=password type=password></label>
    <label>Invoice <input name=invoice type=file></label></form>
    <ul><li><input type=checkbox id=milk> <span>Buy milk</span><li><input type=checkbox> <span>Walk the dog</span></ul>
    <button id=save style="position: absolute; left: 50%; top: 75%; translate: -50% -50%">Save</button>
    <button>Start free trial</button> <a href=/orders.csv download>Export</a>
    <script>
      save.onclick = async () => {
        await fetch('/customer', { method: 'POST', body: new FormData(f) });
        await fetch('/stock', { method: 'PUT', body: '{"item": {"sku": "A-7", "price": -10.50}}' });
        await fetch('/fail', { method: 'POST', body: new URLSearchParams({ order: '42', state: 'approved' }) });
      };
      if (performance.getEntriesByType('navigation')[0].type === 'reload') fetch('/seen', { method: 'POST', body: 'page=42' });
    </script>`,
  '/customer': json({ id: 7 }),
  '/stock': json({ id: 8 }),
  '/seen': json({ id: 9 }),
  '/fail': json({}, 503),
  '/orders.csv': { headers: { 'content-type': 'text/csv' }, body: 'id\n42\n' },
});
const viewer = await playwright.launch({ executablePath: chromium() });
after(() => Promise.all([site.close(), viewer.close()]));

const pack = tempDir();
let session;
after(() => session.close());
before(async () => {
  const uploads = tempDir();
  writeFileSync(join(uploads, 'invoice.txt'), 'Total: 12');
  const policy = tempFile('policy.toml', `version = 1\nguards = "all"\nmax_writes = 20\n[secrets.PW]\norigins = ["${site.url('')}"]\nenv = "PW"`);
  const flags = [...site.allow, '--policy', policy, '--groups', 'all', '--allow-uploads', uploads, '--audit', pack];
  session = startSession(flags, { env: { PW: PASSWORD } });
  const { text } = await session.ok('browser_navigate', { url: site.url('/') });
  const ref = (name) => new RegExp(`"${name}".*?\\b(e\\d+)|\\b(e\\d+)\\b.*"${name}"`).exec(text).slice(1).find(Boolean);
  const fields = [{ ref: ref('Customer'), value: 'Corner shop' }, { ref: ref('Password'), value: '{{secret:PW}}' }];
  await session.ok('browser_fill_form', { fields: JSON.stringify(fields) });
  await session.ok('browser_click', { selector: '#milk' });
  await session.ok('browser_upload', { selector: 'Invoice', file_path: join(uploads, 'invoice.txt') });
  for (const selector of ['Nowhere', 'Export', 'Start free trial', 'Save']) await session.call('browser_click', { selector });
  for (const text of ['Approved', 'Shipped']) await session.call('browser_verify', { text, reload: true });
  await session.close();
});

async function open(folder, viewport = { width: 1280, height: 900 }) {
  const out = join(tempDir(), 'alone.html');
  assert.equal(await succeeds('report', folder, '--out', out), `${out}\n`);
  const [page, fetched] = [await viewer.newPage({ bypassCSP: true, viewport }), []];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(pathToFileURL(out).href);
  return { page, fetched, html: readFileSync(out, 'utf8') };
}

test('it stands alone, and page text stays text in it', async () => {
  const { page, fetched, html } = await open(pack);
  assert.deepEqual(fetched.filter((url) => !url.startsWith('data:')), [page.url()]);
  assert.equal(await page.locator('script, [onerror]').count(), 0);
  assert.ok((await page.locator('.timeline pre').first().textContent()).includes(HOSTILE));
  assert.ok(!html.includes(PASSWORD));
});

test('the first screen has the policy, every write with its fields, verdicts, refusals, secrets, files and the checks', async () => {
  const { page } = await open(pack);
  const header = page.locator('header');
  const { y, height } = await header.boundingBox();
  assert.ok(y + height <= 900, `it ends at ${y + height}`);
  const shown = await header.innerText();
  for (const wanted of [
    /Guards\s+sensitive-input, submit, repeat-write/, /at most 20/, /PW for http/,
    /accepted\s+POST \S+\/customer → 200\s+customer\s+Corner shop\s+password\s+•••\s+invoice\s+the file "invoice.txt"/,
    /accepted\s+PUT \S+\/stock → 200\s+(item\.\w+\s+(A-7|-10\.50)\s+){2}/, /rejected\s+POST \S+\/fail → 503.*\s+order\s+42\s+state\s+approved/,
    /2 verifications found nothing written/, /refused\s+click button "Start free trial" \(submit.trial\)/,
    /secret\s+PW on http/, /upload\s+\S+invoice.txt/, /download\s+orders.csv/, /intact/, /replayed\s+10 calls/, /unsigned/,
  ]) assert.match(shown, wanted);
  assert.equal(await page.locator('.totals li').first().getAttribute('class'), 'bad');

  assert.doesNotMatch(shown, /\/seen|no_match/);
  assert.match(await header.locator('details.aside').allTextContents().then(String), /own traffic[^]*\/seen[^]*slips[^]*no_match/);
});

test('a step names its fields and its row, keeps its verdict, and marks the press', async () => {
  const { page } = await open(pack);
  const step = async (number) => {
    const item = page.locator(`#run1-${number}`);
    await item.scrollIntoViewIfNeeded();
    await item.locator('h3').waitFor();
    return item;
  };
  assert.match(await (await step(2)).locator('.fields').textContent(), /^CustomerCorner shopPassword/);
  assert.match(await (await step(3)).locator('h3').textContent(), /Click checkbox in "Buy milk"/);
  assert.match(await (await step(9)).locator('h3').textContent(), /not written/);

  const figure = (await step(8)).locator('figure').first();
  await page.waitForFunction((picture) => picture.offsetHeight > 50, await figure.getByRole('img').elementHandle());
  const [picture, mark] = [await figure.getByRole('img').boundingBox(), await figure.locator('.mark').boundingBox()];
  const place = [(mark.x + mark.width / 2 - picture.x) / picture.width, (mark.y + mark.height / 2 - picture.y) / picture.height];
  assert.deepEqual(place.map((part) => Math.round(part * 20) / 20), [0.5, 0.75]);
});

test('a thousand steps hold each picture once, and fit a phone', async () => {
  const long = forge(pack, (records) => {
    const [start, end] = [...records.keys()].filter((index) => records[index].kind === 'call').slice(7, 9);
    const step = records.slice(start, end).filter(({ kind }) => kind !== 'tape');
    return records.toSpliced(-1, 0, ...Array.from({ length: 990 }, () => step).flat());
  });
  const { page, html } = await open(long, { width: 375, height: 700 });
  assert.equal(await page.locator('.timeline > li').count(), 1000);
  const pictures = new Set(recordsOf(pack).filter(({ kind }) => kind === 'screenshot').map(({ data }) => data.file));
  assert.ok(html.split(';base64,').length - 1 <= pictures.size);
  assert.ok(html.length < 8e6, `${html.length} bytes`);
  await page.locator('#run1-1000').scrollIntoViewIfNeeded();
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 375);
});
