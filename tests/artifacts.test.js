// The files that tools write, read back by other people's readers.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { chromium as playwright } from 'playwright-core';
import { chromium, root, startSession, startSite, tempDir, tempFile } from './support/index.js';

const CARD = '4242 4242 4242 4242';
const site = await startSite({ '/': '<p>Home', '/deep/': '<p>Deep' });
const forbidden = await startSite({ '/': '<p>Not allowed' });
// Stands in for Lighthouse: it drives the browser that it is given, as the real one does.
const lighthouse = tempFile(
  'lighthouse',
  `#!${process.execPath}
const flag = (name) => process.argv.find((word) => word.startsWith('--' + name + '=')).split('=')[1];
(async () => {
  const browser = await require(${JSON.stringify(`${root}/node_modules/playwright-core`)}).chromium.connectOverCDP('http://127.0.0.1:' + flag('port'));
  const page = await browser.contexts()[0].newPage();
  await page.goto(process.argv[2]);
  const categories = { [flag('only-categories')]: { score: Number(await page.title()) } };
  require('fs').writeFileSync(flag('output-path'), JSON.stringify({ categories }));
  process.exit();
})();`,
  { mode: 0o755 },
);
const start = (program) =>
  startSession([...site.allow, '--groups', 'all', '--artifacts', tempDir()], { env: { ...process.env, TABWARDEN_LIGHTHOUSE: program } });
const session = start(lighthouse);
const reader = await playwright.launch({ executablePath: chromium() });
after(() => Promise.all([session.close(), reader.close(), site.close(), forbidden.close()]));

let pages = 0;
async function open(page) {
  const path = `/page-${++pages}`;
  site.routes[path] = page;
  await session.ok('browser_navigate', { url: site.url(path) });
  return path;
}
const code = async (name, input) => (await session.call(name, input)).outcome.code;
const storage = async (store, op, key, more) => (await session.ok('browser_storage', { store, op, key, ...more })).outcome;

test('storage entries and cookies are set, read and deleted', async () => {
  await open('<p>Page');
  for (const store of ['cookies', 'localStorage', 'sessionStorage']) {
    await storage(store, 'set', '__proto__', { value: "a'`b" });
    assert.equal((await storage(store, 'get', '__proto__')).value, "a'`b", store);
    await storage(store, 'delete', '__proto__');
    assert.deepEqual((await storage(store, 'get')).entries, [], store);
  }
  const foreign = { store: 'cookies', op: 'set', key: 'k', cookie_attrs: { value: 'v', domain: 'localhost' } };
  assert.equal(await code('browser_storage', foreign), 'cross_domain_cookie');
});

test('Playwright reads a saved state', async () => {
  await open('<p>Page');
  await storage('cookies', 'set', 'sid', { cookie_attrs: { value: 'ours', path: '/deep', httpOnly: true } });
  await storage('localStorage', 'set', 'theme', { value: 'dunkel ü' });
  const { path } = (await session.ok('browser_storage_state_save')).outcome;
  assert.equal(JSON.parse(readFileSync(path, 'utf8')).version, 1);
  const page = await (await reader.newContext({ storageState: path })).newPage();
  await page.goto(site.url('/deep/'));
  assert.equal(site.hits('/deep/').at(-1).headers.cookie, 'sid=ours');
  assert.deepEqual(await page.evaluate('[localStorage.theme, document.cookie]'), ['dunkel ü', '']);
});

test("Playwright's state is restored for a site that is not open, without a request to it", async () => {
  const page = await reader.newPage();
  await page.goto(site.crossUrl('/'));
  await page.evaluate('document.cookie = "sid=theirs"; localStorage.from = "playwright"');
  const state = await page.context().storageState();
  await page.close();
  await open('<p>Page');
  site.clear();
  const state_json = `\ufeff${JSON.stringify(state, null, 2).replaceAll('\n', '\r\n')}`;
  const { outcome } = await session.ok('browser_storage_state_restore', { state_json });
  assert.deepEqual([outcome.restored, outcome.skipped], [['cookie:sid', 'localStorage:from'], []]);
  assert.deepEqual(site.requests.filter((request) => request.path !== '/favicon.ico'), []);
  assert.equal((await session.ok('browser_tabs', { action: 'list' })).outcome.tabs.length, 1);
  await session.ok('browser_navigate', { url: site.crossUrl('/') });
  assert.equal(site.hits('/').at(-1).headers.cookie, 'sid=theirs');
  assert.equal((await storage('localStorage', 'get', 'from')).value, 'playwright');
});

test('a state of one origin is restored only there, and says what it skipped', async () => {
  const cookies = [{ name: 'one', value: '1' }, { name: 'old', value: '1', expires: 5 }];
  const state_json = JSON.stringify({ origin: site.url(''), cookies, sessionStorage: [{ key: 'step', value: '2' }] });
  await session.ok('browser_navigate', { url: site.crossUrl('/') });
  assert.equal(await code('browser_storage_state_restore', { state_json }), 'storage_state_origin_mismatch');
  assert.equal(await code('browser_storage_state_restore', { state_json: 'state.json' }), 'storage_state_invalid');
  await open('<p>Page');
  const { outcome } = await session.ok('browser_storage_state_restore', { state_json });
  assert.deepEqual(outcome.restored, ['cookie:one', 'sessionStorage:step']);
  assert.match(outcome.skipped.join(), /^cookie:old/);
  assert.equal((await storage('sessionStorage', 'get', 'step')).value, '2');
});

test('pdftotext reads the PDF, on the paper asked for and without secrets', async () => {
  await open(`<h1>Invoice 17</h1><p>On file: <b>5555 5555 5555 4444</b></p><input autocomplete=cc-number value="${CARD}" size=30>
    <input autocomplete=cc-csc value=737 autofocus><input value=Ordinary>`);
  const { path } = (await session.ok('browser_pdf', { format: 'a4', landscape: true })).outcome;
  const text = execFileSync('pdftotext', [path, '-'], { encoding: 'utf8' });
  assert.match(text, /Invoice 17.*On file.*Ordinary/s);
  assert.doesNotMatch(text, /4242|5555|737/);
  assert.match(execFileSync('pdftotext', ['-bbox', path, '-'], { encoding: 'utf8' }), /<page width="84[12]\.\d+" height="59[45]\./);
  assert.match((await session.ok('browser_text')).text, /On file: •••/);
  assert.equal(await code('browser_pdf', { format: 'Napkin' }), 'pdf_failed');
});

test("a trace holds Chrome's events, and its vitals agree with the page's own observers", async () => {
  assert.equal(await code('browser_performance_stop_trace'), 'no_trace_running');
  await session.ok('browser_performance_start_trace');
  assert.equal(await code('browser_performance_start_trace'), 'trace_already_running');
  await open(`<div id=gap></div><h1>A large heading</h1><button onclick="for (const end = Date.now() + 250; Date.now() < end;);">Work</button>
    <script>const seen = (type) => new Promise((done) => new PerformanceObserver((list) => done(list.getEntries().at(-1))).observe({ type, buffered: true }))</script>`);
  const { result: own } = (await session.ok('browser_evaluate', {
    expression: `const LCP = (await seen('largest-contentful-paint')).startTime; gap.style.height = '200px';
      ({ LCP, CLS: (await seen('layout-shift')).value, FCP: (await seen('paint')).startTime, TTFB: (await seen('navigation')).responseStart })`,
  })).outcome;
  await session.ok('browser_click', { selector: 'button' });
  await session.ok('browser_evaluate', { expression: 'await seen("first-input")' });
  const { trace_path } = (await session.ok('browser_performance_stop_trace')).outcome;
  const { traceEvents } = JSON.parse(readFileSync(trace_path, 'utf8'));
  assert.ok(traceEvents.length > 20 && traceEvents.every((event) => event.ph.length === 1 && Number.isInteger(event.pid) && event.ts >= 0));
  const insight = async (metric) => (await session.ok('browser_analyze_insight', { metric })).outcome;
  for (const metric of ['LCP', 'FCP', 'TTFB']) {
    const { value_ms } = await insight(metric);
    assert.ok(Math.abs(value_ms - own[metric]) < 10, `${metric}: ${value_ms} against ${own[metric]}`);
  }
  assert.ok(own.CLS > 0 && Math.abs((await insight('CLS')).value - own.CLS) < 0.001);
  assert.ok((await insight('INP')).value_ms >= 240);
});

/** The JPEG pictures of an AVI file, found through its index. */
function pictures(avi) {
  assert.equal(avi.readUInt32LE(4), avi.length - 8);
  const [movie, found] = [avi.indexOf('movi'), []];
  for (let entry = avi.lastIndexOf('idx1') + 8; entry < avi.length; entry += 16) {
    const [start, size] = [movie + avi.readUInt32LE(entry + 8) + 8, avi.readUInt32LE(entry + 12)];
    if (size > 0) found.push(avi.subarray(start, start + size));
  }
  return found;
}

test('a screencast shows what happened, with a card field covered', async () => {
  assert.equal(await code('browser_screencast_stop'), 'no_screencast_running');
  await open(`<body style="background:#f00"><input autocomplete=cc-number value="${CARD}" style="position:fixed;left:0;top:0;width:200px;height:60px">
    <button style="margin:200px" onclick="for (const end = Date.now() + 250; Date.now() < end;); document.body.style.background = '#00f'">Turn</button>`);
  await session.ok('browser_screencast_start');
  assert.equal(await code('browser_screencast_start'), 'screencast_already_running');
  await session.ok('browser_click', { selector: 'button' });
  const frames = pictures(readFileSync((await session.ok('browser_screencast_stop')).outcome.path));
  const page = await reader.newPage();
  const look = (jpeg) =>
    page.evaluate(`(async () => {
      const image = await createImageBitmap(await (await fetch('data:image/jpeg;base64,${jpeg.toString('base64')}')).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const [red, , blue] = canvas.getImageData(image.width - 20, image.height - 20, 1, 1).data;
      const field = canvas.getImageData(16, 16, 160, 32).data.filter((_, at) => at % 4 === 1);
      return { colour: red > blue ? 'red' : 'blue', covered: Math.max(...field) - Math.min(...field) < 16 };
    })()`);
  assert.deepEqual(await look(frames[0]), { colour: 'red', covered: true });
  assert.deepEqual(await look(frames.at(-1)), { colour: 'blue', covered: true });
});

test('a download that has already ended is handed over, once', async () => {
  site.routes['/report'] = { headers: { 'content-disposition': 'attachment; filename=report.csv' }, body: 'a,b' };
  await open('<a href=/report>Report</a>');
  await session.ok('browser_click', { selector: 'a' });
  assert.equal(readFileSync((await session.ok('browser_download')).outcome.path, 'utf8'), 'a,b');
  assert.equal(await code('browser_download', { timeout_ms: 50 }), 'download_timeout');
});

test("Lighthouse's browser reaches only what the policy allows", async () => {
  const path = await open(`<title>0.5</title><img src="${forbidden.url('/')}">`);
  const { outcome } = await session.ok('browser_lighthouse_audit', { categories: ['seo'] });
  assert.deepEqual(outcome.scores, { seo: 0.5 });
  assert.equal(JSON.parse(readFileSync(outcome.report_path, 'utf8')).categories.seo.score, 0.5);
  assert.deepEqual([site.hits(path).length, forbidden.connections()], [2, 0]);
});

test('a missing Lighthouse is a clear error', async (t) => {
  const without = start(`${tempDir()}/absent`);
  t.after(() => without.close());
  await without.ok('browser_navigate', { url: site.url('/') });
  const { text, outcome } = await without.call('browser_lighthouse_audit');
  assert.equal(outcome.code, 'lighthouse_failed');
  assert.match(text, /TABWARDEN_LIGHTHOUSE/);
});
