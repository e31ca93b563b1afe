// A broad Playwright script sees the same through `tabwarden browser serve` as on a bare Chrome.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromium, devices } from 'playwright-core';
import { PNG } from 'pngjs';
import { serveBrowser } from './support/components.js';
import { json, redirect, startChromium, startSite, tempDir, tempFile } from './support/index.js';

const site = await startSite({
  '/frame': '<button onclick="this.textContent = location.hostname">Inside</button>',
  '/moved': redirect('/frame'),
  '/echo': ({ body, headers }) => json({ body, mark: headers['x-mark'], cookie: headers.cookie }),
  '/private': ({ headers }) => (headers.authorization ? 'Let in' : { status: 401, headers: { 'www-authenticate': 'Basic' } }),
  '/report.csv': { headers: { 'content-disposition': 'attachment' }, body: 'a,b' },
  '/worker.js': "addEventListener('activate', () => clients.claim()); addEventListener('fetch', (event) => event.request.url.endsWith('/made') && event.respondWith(new Response('by the worker')))",
  'WS /socket': (socket) => socket.on('message', (data) => socket.send(`heard ${data}`)),
});
site.routes['/'] = `<meta name=viewport content="width=device-width"><title>Home</title><a href=/report.csv>Report</a> <a href=/moved target=_blank>More</a>
  <button onclick="this.textContent = prompt('Name?')">Ask</button> <input type=file> <textarea></textarea>
  <p id=from draggable=true ondragstart="event.dataTransfer.setData('text', 'parcel')">From</p>
  <p id=to ondragover="return false" ondrop="this.textContent = event.dataTransfer.getData('text'); return false">To</p>
  <iframe id=same src=/frame></iframe><iframe id=cross src="${site.crossUrl('/frame')}"></iframe>`;
after(site.close);

const fetched = (page, path, init) => page.evaluate(([url, how]) => fetch(url, how).then((reply) => reply.text(), () => 'failed'), [path, init]);
const during = async (page, event, act) => (await Promise.all([page.waitForEvent(event), act()]))[0];

/** Each resolves to what it saw. */
const PARTS = {
  async frames(page) {
    const buttons = ['#same', '#cross'].map((frame) => page.frameLocator(frame).getByRole('button'));
    for (const button of buttons) await button.click();
    return Promise.all(buttons.map((button) => button.innerText()));
  },
  async routing(page) {
    await page.route('**/mocked', (route) => route.fulfill({ body: 'mock' }));
    await page.route('**/cut', (route) => route.abort());
    await page.context().route('**/echo', (route) => route.continue({ postData: 'changed', headers: { 'x-mark': 'set' } }));
    return [await fetched(page, '/mocked'), await fetched(page, '/cut'), await fetched(page, '/echo', { method: 'POST', body: 'own' })];
  },
  async download(page) {
    const download = await during(page, 'download', () => page.getByText('Report').click());
    return [download.suggestedFilename(), readFileSync(await download.path(), 'utf8')];
  },
  async upload(page) {
    await (await during(page, 'filechooser', () => page.click('input'))).setFiles(tempFile('notes.txt', 'noted'));
    return page.locator('input').evaluate((input) => input.files[0].text());
  },
  async dialog(page) {
    page.once('dialog', (dialog) => dialog.accept(`${dialog.message()} Ann`));
    await page.getByText('Ask').click();
    return page.innerText('button');
  },
  async popup(page) {
    const popup = await during(page, 'popup', () => page.getByText('More').click());
    await popup.getByRole('button').click();
    return popup.url();
  },
  async input(page) {
    await page.locator('textarea').pressSequentially('né 1\n');
    for (const key of ['Control+a', 'Control+c', 'Control+End', 'Control+v', 'Backspace']) await page.keyboard.press(key);
    await page.dragAndDrop('#from', '#to');
    await page.tap('textarea');
    return [await page.inputValue('textarea'), await page.innerText('#to')];
  },
  async emulation(page) {
    const { width, height } = PNG.sync.read(await page.screenshot());
    const place = 'new Promise((done) => navigator.geolocation.getCurrentPosition(({ coords }) => done(coords.latitude)))';
    const facts = '[innerWidth, navigator.language, new Date(0).getHours(), matchMedia("(prefers-color-scheme: dark)").matches]';
    return [width, height, await page.evaluate(facts), await page.evaluate(place)];
  },
  async network(page) {
    await page.context().addCookies([{ name: 'id', value: '7', url: site.url() }]);
    const heard = `new Promise((done) => Object.assign(new WebSocket('/socket'), { onopen() { this.send('me') }, onmessage: ({ data }) => done(data) }))`;
    const seen = [await fetched(page, '/echo'), await page.evaluate(heard), await fetched(page, '/private')];
    await page.context().setOffline(true);
    return [...seen, await fetched(page, '/echo')];
  },
  async serviceWorker(page) {
    await page.evaluate("navigator.serviceWorker.register('/worker.js'); new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done())");
    return fetched(page, '/made');
  },
  async history(page) {
    await page.goto(site.url('/frame'));
    await page.reload();
    await page.goBack();
    return page.title();
  },
  async tracing(page) {
    const [{ tracing }, path] = [page.context(), join(tempDir(), 'trace.zip')];
    await tracing.start({ screenshots: true, snapshots: true });
    await page.context().browser().startTracing(page);
    await page.fill('textarea', 'traced');
    const { traceEvents } = JSON.parse(await page.context().browser().stopTracing());
    await tracing.stop({ path });
    return [traceEvents.length > 0, readFileSync(path).includes('trace.trace'), (await page.pdf()).subarray(0, 4).toString()];
  },
};

const SETTINGS = {
  ...devices['Galaxy Tab S4'],
  locale: 'de-DE',
  timezoneId: 'Asia/Tokyo',
  colorScheme: 'dark',
  geolocation: { latitude: 48, longitude: 11 },
  permissions: ['geolocation'],
  httpCredentials: { username: 'ann', password: 'word' },
};

async function play(address) {
  const browser = await chromium.connectOverCDP(address);
  const seen = {};
  for (const [name, part] of Object.entries(PARTS)) {
    const page = await browser.newPage(SETTINGS);
    await page.goto(site.url());
    seen[name] = await part(page).catch((error) => assert.fail(`${name}: ${error.message}`));
    await page.close();
  }
  await browser.close();
  return seen;
}

test('with no guard on, frames, routing, downloads, dialogs, emulation and tracing work as on a bare Chrome', async (t) => {
  const bare = await startChromium(['--disable-back-forward-cache']);
  t.after(bare.close);
  const expected = await play(bare.browserUrl);
  assert.deepEqual([expected.frames, expected.download], [['127.0.0.1', 'localhost'], ['report.csv', 'a,b']]);

  for (const flags of [[], ['--receipts', join(tempDir(), 'receipts.jsonl')]]) {
    const served = await serveBrowser([...site.allow, ...flags]);
    t.after(served.close);
    assert.deepEqual(await play(served.address), expected, flags.join(' '));
  }
});
