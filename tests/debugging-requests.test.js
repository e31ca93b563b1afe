// What an agent learns of its page's requests, with every guard on.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { binary } from './support/binary.js';
import { usePages } from './support/pages.js';
import { startSession } from './support/session.js';
import { json, startSite } from './support/site.js';
import { tempDir } from './support/temp.js';

const REFUSAL = { detail: 'range must be 1d or 7d' };
const button = (script) => `<button onclick='${script}'>Go</button>`;

describe('a refused request, with only the core tools', () => {
  const agent = usePages(['--guards', 'all'], {
    '/stats': json(REFUSAL, 400),
    '/cached': { ...json(REFUSAL, 400), headers: { 'content-type': 'application/json', 'cache-control': 'no-cache' } },
    '/broken': { status: 500, body: '<html><title>Server Error</title><h1>No such column: shade</h1>' },
  });
  const senders = {
    'a body that the page reads': 'fetch("/stats").then((answer) => answer.json())',
    'a body that it does not read': 'fetch("/stats")',
    'an unread body that may be stored': 'fetch("/cached")',
    XHR: 'const request = new XMLHttpRequest(); request.open("GET", "/stats"); request.send()',
  };
  for (const [name, script] of Object.entries(senders)) {
    test(`has its reason in the receipt: ${name}`, async () => {
      await agent.open(button(script));
      const { text, outcome } = await agent.ok('browser_click', { ref: 'Go' });
      assert.match(text, /^Request failed: GET \/\w+ → 400 "range must be 1d or 7d" \(id \d+\)\.$/m);
      assert.doesNotMatch(text, /Failed to load/);
      assert.equal(outcome.receipt.failed_requests[0].reason, REFUSAL.detail);
      assert.equal(agent.site.requests.filter(({ path }) => path !== '/favicon.ico').length, 1);
    });
  }

  test('is told as the page loads, by the headline of an error page, and once however often it comes', async () => {
    const page = await agent.open('<h1>Shades</h1><script>fetch("/broken"); fetch("/broken")</script>');
    assert.match(page, /Request failed: GET \/broken → 500 ".*No such column: shade" \(id \d+, 2 times\)/);
  });

  test('is told once if it is a write', async () => {
    await agent.open(button('fetch("/stats", { method: "POST" })'));
    assert.equal((await agent.click('Go')).match(/range must be/g).length, 1);
  });

  test('leaves a failed fetch to reject as it would', async () => {
    agent.site.routes['/cut'] = (_, response) => void response.destroy();
    await agent.open(button('fetch("/cut")'));
    await agent.click('Go');
    assert.match(await agent.text('check_page'), /Uncaught \(in promise\) TypeError: Failed to fetch/);
  });
});

describe('the network group', () => {
  const token = 'tok9f8e7d6c5b4a';
  const agent = usePages(['--guards', 'all', '--groups', 'network'], {
    '/stats': json(REFUSAL, 400),
    '/login': (_, response) => void response.setHeader('content-type', 'application/json').end(JSON.stringify({ user: 'ann', access_token: 'a1b2c3d4e5f6g7', seen: token })),
    '/big': () => ({ headers: { 'content-type': 'text/plain' }, body: 'row\n'.repeat(100_000) }),
    '/next': '<h1>Next</h1>',
  });
  const idOf = async (filter) => (await agent.ok('browser_network', { filter })).outcome.requests.at(-1).id;
  const detail = async (filter) => agent.text('network', { id: await idOf(filter) });
  const har = async () => JSON.parse(readFileSync((await agent.ok('browser_export_har')).outcome.path, 'utf8')).log.entries;
  const logIn = `fetch("/login", { method: "POST", headers: { authorization: "Bearer ${token}" }, body: JSON.stringify({ name: "ann", password: "plum-tree" }) })`;

  test('a filter picks among all requests, shown before or not', async () => {
    await agent.open(`<script>fetch("/stats?a"); ${logIn}</script>`);
    await agent.text('network');
    const paths = async (filter) => (await agent.ok('browser_network', { filter })).outcome.requests.map(({ url }) => new URL(url).pathname);
    assert.deepEqual(await paths('failed -favicon'), ['/stats']);
    assert.deepEqual(await paths('4xx fetch'), ['/stats']);
    assert.deepEqual(await paths('POST 200'), ['/login']);
    assert.deepEqual(await paths('script NOTE'), ['/note.js']);
    assert.equal(await agent.text('network', { filter: 'nothing-like-it' }), 'No request matches.');
  });

  test('one request has its headers and bodies, masked, here and in the HAR, after its page has gone', async () => {
    await agent.open(button(`${logIn}.then((answer) => answer.json()).then(() => location.assign("/next"))`));
    assert.match(await agent.click('Go'), /heading "Next"/);
    const text = await detail('post');
    assert.match(text, /^ {2}authorization: "•••"$/im);
    assert.match(text, /^Request body: .*name\\":\\"ann\\",\\"password\\":\\"•••/m);
    assert.match(text, /^Response headers:\n[^]*content-type: "application\/json"[^]*^Response body: .*user\\":\\"ann/m);
    const entries = await har();
    const { request, response } = entries.findLast((entry) => entry.request.method === 'POST');
    assert.deepEqual(JSON.parse(request.postData.text), { name: 'ann', password: '•••' });
    assert.deepEqual(JSON.parse(response.content.text), { user: 'ann', access_token: '•••', seen: '•••' });
    assert.deepEqual(JSON.parse(entries.find((entry) => entry.response.status === 400).response.content.text), REFUSAL);
    assert.doesNotMatch(text + JSON.stringify(entries), /plum-tree|a1b2c3d4|tok9f8/);
    assert.equal(agent.site.hits('/login').length, 1);
  });

  test("a write's answer has the headers that the server sent", async () => {
    await agent.open(button('fetch("/stats", { method: "PUT" })'));
    await agent.click('Go');
    assert.match(await detail('put'), /cache-control: "no-store"[^]*Response body: .*range must be/);
  });

  test("a script's text comes from the browser, and is said to be dropped once its page has gone", async () => {
    await agent.open('<h1>One</h1>');
    assert.match(await detail('note.js'), /Response body: .*window.note/);
    assert.equal(agent.site.hits('/note.js').length, 0);
    await agent.open('<h1>Two</h1>');
    const id = await idOf('note.js');
    await agent.text('navigate', { url: agent.site.crossUrl('/next') });
    assert.match(await agent.text('network', { id }), /Response body: it was dropped/);
  });

  test('a long body is cut and saved, and the oldest give way to newer ones', async () => {
    await agent.open(`<p id=out></p><script>(async () => {
      for (let nth = 0; nth < 40; nth++) await (await fetch('/big?' + nth + '.')).text();
      out.textContent = 'All read';
    })()</script>`);
    await agent.text('wait_for_text', { text: 'All read' });
    const [, path] = /saved as (\S+); only the first 262144 of its 400000 bytes were kept/.exec(await detail('big?39.'));
    assert.equal(readFileSync(path, 'utf8').length, 262_144);
    await agent.text('navigate', { url: agent.site.crossUrl('/next') });
    assert.match(await detail('big?0.'), /Response body: it was dropped/);
    assert.match(await agent.text('export_har'), /Bodies that are missing or cut: \d\d/);
  });

  test("a request's time is its own, however long a dialog then holds the page", async () => {
    await agent.open(button('const request = new XMLHttpRequest(); request.open("GET", "/stats?timed"); request.send(); alert("Wait")'));
    await agent.click('Go');
    const [began, page] = [performance.now(), await agent.text('tabs', { action: 'list' })];
    await agent.text('tabs', { action: 'new', url: agent.site.url(agent.add('<p id=out></p><script>setTimeout(() => (out.textContent = "Later"), 1500)</script>')) });
    await agent.text('wait_for_text', { text: 'Later' });
    await agent.text('tabs', { action: 'select', tab_id: /(tab-\d+) .*\(active\)/.exec(page)[1] });
    const held = performance.now() - began;
    await agent.text('dialog', { accept: true });
    const [{ ms }] = (await agent.ok('browser_network', { filter: 'timed' })).outcome.requests;
    assert.ok(ms !== null && ms < held, `${ms} of ${held}`);
  });

  test('each of a burst of requests to one URL has its own bodies', async () => {
    agent.site.routes['/echo'] = ({ body }) => ({ body });
    await agent.open(button('for (let nth = 0; nth < 40; nth++) fetch("/echo", { method: "POST", body: "n" + nth })'));
    await agent.click('Go');
    const echoes = (await har()).filter(({ request }) => request.url.endsWith('/echo'));
    assert.deepEqual(echoes.map(({ request }) => request.postData.text), Array.from({ length: 40 }, (_, nth) => `n${nth}`));
    assert.deepEqual(echoes.map(({ response }) => response.content.text), echoes.map(({ request }) => request.postData.text));
  });

  test('a wrong id says how to find a right one', async () => {
    assert.match(await agent.fails('no_match', 'network', { id: 99_999 }), /List them with filter "all"/);
    await agent.fails('invalid_arguments', 'network', { id: 1, filter: 'failed' });
  });
});

test("an audit pack has none of a body's credentials, and replays", async (t) => {
  const site = await startSite({
    '/': `<script src="/app.js"></script>${button('fetch("/me").then(() => fetch("/me", { method: "POST", body: JSON.stringify({ variables: JSON.stringify({ password: "pear-LEAK" }) }) }))')}`,
    '/app.js': 'const API_SECRET = "fig-LEAK"',
    '/me': (request) => json(request.method === 'GET' ? { password: 'plum-LEAK', tokens: { access: 'lime-LEAK' }, id: 'eyJhbGci.LEAKzdWIi.c2ln' } : {}),
  });
  t.after(site.close);
  const packs = tempDir();
  const session = startSession([...site.allow, '--groups', 'network', '--audit', packs]);
  await session.ok('browser_navigate', { url: site.url() });
  await session.ok('browser_click', { ref: 'Go' });
  for (const { id } of (await session.ok('browser_network')).outcome.requests.slice(1)) await session.ok('browser_network', { id });
  await session.close();
  const files = readdirSync(packs, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
  const text = files.map((name) => readFileSync(join(packs, name), 'utf8')).join('');
  assert.match(text, /API_SECRET/);
  assert.doesNotMatch(text, /LEAK/);
  execFileSync(binary, ['audit', 'replay', join(packs, files[0], '..')]);
});
