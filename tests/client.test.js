// The `client` component under wasmtime's own wasi:http, with a new instance for each call.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { componentFile } from './support/components.js';
import { root, startFixture, startSite } from './support/index.js';
import { lineReader, start } from './support/process.js';
import { assertReviewsBothWays } from './support/queue.js';
import { startHttp } from './support/rpc.js';

const queue = await startFixture('queue');
const site = await startSite({
  '/': `<form method=post action=/save><input name=word aria-label=Word value=old>
    <select name=size aria-label=Size><option>Small<option>Large</select><button>Save</button></form>`,
  '/save': 'Saved',
});
const TABWARDEN_HTTP_TOKEN = 'a-token-for-this-test';
const server = await startHttp(['--guards', 'all', ...queue.allow, ...site.allow], { env: { TABWARDEN_HTTP_TOKEN } });
const host = start(process.env.TABWARDEN_PYTHON, [join(root, 'tests/edge/call_client.py'), componentFile('client')]);
after(() => Promise.all([host.child.stdin.end(), ...[queue, site, server].map((one) => one.close())]));

const GRANTED = { TABWARDEN_URL: server.url, TABWARDEN_HTTP_TOKEN };
const nextLine = lineReader(host);

async function invoke(variables, ...call) {
  host.child.stdin.write(`${JSON.stringify([variables, ...call])}\n`);
  return JSON.parse(await nextLine());
}

async function ok(...call) {
  const { ok: value, err } = await invoke(GRANTED, ...call);
  assert.equal(err, undefined);
  return value;
}

test('the request queue', () =>
  assertReviewsBothWays(queue, async () => {
    const session = await ok('open-session');
    const FUNCTIONS = { browser_navigate: 'navigate', browser_click: 'click', browser_verify: 'verify' };
    return { call: (tool, input) => ok(FUNCTIONS[tool], session, ...Object.values(input)), close: () => ok('close-session', session) };
  }));

test('each other function does what it says', async () => {
  const session = await ok('open-session');
  await ok('navigate', session, site.url());
  assert.match((await ok('snapshot', session)).text, /textbox "Word"/);
  assert.match((await ok('find', session, 'Save')).text, /button "Save"/);
  await ok('select', session, 'Size', ['Large']);
  await ok('type-text', session, 'Word', 'né"w', true, false);
  await ok('press-key', session, 'Enter');
  assert.deepEqual(site.writes().map(({ body }) => body), ['word=n%C3%A9%22w&size=Large']);
  assert.match((await ok('call', session, 'browser_tabs', '{"action": "list"}')).text, /\/save/);
  assert.ok(JSON.parse(await ok('list-tools')).some(({ name }) => name === 'browser_tabs'));
  assert.equal((await ok('navigate', session, 'about:version')).status, 'refused');
  assert.equal((await ok('close-session', session)).status, 'ok');
  assert.equal((await ok('snapshot', session)).status, 'error');
});

test('each failure says what to change', async () => {
  const gone = await startSite();
  await gone.close();
  for (const [variables, call, pattern] of [
    [{ TABWARDEN_URL: server.url }, ['open-session'], /must give this component TABWARDEN_HTTP_TOKEN/],
    [{ TABWARDEN_URL: gone.url('/mcp') }, ['open-session'], /must run `tabwarden mcp --http/],
    [{ TABWARDEN_URL: site.url('/') }, ['open-session'], /is not `tabwarden mcp --http`/],
    [{ TABWARDEN_URL: 'localhost' }, ['open-session'], /must be an address/],
    [GRANTED, ['call', await ok('open-session'), 'browser_clik', '{}'], /browser_click/],
    [GRANTED, ['call', '', 'browser_tabs', '[]'], /not a JSON object/],
  ]) {
    assert.match((await invoke(variables, ...call)).err, pattern);
  }
});
