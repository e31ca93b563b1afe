// MCP over stdio, in both eras of the protocol, from the binary and from the command component.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { stdioServers } from './support/components.js';
import { connectMcp, folder, outside, refOf, refsOf, startSite, tabwarden, tempDir, tempFile } from './support/index.js';
import { INITIALIZE, answerOf, startRpc, stateless } from './support/rpc.js';

const site = await startSite({
  '/': '<input aria-label=Word>',
  '/pay': '<form method=post action=/paid><button>Place order</button></form>',
  '/paid': 'Thanks',
  '/todo/*': folder(outside('todomvc')),
});
after(() => site.close());
const policy = tempFile('policy.toml', "version = 1\nguards = ['submit']\nask = ['submit.payment']\n");
const { servers, close } = await stdioServers(site, [tmpdir()]);
after(close);
const YES = { action: 'accept', content: { approve: true } };

function withOfficialClient(program, flags) {
  let mcp;
  before(async () => {
    mcp = await connectMcp([...flags, '--inline-images'], { program, capabilities: { elicitation: {} } });
  });
  after(() => mcp.close());

  test('lists what `tabwarden tools` prints', async () => {
    const printed = JSON.parse((await tabwarden(['tools', ...flags])).stdout);
    assert.deepEqual((await mcp.client.listTools()).tools, printed);
  });

  test('completes TodoMVC with refs from the answers', async () => {
    const page = await mcp.ok('browser_navigate', { url: site.url('/todo/index.html') });
    const added = await mcp.ok('browser_type', { ref: refOf(page.text, 'textbox'), text: 'Water the fern', submit: true });
    assert.match(added.text, /Water the fern/);
    await mcp.ok('browser_click', { ref: refsOf(added.text, 'checkbox').at(-1) });
    await mcp.ok('browser_click', { ref: refOf(added.text, 'link', 'Completed') });
    const { text } = await mcp.ok('browser_snapshot');
    assert.match(text, /Water the fern/);
    assert.match(text, /0\W+items left/);
  });

  test('only a failure is an error, and an unknown tool is a protocol error', async () => {
    const refused = await mcp.call('browser_navigate', { url: `file://${tempFile('page.html', '')}` });
    assert.deepEqual([refused.outcome.status, refused.result.isError], ['refused', false]);
    assert.equal(refused.result.structuredContent, undefined);
    assert.equal((await mcp.call('browser_navigate', {})).result.isError, true);
    await assert.rejects(mcp.call('browser_clik'), { code: -32602, message: /browser_click/ });
  });

  test('a screenshot comes as an image', async () => {
    const { result } = await mcp.ok('browser_screenshot');
    assert.deepEqual(result.content.map((part) => part.type), ['text', 'image']);
  });

  test('pipelined calls keep their order', async () => {
    const letters = [...'abcdefghij'];
    const calls = [
      mcp.ok('browser_navigate', { url: site.url() }),
      mcp.ok('browser_click', { selector: 'input' }),
      ...letters.map((key) => mcp.ok('browser_press_key', { key })),
      mcp.ok('browser_snapshot'),
    ];
    assert.match((await Promise.all(calls)).at(-1).text, /abcdefghij/);
  });

  test('a long call reports progress, and cancelling it drops what is queued', async () => {
    await mcp.ok('browser_navigate', { url: site.url() });
    const abort = new AbortController();
    const seen = [];
    const onprogress = ({ progress }) => seen.push(progress) === 2 && abort.abort();
    const call = (name, input, options) => mcp.client.callTool({ name, arguments: input }, undefined, options);
    const dropped = new AbortController();
    const waiting = call('browser_wait_for_text', { text: 'never' }, { signal: abort.signal, onprogress });
    const queued = call('browser_navigate', { url: site.url('/dropped') }, { signal: dropped.signal });
    dropped.abort();
    await Promise.all([assert.rejects(waiting), assert.rejects(queued)]);
    await mcp.ok('browser_snapshot');
    assert.deepEqual([seen, site.hits('/dropped')], [[1, 2], []]);
  });

  test('only a yes through elicitation lets the action happen, and once', async () => {
    const replies = [{ action: 'decline' }, { action: 'accept', content: { approve: false } }, YES, { action: 'cancel' }];
    for (const reply of replies) {
      site.clear();
      mcp.client.setRequestHandler(ElicitRequestSchema, () => reply);
      await mcp.ok('browser_navigate', { url: site.url('/pay') });
      const { outcome } = await mcp.call('browser_click', { selector: 'button' });
      assert.deepEqual([outcome.status, site.writes().length], reply === YES ? ['ok', 1] : ['refused', 0]);
    }
  });
}

function withStatelessClient(program, flags) {
  let rpc;
  before(() => void (rpc = startRpc(flags, { program })));
  after(() => rpc.close());
  const call = (name, input, more, capabilities = { elicitation: {} }) =>
    rpc.ask('tools/call', stateless({ name, arguments: input, ...more }, capabilities));

  test('discovers the server and its tools', async () => {
    assert.ok((await rpc.ask('server/discover', stateless())).result.supportedVersions.includes('2026-07-28'));
    const { result } = await rpc.ask('tools/list', stateless());
    assert.equal(result.resultType, 'complete');
    assert.ok('ttlMs' in result && 'cacheScope' in result && result.tools.length > 0);
  });

  test('gets an error for each broken line, and the next call works', async () => {
    for (const [line, code, id] of [['{"jsonrpc":', -32700, undefined], ['[]', -32600, undefined], ['{"id":9}', -32600, 9]]) {
      rpc.write(line);
      const reply = await rpc.next();
      assert.deepEqual([reply.error.code, reply.id], [code, id]);
    }
    assert.equal(answerOf((await call('browser_navigate', { url: site.url() })).result).outcome.status, 'ok');
  });

  test('approves by repeating the call, with a state that works once and for that call only', async () => {
    site.clear();
    const click = { selector: 'button' };
    await call('browser_navigate', { url: site.url('/pay') });
    assert.equal(answerOf((await call('browser_click', click, {}, {})).result).outcome.status, 'refused');
    const ask = async (reply) => {
      const { result } = await call('browser_click', click);
      assert.equal(result.resultType, 'input_required');
      return { requestState: result.requestState, inputResponses: { [Object.keys(result.inputRequests)[0]]: reply } };
    };

    const declined = await call('browser_click', click, await ask({ action: 'decline' }));
    assert.equal(answerOf(declined.result).outcome.status, 'refused');
    assert.equal((await call('browser_click', { selector: 'form' }, await ask(YES))).error.code, -32602);
    assert.equal((await call('browser_click', click, { ...(await ask(YES)), requestState: 'x' })).error.code, -32602);
    assert.equal(site.writes().length, 0);

    const approved = await ask(YES);
    assert.equal(answerOf((await call('browser_click', click, approved)).result).outcome.status, 'ok');
    assert.equal((await call('browser_click', click, approved)).error.code, -32602);
    assert.equal(site.writes().length, 1);
  });
}

for (const { name, program, flags } of servers) {
  describe(`the official client, with ${name}`, () => withOfficialClient(program, [...flags, '--policy', policy]));
  describe(`a stateless client, with ${name}`, () => withStatelessClient(program, [...flags, '--policy', policy]));
}

test('the handshake does not wait for the session, and requests read before the end of input are answered', async () => {
  // The session cannot open until its policy has been written to this pipe.
  const pipe = join(tempDir(), 'policy.toml');
  execFileSync('mkfifo', [pipe]);
  const rpc = startRpc(['--policy', pipe, ...site.allow]);
  assert.equal((await rpc.ask('initialize', INITIALIZE)).result.serverInfo.name, 'tabwarden');

  rpc.send('tools/call', { name: 'browser_navigate', arguments: { url: site.url() } });
  const closed = rpc.close();
  await writeFile(pipe, 'version = 1');
  assert.match(answerOf((await rpc.next()).result).text, /Word/);
  assert.equal(await closed, 0);
});
