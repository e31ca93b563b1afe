// `--audit` and `tabwarden audit`: packs are recorded through a real browser, then read without one.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { binary, connectMcp, json, root, startChromium, startSession } from './support/index.js';
import { startSite, tabwarden, tempDir, tempFile, until } from './support/index.js';
import { audit, copyOf, forge, linesOf, recordsOf, sha256, succeeds, summary, writeLines } from './support/packs.js';
import { lineReader, start } from './support/process.js';

const PASSWORD = 'Tr0ub4dor &"é!/3';
const NAMED = 'n4med-s3cret-value';
const LOST = 'typed-at-nothing-77';
const KEYED = 'zqjvwk';
const SHORT = 'q7Z';
const CARD = '4000 0566 5566 5556';
const COOKIE = 'c00kie5e551onvalue';
const BEARER = 'b3arer70kenvalue99';

const site = await startSite({
  '/': `<title>Orders</title><h1>Order 42</h1>
    <button onclick="fetch('/save', { method: 'POST', body: 'id=42' })">Save</button>
    <button onclick="fetch('/fail', { method: 'POST', body: 'id=42' })">Approve</button>
    <button onclick="fetch('/hang', { method: 'POST' })">Send</button>
    <button>Start free trial</button>`,
  '/login': {
    headers: { 'set-cookie': `sid=${COOKIE}` },
    body: `<!doctype html><form method=post action=/session>
      <input name=user aria-label=User> <input name=a id=a type=password> <input name=b id=b type=password>
      <input name=c id=c type=password> <input name=d id=d type=password> <input name=n id=n aria-label=Note>
      <button type=button id=api>Check</button> <button id=go>Log in</button></form>
      <script>api.onclick = async () => {
        const fields = Object.fromEntries(new FormData(document.forms[0]));
        const { token } = await (await fetch('/token', { method: 'POST', body: JSON.stringify(fields) })).json();
        console.error('sent', fields.a, document.cookie);
        await fetch('/save?q=' + encodeURIComponent(fields.a), {
          method: 'POST', headers: { authorization: 'Bearer ' + token }, body: new FormData(document.forms[0]),
        });
      }</script>`,
  },
  '/token': json({ token: BEARER }),
  '/session': ({ body }) => `Welcome. Your password is ${new URLSearchParams(body).get('a').replace('&', '&amp;')}`,
  '/save': json({}),
  '/fail': json({}, 503),
  '/hang': () => {},
});
const browser = await startChromium();
after(() => Promise.all([site.close(), browser.close()]));

const flags = (pack) => [...site.allow, '--attach', browser.browserUrl, '--groups', 'all', '--audit', pack];
const policyFile = (text) => tempFile('policy.toml', `version = 1\n${text}`);
const firstFile = (pack) => join(pack, 'files', readdirSync(join(pack, 'files'))[0]);

describe('a closed pack', () => {
  const pack = tempDir();
  before(async () => {
    const session = startSession([...flags(pack), '--guards', 'all']);
    await session.ok('browser_navigate', { url: site.url('/') });
    await session.call('browser_click', { selector: 'Nowhere' });
    for (const selector of ['Save', 'Approve', 'Approve', 'Start free trial']) {
      await session.call('browser_click', { selector });
    }
    await session.ok('browser_screenshot');
    await session.call('browser_verify', { text: 'Approved' });
    assert.equal(await session.close(), 0);
  });

  test('verifies, and prints the head of its chain', async () => {
    const { hash } = recordsOf(pack).at(-1);
    assert.match(await succeeds('verify', pack, '--head', hash), new RegExp(`intact.* ${hash}\n`));
    for (const line of readFileSync(join(pack, 'manifest.sha256'), 'utf8').trim().split('\n')) {
      assert.equal(sha256(readFileSync(join(pack, line.slice(66)))), line.slice(0, 64));
    }
    assert.doesNotMatch(linesOf(pack).join(), /\/9j\/4|iVBORw0KGgo/, 'pictures are files, and not in records too');
  });

  const edit = (change) => (copy) => writeLines(copy, change(linesOf(copy)));
  const DAMAGE = {
    'a changed record': [edit((lines) => lines.map((line) => line.replace('"rejected"', '"accepted"'))), /record \d+ was changed/],
    'a missing record': [edit((lines) => lines.toSpliced(4, 1)), /record 5 is missing/],
    'reordered records': [edit((lines) => lines.toSpliced(4, 2, lines[5], lines[4])), /line 5 holds record 6/],
    'records cut off': [edit((lines) => lines.slice(0, -3)), /cut off/],
    'a line that is no record': [edit((lines) => lines.with(2, '{')), /line 3 is not a record/],
    'no records': [(copy) => rmSync(join(copy, 'records.jsonl')), /records.jsonl is missing/],
    'no manifest': [(copy) => rmSync(join(copy, 'manifest.sha256')), /manifest.sha256 is missing/],
    'a changed picture': [(copy) => writeFileSync(firstFile(copy), 'x'), /files\/\S+ was changed/],
    'a missing picture': [(copy) => rmSync(firstFile(copy)), /files\/\S+ is missing/],
    'an added picture': [(copy) => writeFileSync(join(copy, 'files/more.jpg'), 'x'), /more.jpg was added/],
  };
  for (const [name, [damage, fault]] of Object.entries(DAMAGE)) {
    test(`verify finds ${name}`, async () => {
      const copy = copyOf(pack);
      damage(copy);
      const { code, stdout } = await audit('verify', copy);
      assert.match(stdout, fault);
      assert.equal(code, 1);
    });
  }

  test('sums up as one row', async () => {
    const [row] = await summary(pack);
    const expected = {
      calls: '8', selector_errors: '1', refusals: '2', writes_accepted: '1', writes_rejected: '1',
      writes_blocked: '1', http_statuses: '200x1 503x1', retries: '0', verdict: 'not_written', integrity: 'intact',
    };
    assert.deepEqual(row, { ...row, ...expected });
  });

  test('replays with no browser and no request', async () => {
    site.clear();
    assert.match(await succeeds('replay', pack), /8 calls replayed/);
    assert.equal(site.connections(), 0);
  });

  test('a forged answer passes the chain, but not the kept head or a replay', async () => {
    const forged = forge(pack, (records) => JSON.parse(JSON.stringify(records).replaceAll('WRITE FAILED', 'Wrote')));
    await succeeds('verify', forged);
    assert.equal((await audit('verify', forged, '--head', recordsOf(pack).at(-1).hash)).code, 1);
    const { code, stdout } = await audit('replay', forged);
    assert.match(stdout, /recorded: Wrote.*\n.*replayed: WRITE FAILED/);
    assert.equal(code, 1);
  });

  test('another policy lists what it would decide differently', async () => {
    assert.match(await succeeds('replay', pack, '--policy', policyFile('guards = "all"')), / 0 of \d+/);
    const { code, stdout } = await audit('replay', pack, '--policy', policyFile('guards = ["repeat-write"]'));
    assert.match(stdout, / 1 of \d+.*\n.*click button "Start free trial": was refused \(submit.trial\), now allowed/);
    assert.equal(code, 1);
  });

  test('a later run leaves it alone, and a signal closes that run too', async () => {
    const folder = copyOf(pack);
    const session = await connectMcp(flags(folder));
    await session.ok('browser_navigate', { url: site.url('/') });
    const ended = new Promise((done) => (session.client.onclose = done));
    process.kill(session.pid, 'SIGTERM');
    await ended;
    assert.deepEqual(linesOf(folder), linesOf(pack));
    const rows = (await summary(folder)).map((row) => [row.run, row.calls, row.integrity]);
    assert.deepEqual(rows, [[folder, '8', 'intact'], [join(folder, 'run-0002'), '1', 'intact']]);
  });
});

test('no secret is in any file of a pack, and it still replays', async () => {
  const pack = tempDir();
  const policy = policyFile(`[secrets.PW]\norigins = ["${site.url('')}"]\nenv = "PW"`);
  const session = startSession([...flags(pack), '--policy', policy], { env: { PW: NAMED } });
  site.clear();
  await session.ok('browser_navigate', { url: site.url('/login') });
  for (const input of [{ selector: '#nothing', text: LOST }, { selector: '#a', txet: LOST }]) {
    assert.equal((await session.call('browser_type', input)).outcome.status, 'error');
  }
  const fields = { User: 'annabel', '#a': PASSWORD, '#b': '{{secret:PW}}', '#c': SHORT, '#n': CARD };
  await session.ok('browser_fill_form', { fields: Object.entries(fields).map(([selector, value]) => ({ selector, value })) });
  for (const key of KEYED) await session.ok('browser_press_key', { selector: '#d', key });
  await session.ok('browser_click', { selector: '#api' });
  await session.ok('browser_click', { selector: '#go' });
  await session.close();

  const [sent] = site.hits('/token');
  assert.deepEqual(JSON.parse(sent.body), { user: 'annabel', a: PASSWORD, b: NAMED, c: SHORT, d: KEYED, n: CARD });
  assert.equal(sent.headers.cookie, `sid=${COOKIE}`);
  assert.equal(site.hits('/save')[0].headers.authorization, `Bearer ${BEARER}`);

  await succeeds('report', pack);
  const files = readdirSync(pack, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const everything = files.map((file) => readFileSync(join(file.path, file.name), 'latin1')).join();
  // In a picture, a few letters could turn up by chance.
  const records = linesOf(pack).join();
  assert.match(records, /annabel/);
  for (const secret of ['Tr0ub4dor', NAMED, LOST, KEYED, KEYED.slice(0, 5), COOKIE, BEARER]) {
    for (const spelling of [secret, btoa(secret).slice(0, -4), [...Buffer.from(secret)].join()]) {
      assert.ok(!(spelling.length < 6 ? records : everything).includes(spelling), `${secret} as ${spelling}`);
    }
  }
  assert.doesNotMatch(everything, /0566(\D|%20)?5566/);
  assert.doesNotMatch(records, new RegExp(SHORT));
  assert.doesNotMatch(records, new RegExp(`"[${KEYED}]{1,3}\\\\*"`));
  assert.match(await succeeds('replay', pack), /12 calls replayed/);
});

test('a secret that the page shows is masked as text, as markup and among the facts', async () => {
  site.routes['/shown'] = '<form><input id=a type=password><p id=out></p><button id=b type=button onclick="out.append(a.value)">Show</button></form>';
  for (const PW of ['Plain7Quux9pw', 'Amp&Quux"7', 'Two7  Quux7 ']) {
    const pack = tempDir();
    const policy = policyFile(`[secrets.PW]\norigins = ["${site.url('')}"]\nenv = "PW"`);
    const session = startSession([...flags(pack), '--policy', policy, '--groups', 'read'], { env: { PW } });
    await session.ok('browser_navigate', { url: site.url('/shown') });
    await session.ok('browser_type', { selector: '#a', text: '{{secret:PW}}' });
    const answers = [await session.ok('browser_click', { selector: '#b' }), await session.ok('browser_dom'), await session.ok('browser_click', { selector: '#b' })];
    await session.close();
    assert.doesNotMatch(JSON.stringify([answers, recordsOf(pack)]), /Quux/);
  }
});

test('a refused card or password is refused again on its stand-in', async () => {
  const pack = tempDir();
  const session = startSession([...flags(pack), '--guards', 'all']);
  await session.ok('browser_navigate', { url: site.url('/login') });
  for (const [selector, text] of [['#n', CARD], ['#a', PASSWORD]]) {
    assert.equal((await session.call('browser_type', { selector, text })).outcome.status, 'refused');
  }
  await session.close();
  assert.doesNotMatch(linesOf(pack).join(), /Tr0ub4dor|0566 ?5566/);
  await succeeds('replay', pack);
  await succeeds('replay', pack, '--policy', policyFile('guards = "all"'));
});

test('a card number on the page is covered in its screenshot', async () => {
  const pack = tempDir();
  const session = startSession(flags(pack));
  for (const shown of [CARD, '5555 5555 5555 4444', 'none']) {
    site.routes['/card'] = `<p>Card: ${shown}</p>`;
    await session.ok('browser_navigate', { url: site.url('/card') });
  }
  await session.close();
  const [one, other, plain] = recordsOf(pack).filter(({ kind }) => kind === 'screenshot').map(({ data }) => data.file);
  assert.equal(one, other);
  assert.notEqual(one, plain);
});

test('each HTTP session has a pack of its own', async (t) => {
  const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
  const { StreamableHTTPClientTransport } = await import('@modelcontextprotocol/sdk/client/streamableHttp.js');
  const folder = tempDir();
  const server = start(binary, ['mcp', '--http', '0', ...flags(folder)]);
  t.after(() => server.child.kill());
  const [url] = await until(() => /http:\S+\/mcp/.exec(server.stderr()));
  for (const path of ['/', '/login']) {
    const client = new Client({ name: 'tests', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL(url)));
    await client.callTool({ name: 'browser_navigate', arguments: { url: site.url(path) } });
    await client.close();
  }
  server.child.kill();
  await server.ended;
  assert.deepEqual(
    (await summary(folder)).map((row) => [row.run, row.url, row.integrity]),
    [[join(folder, 'run-0001'), site.url('/'), 'intact'], [join(folder, 'run-0002'), site.url('/login'), 'intact']],
  );
});

test('the intent is on disk before the write leaves, and a killed pack opens', async () => {
  const pack = tempDir();
  const session = startSession(flags(pack));
  await session.ok('browser_navigate', { url: site.url('/') });
  const lost = assert.rejects(session.call('browser_click', { selector: 'Send' }));
  await until(() => site.hits('/hang').length);
  session.child.kill('SIGKILL');
  await lost;

  const intent = recordsOf(pack).findLast((record) => record.kind === 'intent');
  assert.deepEqual([intent.data.tool, intent.data.element.names], ['browser_click', ['Send']]);
  writeFileSync(join(pack, 'records.jsonl'), '{"seq":', { flag: 'a' });
  const { code, stdout } = await audit('verify', pack);
  assert.match(stdout, /cut off after \d+ records/);
  assert.equal(code, 3);
  const [row] = await summary(pack);
  assert.deepEqual([row.integrity, row.writes_unknown], ['cut_off', '1']);
  assert.match(await succeeds('replay', pack), /replayed with the same answers/);
  assert.match(readFileSync((await succeeds('report', pack)).trim(), 'utf8'), /1 write unknown[^]*POST \S+\/hang[^]*never closed/);
});

test('a screencast and a trace replay, though the pack has none of their pictures', async (t) => {
  const pack = tempDir();
  const session = startSession(flags(pack));
  t.after(session.close);
  await session.ok('browser_navigate', { url: site.url('/') });
  for (const [begin, end] of [['screencast_start', 'screencast_stop'], ['performance_start_trace', 'performance_stop_trace']]) {
    await session.ok(`browser_${begin}`);
    await session.ok('browser_click', { selector: 'Save' });
    await session.ok(`browser_${end}`);
  }
  await session.close();
  await succeeds('replay', pack);
});

test('a page that polls between calls adds little to the pack, and still replays', async () => {
  const [pack, polls] = [tempDir(), 300];
  site.routes['/poll'] = json({ news: [] });
  site.routes['/polling'] = `<script>(async () => { await fetch('/gate'); for (let n = 0; n < ${polls}; n++) await fetch('/poll?n=' + n); })()</script>`;
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  site.routes['/gate'] = () => opened.then(() => json({}));
  const session = startSession(flags(pack));
  await session.ok('browser_navigate', { url: site.url('/polling') });
  const before = statSync(join(pack, 'records.jsonl')).size;
  open();
  await until(() => site.hits('/poll').length === polls);
  await session.close();
  const bytesPerPoll = (statSync(join(pack, 'records.jsonl')).size - before) / polls;
  assert.ok(bytesPerPoll < 600, `${bytesPerPoll} bytes for each poll`);
  await succeeds('replay', pack);
  const { stdout } = await audit('replay', pack, '--policy', policyFile(`[[requests]]\nurl = "${site.url('/poll')}"\ndecide = "refuse"`));
  assert.match(stdout, new RegExp(` ${polls} of \\d+ questions`));
});

test('once the pack cannot grow, no action runs', async (t) => {
  const pack = tempDir();
  // With its signal ignored, a limit on file size fails a write as a full disk does.
  const running = start('bash', ['-c', 'trap "" XFSZ; exec "$@"', 'bash', binary, 'run', ...flags(pack)]);
  t.after(() => running.child.kill());
  const nextLine = lineReader(running);
  const call = async (name, input) => {
    running.child.stdin.write(`${JSON.stringify({ name, input })}\n`);
    return JSON.parse(await nextLine());
  };
  site.clear();
  await call('browser_navigate', { url: site.url('/') });
  await call('browser_click', { selector: 'Save' });
  const room = statSync(join(pack, 'records.jsonl')).size + 50;
  execFileSync('prlimit', [`--pid=${running.child.pid}`, `--fsize=${room}`]);

  for (const [name, input] of [['browser_click', { selector: 'Save' }], ['browser_navigate', { url: site.url('/login') }]]) {
    const { outcome, text } = await call(name, input);
    assert.equal(outcome.code, 'record_failed');
    assert.match(text, /audit pack .* cannot be written/);
  }
  assert.equal((await call('browser_snapshot', {})).outcome.status, 'ok');
  assert.deepEqual([site.hits('/save').length, site.hits('/login').length], [1, 0]);
  running.child.stdin.end();
  await running.ended;
  assert.equal((await audit('verify', pack)).code, 3);
});

test('a turn replays, and what it never typed is left out', async () => {
  const pack = tempDir();
  const session = startSession([...site.allow, '--attach', browser.browserUrl, '--audit', pack]);
  const calls = [
    ['browser_navigate', { url: site.url('/login') }],
    ['browser_type', { selector: '#a', text: PASSWORD }],
    ['browser_click', { selector: '#nothing' }],
    ['browser_type', { selector: '#b', text: LOST }],
  ];
  const results = await session.turn(calls.map(([name, input], id) => ({ type: 'tool_use', id: `t${id}`, name, input })));
  await session.close();
  assert.deepEqual(results.map((result) => Boolean(result.is_error)), [false, false, true, true]);
  assert.doesNotMatch(linesOf(pack).join(), new RegExp(`Tr0ub4dor|${LOST}`));
  assert.match(await succeeds('replay', pack), /1 call replayed/);
});

test('a folder that cannot be written, or holds no pack, is an error', async () => {
  const started = await tabwarden(['run', '--audit', tempFile('file', '')]);
  assert.match(started.stderr, /cannot write an audit pack here/);
  const verified = await audit('verify', tempDir());
  assert.match(verified.stderr, /holds no audit pack/);
  assert.deepEqual([started.code, verified.code], [1, 1]);
});

test('a pack of format version 1 opens, and one of a later version says so', async () => {
  const sample = join(root, 'tests/packs/v1');
  await succeeds('verify', sample);
  const [row] = await summary(sample);
  assert.deepEqual([row.http_statuses, row.refusals, row.verdict], ['200x1 503x1', '1', 'not_written']);
  const report = await succeeds('report', sample, '--out', join(tempDir(), 'report.html'));
  assert.match(readFileSync(report.trim(), 'utf8'), /Start free trial/);

  const later = await audit('verify', forge(sample, ([header]) => void (header.data.version = 2)));
  assert.match(later.stderr, /format version 2/);
});
