// The commands around a session: bad input, bad settings, and what is left behind.

import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { binary, chromium, startSession, startSite, tabwarden, tempDir, tempFile, until } from './support/index.js';
import { start } from './support/process.js';
import { INITIALIZE, startRpc } from './support/rpc.js';

const site = await startSite({ '/': '<h1>Home</h1>' });
after(() => site.close());

const lines = (stdout) => stdout.trim().split('\n').map((line) => JSON.parse(line));
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

/** A Chrome that notes its process id, and a function that reads it. */
function tracedChrome() {
  const path = tempFile('chrome', `#!/bin/sh\necho $$ > "$0.pid"\nexec '${chromium()}' "$@"\n`, { mode: 0o755 });
  return { flags: ['--chrome', path], pid: () => Number(readFileSync(`${path}.pid`, 'utf8')) };
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('run answers each bad line with its cause, and goes on', async () => {
  const input = Buffer.concat([
    Buffer.from('{"name": \n\n42\n{"input": {}}\n[{\n'),
    Buffer.from([0x22, 0xff, 0x22, 0x0a]),
    Buffer.from('{"name":"browser_clik"}\n{"name":"browser_navigate","input":{}}'),
  ]);
  const { code, stdout } = await tabwarden(['run'], { input });
  const answers = lines(stdout);
  assert.equal(code, 0);
  assert.deepEqual(
    answers.map((answer) => answer.outcome.code),
    [...Array(5).fill('invalid_json'), 'unknown_tool', 'invalid_arguments'],
  );
  const causes = [/EOF/, /an object/, /`name`/, /EOF/, /UTF-8/, /browser_click/, /url/];
  causes.forEach((cause, index) => assert.match(answers[index].text, cause));
});

test('a dead URL and a killed Chrome name the cause, and the next call works', async (t) => {
  const dead = await startSite();
  await dead.close();
  const chrome = tracedChrome();
  const session = startSession([...site.allow, ...dead.allow, ...chrome.flags]);
  t.after(() => session.close());

  const refused = await session.call('browser_navigate', { url: dead.url() });
  assert.equal(refused.outcome.status, 'error');
  assert.match(refused.text, /refused/i);
  await session.ok('browser_navigate', { url: site.url() });

  process.kill(chrome.pid(), 'SIGKILL');
  const lost = await session.call('browser_snapshot');
  assert.equal(lost.outcome.code, 'connection_lost', lost.text);
  assert.match(lost.text, /Navigate again/);
  assert.match((await session.ok('browser_navigate', { url: site.url() })).text, /Home/);
});

test('a missing Chrome is named in each answer', async () => {
  const missing = join(tempDir(), 'no-chrome');
  const call = JSON.stringify({ name: 'browser_navigate', input: { url: site.url() } });
  const { stdout } = await tabwarden(['run', '--chrome', missing, ...site.allow], { input: `${call}\n${call}` });
  assert.equal(lines(stdout).length, 2);
  for (const { text, outcome } of lines(stdout)) {
    assert.equal(outcome.code, 'executable_not_found');
    assert.ok(text.includes(missing) && text.includes('--chrome'), text);
  }
});

test('after a trap the tab is still there, and old refs are stale', async (t) => {
  site.routes['/form'] = '<form method=post><button>Send</button></form><iframe srcdoc="<p>Inner"></iframe>';
  const session = startSession([...site.allow, '--memory-limit', '24']);
  t.after(() => session.close());
  const [, ref] = /button "Send" \[(e\d+)/.exec((await session.ok('browser_navigate', { url: site.url('/form') })).text);

  const trapped = await session.call('browser_type', { ref, text: 'x'.repeat(25 << 20) });
  assert.equal(trapped.outcome.code, 'internal_error');
  const page = await session.ok('browser_snapshot');
  assert.match(page.text, /Inner/);
  assert.equal((await session.call('browser_click', { ref })).outcome.code, 'stale_ref');
  await session.ok('browser_click', { ref: 'Send' });
  assert.equal(site.writes().length, 1);
});

for (const ending of ['stdin', 'SIGTERM', 'SIGINT']) {
  test(`mcp leaves no Chrome and no profile after ${ending}`, async () => {
    const [chrome, TMPDIR] = [tracedChrome(), tempDir()];
    const rpc = startRpc([...site.allow, ...chrome.flags], { env: { TMPDIR } });
    await rpc.ask('initialize', INITIALIZE);
    const { result } = await rpc.ask('tools/call', { name: 'browser_navigate', arguments: { url: site.url() } });
    assert.match(result.content[0].text, /Home/);
    assert.notDeepEqual(readdirSync(TMPDIR), []);

    if (ending === 'stdin') rpc.child.stdin.end();
    else rpc.child.kill(ending);
    assert.equal(await rpc.ended, { stdin: 0, SIGTERM: 143, SIGINT: 130 }[ending]);
    await until(() => !isRunning(chrome.pid()));
    assert.deepEqual(readdirSync(TMPDIR), []);
  });
}

test('a policy and questions in UTF-16 with CRLF read like any others', async () => {
  const policy = tempFile('policy.toml', utf16("version = 1\r\ndeny_hosts = ['example.com']\r\n"));
  const input = utf16('{"url":"https://example.com/"}\r\n{"url":"https://example.org/"}\r\nnonsense\r\n');
  const { stdout } = await tabwarden(['check', '--policy', policy], { input });
  assert.deepEqual(lines(stdout).map((decision) => decision.allow), [false, true, false]);
});

test('text in any other encoding is turned down, with the cause', async () => {
  for (const encoding of ['latin1', 'utf16le']) {
    const policy = tempFile('policy.toml', Buffer.from('version = 1 # café', encoding));
    const { code, stderr } = await tabwarden(['check', '--policy', policy], { input: '' });
    assert.match(stderr, /policy\.toml: .*neither UTF-8 nor UTF-16 with a byte order mark/);
    assert.equal(code, 1);

    const { stdout } = await tabwarden(['check'], { input: Buffer.from('{"url":"https://café.example/"}', encoding) });
    const [{ allow, rules, reasons }] = lines(stdout);
    assert.deepEqual([allow, rules], [false, ['question.invalid']]);
    assert.match(reasons[0], /neither UTF-8/);
  }
});

test('check names the right key for a question that has `text` in place of `names`', async () => {
  const input = '{"action":"click","element":{"tag":"button","text":"Place order"}}';
  const [{ allow, rules, reasons }] = lines((await tabwarden(['check', '--guards', 'all'], { input })).stdout);
  assert.deepEqual([allow, rules], [false, ['question.invalid']]);
  assert.match(reasons[0], /`element\.text`.*`names`/);
});

test('check takes pretty-printed questions among lines, and a broken one costs only itself', async () => {
  const order = { action: 'click', element: { tag: 'button', names: ['Place order {[', '"}'] } };
  const pretty = JSON.stringify(order, null, 2);
  const input = [pretty, '{"element": {', '{"url": "https://example.com/"}', '', pretty.replaceAll('\n', '\r\n'), '{'];
  const { code, stdout } = await tabwarden(['check', '--guards', 'all'], { input: input.join('\n') });
  assert.deepEqual(lines(stdout).map(({ rules }) => rules.join()), ['submit.payment', 'question.invalid', '', 'submit.payment', 'question.invalid']);
  assert.equal(code, 0);
});

test('check --exit-code passes only if there were questions and all were allowed', async () => {
  const [yes, no] = ['https://example.com/', 'about:version'].map((url) => `${JSON.stringify({ url })}\n`);
  const codes = [yes + yes, yes + no + yes, 'not JSON', '\n'].map(async (input) => (await tabwarden(['check', '--exit-code'], { input })).code);
  assert.deepEqual(await Promise.all(codes), [0, 3, 3, 3]);

  const unread = start(binary, ['check', '--exit-code']);
  unread.child.stdout.destroy();
  unread.child.stdin.end(yes + no);
  assert.equal(await unread.ended, 3);
});

test('a bad setting stops start-up and is named', async () => {
  const misspelt = tempFile('policy.toml', "version = 1\ngaurds = ['submit']\n");
  const noRule = tempFile('policy.toml', "version = 1\nrule_components = ['own.wasm']\n");
  for (const [args, message] of [
    [['run', '--policy', misspelt], /policy\.toml: line 2.*guards/],
    [['mcp', '--policy', misspelt], /policy\.toml: line 2/],
    [['check', '--policy', `${misspelt}.gone`], /\.gone: cannot read/],
    [['check', '--policy', noRule], new RegExp(`${dirname(noRule)}/own.wasm: cannot read`)],
    [['check', '--policy', tempFile('policy.toml', '\n')], /is empty/],
    [['check', '--guards', 'sumbit'], /submit/],
    [['mcp', '--tools', 'nonsense'], /nonsense/],
    [['tools', '--groups', 'nonsense'], /nonsense/],
  ]) {
    const { code, stdout, stderr } = await tabwarden(args);
    assert.deepEqual([code, stdout], [1, ''], args.join(' '));
    assert.match(stderr, message);
  }
});

test('component writes each world', async () => {
  for (const world of ['toolset', 'policy', 'edge']) {
    const out = join(tempDir(), 'out.wasm');
    assert.equal((await tabwarden(['component', '--world', world, '--out', out])).code, 0);
    assert.equal(readFileSync(out).toString('hex', 0, 8), '0061736d0d000100');
  }
});

test('a cache folder that cannot be made is no error', async () => {
  const XDG_CACHE_HOME = join(tempFile('file', ''), 'cache');
  const input = '{"url":"https://example.com/"}';
  const { stdout, stderr } = await tabwarden(['check'], { input, env: { XDG_CACHE_HOME } });
  assert.deepEqual([lines(stdout)[0].allow, stderr, existsSync(XDG_CACHE_HOME)], [true, '', false]);
});
