// A stateless MCP client may go on calling while its person thinks about a question.

import assert from 'node:assert/strict';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { stdioServers } from './support/components.js';
import { startSite, tabwarden, tempDir, tempFile } from './support/index.js';
import { answerOf, startRpc, stateless } from './support/rpc.js';

const order = (item, caption = 'Place order') => `<form method=post action=/paid/${item}><input name=count value=1><button id=${item}>${caption}</button></form>`;
const site = await startSite({
  '/': order('tea') + order('jam'),
  '/dearer': order('tea', 'Pay $900'),
  // No content, so the page stays as it is.
  '/paid/*': { status: 204 },
});
after(() => site.close());
const policy = tempFile('policy.toml', "version = 1\nguards = ['submit']\nask = ['submit.payment', 'tool.bypass']\n");
const paid = () => site.writes().map((request) => request.path);
const statusOf = ({ result }) => answerOf(result).outcome.status;

const { servers, close: closeBrowser } = await stdioServers(site, [tmpdir()]);
after(closeBrowser);

/** `check` gets a function that opens the shop under more flags. */
function onEachServer(name, check) {
  for (const server of servers) test(`${name}, with ${server.name}`, (t) => check((flags) => shopOn(server, t, flags)));
}

async function shopOn(server, t, flags = []) {
  const rpc = startRpc([...server.flags, '--policy', policy, ...flags], { program: server.program });
  t.after(() => rpc.close());
  const call = (name, input, more) => rpc.ask('tools/call', stateless({ name, arguments: input, ...more }, { elicitation: {} }));
  await call('browser_navigate', { url: site.url() });
  site.clear();

  /** Clicks up to the question, and returns a function that says yes to it. */
  async function ask(selector, name = 'browser_click', input = { selector }) {
    const { result } = await call(name, input);
    assert.equal(result.resultType, 'input_required');
    const inputResponses = { [Object.keys(result.inputRequests)[0]]: { action: 'accept', content: { approve: true } } };
    return () => call(name, input, { requestState: result.requestState, inputResponses });
  }
  return { call, ask, close: rpc.close };
}

onEachServer('two questions outlast other calls, and each yes acts once', async (openShop) => {
  const { call, ask } = await openShop();
  const [approveTea, approveJam] = [await ask('#tea'), await ask('#jam')];
  assert.equal(statusOf(await call('browser_snapshot', {})), 'ok');
  assert.deepEqual(paid(), []);

  assert.equal(statusOf(await approveTea()), 'ok');
  assert.deepEqual(paid(), ['/paid/tea']);
  assert.equal(statusOf(await approveJam()), 'ok');
  assert.equal((await approveTea()).error.code, -32602);
  assert.deepEqual(paid(), ['/paid/tea', '/paid/jam']);
});

onEachServer('the person is asked anew if another call changed the facts', async (openShop) => {
  const { call, ask } = await openShop();
  const approve = await ask('#tea');
  await call('browser_navigate', { url: site.url('/dearer') });
  const { result } = await approve();
  assert.match(Object.values(result.inputRequests)[0].params.message, /Pay \$900/);
  assert.deepEqual(paid(), []);
});

onEachServer('a ninth question takes the place of the oldest', async (openShop) => {
  const { ask } = await openShop();
  const [oldest, next] = [await ask('#tea'), await ask('#jam')];
  for (let open = 2; open < 9; open++) await ask('#tea');
  assert.equal((await oldest()).error.code, -32602);
  assert.equal(statusOf(await next()), 'ok');
  assert.deepEqual(paid(), ['/paid/jam']);
});

onEachServer('a pack with a late yes replays', async (openShop) => {
  const pack = tempDir();
  const { ask, close } = await openShop(['--audit', pack]);
  const approveTea = await ask('#tea');
  await ask('#jam');
  assert.equal(statusOf(await approveTea()), 'ok');
  await close();
  const { code, stdout } = await tabwarden(['audit', 'replay', pack]);
  assert.match(stdout, /4 calls replayed with the same answers\n$/);
  assert.equal(code, 0);
});

onEachServer('a yes does not cover a form that holds something else by then', async (openShop) => {
  const { call, ask } = await openShop();
  const approve = await ask('#tea');
  await call('browser_type', { selector: 'input', nth: 0, text: '500' });
  assert.deepEqual([(await approve()).result.resultType, paid()], ['input_required', []]);
});

onEachServer('nor a script on another page', async (openShop) => {
  const { call, ask } = await openShop(['--groups', 'script']);
  const approve = await ask('', 'browser_evaluate', { expression: "void fetch('/paid/script', { method: 'POST' })" });
  await call('browser_navigate', { url: site.url('/dearer') });
  assert.deepEqual([(await approve()).result.resultType, paid()], ['input_required', []]);
});
