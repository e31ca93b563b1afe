// A pack whose facts were changed and whose hashes were made anew: replay or the signature must tell.

import assert from 'node:assert/strict';
import { generateKeyPairSync, verify } from 'node:crypto';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { binary, json, root, startSession, startSite, tabwarden, tempDir, tempFile } from './support/index.js';
import { assertKeptFrom, audit, forge, recordsOf, succeeds, summary } from './support/packs.js';
import { lineReader, start } from './support/process.js';

const site = await startSite({
  '/': `<title>Orders</title><input aria-label=Note id=note>
    <button onclick="fetch('/fail', { method: 'POST', body: JSON.stringify({ note: note.value }) })">Approve</button>
    <button>Start free trial</button>`,
  '/fail': json({}, 503),
});
after(() => site.close());

function keyFiles() {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const [secret, open] = [privateKey.export({ type: 'pkcs8', format: 'pem' }), publicKey.export({ type: 'spki', format: 'pem' })];
  return { publicKey, secret: tempFile('key.pem', secret), open: tempFile('key.pub', open) };
}

const [key, signed] = [keyFiles(), tempDir()];
let session, unsigned;
after(() => session.close());
before(async () => {
  session = startSession([...site.allow, '--guards', 'all', '--audit', signed, '--audit-key', key.secret]);
  await session.ok('browser_navigate', { url: site.url('/') });
  await session.ok('browser_type', { selector: 'Note', text: 'Checked by phone' });
  for (const selector of ['Approve', 'Start free trial']) await session.call('browser_click', { selector });
  await session.call('browser_verify', { text: 'Approved' });
  await session.close();
  unsigned = forge(signed, ([header]) => void delete header.data.key);
  rmSync(join(unsigned, 'manifest.sig'));
});

/** The path to each value that holds no other. */
const leaves = (value, path) =>
  value && typeof value === 'object' ? Object.keys(value).flatMap((name) => leaves(value[name], [...path, name])) : [path];

function changeAt(records, path) {
  const [holder, name] = [path.slice(0, -1).reduce((value, step) => value[step], records), path.at(-1)];
  const old = holder[name];
  holder[name] = { number: old + 1, boolean: !old, string: `${old}x` }[typeof old] ?? 'x';
}

/** The same ones on every run. */
function sample(items, count, seed) {
  const next = () => (seed = (seed * 48_271) % 2_147_483_647);
  return items.map((item) => [next(), item]).sort(([a], [b]) => a - b).slice(0, count).map(([, item]) => item);
}

/** Runs one command over a forgery for each change, and returns the names of those that it passed. */
async function missedBy(command, pack, changes) {
  const folder = tempDir();
  changes.forEach(([, change], index) => renameSync(forge(pack, change), join(folder, `${index}`)));
  const { stdout, stderr } = await audit(...command, folder);
  const verdicts = changes.map((_, index) => stdout.split('\n').find((line) => line.startsWith(`${join(folder, `${index}`)}: `)));
  assert.ok(verdicts.every(Boolean), stderr);
  return changes.filter((_, index) => !/: damaged$|, then /.test(verdicts[index])).map(([name]) => name);
}

const factChanges = (paths, records) => paths.map((path) => [`${records[path[0]].kind} ${path.join('.')}`, (all) => changeAt(all, path)]);

test('the signature is plain Ed25519 over the manifest', async () => {
  const [manifest, signature] = ['manifest.sha256', 'manifest.sig'].map((name) => readFileSync(join(signed, name)));
  assert.ok(verify(null, manifest, key.publicKey, signature));
  assert.match(await succeeds('verify', signed, '--key', key.open), /signed with the key given/);
  assert.match(await succeeds('verify', signed), /signed with key MCow/);
});

test('with a key, verify turns down a pack that is unsigned or signed by another', async () => {
  await succeeds('verify', unsigned);
  for (const [pack, file, fault] of [[unsigned, key.open, /not signed/], [signed, keyFiles().open, /another key/]]) {
    const { code, stdout } = await audit('verify', pack, '--key', file);
    assert.match(stdout, fault);
    assert.equal(code, 1);
  }
});

test('a key file as Windows saves it works, and a wrong one is named', async () => {
  const windows = tempFile('key.pem', `\uFEFF\r\n${readFileSync(key.secret, 'utf8').replaceAll('\n', '\r\n')}\r\n`);
  await succeeds('verify', signed, '--key', windows);
  const { code, stderr } = await tabwarden(['run', '--audit', tempDir(), '--audit-key', key.open]);
  assert.match(stderr, /key\.pub.*not an Ed25519 private key/);
  assert.equal(code, 1);
});

test('a 503 edited to 200 in the receipts fails the replay, and the signature', async () => {
  const edit = (records) => {
    const [write] = records.find(({ data }) => data.receipt?.writes.length).data.receipt.writes;
    Object.assign(write, { status: 200, result: 'accepted' });
  };
  const forged = forge(unsigned, edit);
  const replay = await audit('replay', forged);
  assert.match(replay.stdout, /The `receipt` is not what the component makes/);
  const verified = await audit('verify', forge(signed, edit));
  assert.match(verified.stdout, /manifest.sig does not match/);
  assert.deepEqual([replay.code, verified.code], [1, 1]);
  assert.match(readFileSync((await succeeds('report', forged)).trim(), 'utf8'), /Do not rely on this pack/);
});

test('replay alone catches a change to any fact that people read, and any such record dropped or doubled', async () => {
  assert.match(await succeeds('replay', unsigned), /5 calls replayed with the same answers\n$/);
  const records = recordsOf(unsigned);
  const read = [...records.keys()].filter((index) => !['pack', 'tape', 'end'].includes(records[index].kind));
  const facts = read.flatMap((index) => leaves(records[index].data, [index, 'data'])).filter((path) => path.at(-1) !== 'ms');
  const changes = [
    ...factChanges(sample(facts, 120, 21), records),
    ...sample(read, 15, 22).map((index) => [`dropped ${index}`, (all) => all.toSpliced(index, 1)]),
    ...sample(read, 15, 23).map((index) => [`doubled ${index}`, (all) => all.toSpliced(index, 0, all[index])]),
    ['added at the end', (all) => all.toSpliced(-1, 0, all.find(({ kind }) => kind === 'receipt'))],
  ];
  assert.deepEqual(await missedBy(['replay'], unsigned, changes), []);
});

test('a forgery that cannot be replayed is never green', async () => {
  const accept = (receipt) => Object.assign(receipt.data.receipt.writes[0], { status: 200, result: 'accepted' }) && receipt;
  const failed = (records) => records.findIndex(({ data }) => data.receipt?.writes.length);
  const forgeries = [
    [1, (records) => {
      const at = failed(records);
      accept(records[at]);
      records.find(({ kind }, index) => kind === 'tape' && index > at).data.result.trap = 'stopped';
      return records.toSpliced(records.findLastIndex(({ kind }, index) => kind === 'call' && index < at) + 1, 0, { at: 1, kind: 'answer', data: { trap: 'stopped' } });
    }],
    [3, (records) => records.toSpliced(-1, 0, records.find(({ kind }) => kind === 'call'), accept(structuredClone(records[failed(records)])))],
    [4, (records) => void (accept(records[failed(records)]), (records[0].data.component = '0'))],
  ];
  for (const [code, change] of forgeries) {
    const forged = forge(unsigned, change);
    assert.equal((await audit('replay', forged)).code, code);
    const report = readFileSync((await succeeds('report', forged)).trim(), 'utf8');
    assert.match(report, /Do not rely on this pack|could not be checked in full/);
    assert.doesNotMatch(report, /<li class="good">/);
  }
  const cut = forge(signed, (records) => records.slice(0, -1));
  for (const name of ['manifest.sig', 'manifest.sha256']) rmSync(join(cut, name));
  assert.equal((await audit('verify', cut, '--key', key.open)).code, 1);
});

test('text that waits for a person stays out of the pack until its field is known, and the pack replays', async (t) => {
  site.routes['/login'] = '<input id=user autofocus><input type=password>';
  const flagged = (text) => ({
    type: 'computer_call',
    call_id: 'c',
    actions: [{ type: 'type', text }, { type: 'keypress', keys: ['TAB'] }, { type: 'type', text: 'Tr0ub4dor-horse' }],
    pending_safety_checks: [{ id: 's', code: 'sensitive_domain', message: 'This is a log-in.' }],
  });
  const pack = tempDir();
  const running = start(binary, ['run', ...site.allow, '--tools', 'openai-computer', '--audit', pack]);
  t.after(() => running.child.kill());
  const nextLine = lineReader(running);
  const send = async (line) => running.child.stdin.write(`${JSON.stringify(line)}\n`) && JSON.parse(await nextLine());
  await send({ name: 'navigate', input: { url: site.url('/login') } });
  await send({ turn: [flagged('never-approved')] });
  const { approval } = await send({ turn: [flagged('annabel')] });
  assert.equal((await send({ approved: approval.token })).outcome.status, 'ok');
  running.child.stdin.end();
  await running.ended;
  await assertKeptFrom(pack, ['Tr0ub4dor', 'never-approved']);
});

test('the signature catches a change to any fact at all', async () => {
  const records = recordsOf(signed);
  const facts = records.flatMap(({ data }, index) => [[index, 'at'], ...leaves(data, [index, 'data'])]);
  const changes = factChanges(sample(facts.filter((path) => path.at(-1) !== 'version'), 80, 24), records);
  assert.deepEqual(await missedBy(['verify', '--key', key.open], signed, changes), []);
});

test('a pack of 0.1.0 verifies, sums up, renders, and replays with its own component', async () => {
  const [pack, component] = [join(root, 'tests/released/0.1.0/pack'), join(tempDir(), 'toolset.wasm')];
  writeFileSync(component, gunzipSync(readFileSync(join(root, 'tests/released/0.1.0/toolset.wasm.gz'))));
  await succeeds('verify', pack);
  assert.equal((await summary(pack))[0].integrity, 'intact');
  assert.match(await succeeds('replay', pack, '--component', component), /calls replayed with the same answers/);
  const report = await succeeds('report', pack, '--component', component, '--out', join(tempDir(), 'report.html'));
  assert.match(readFileSync(report.trim(), 'utf8'), />replayed</);

  const missing = await audit('replay', pack);
  assert.match(missing.stdout, /Tabwarden 0\.1\.0 recorded it[^]*--component/);
  const forged = forge(pack, (records) => void (records.find(({ kind }) => kind === 'receipt').data.status = 'error'));
  assert.deepEqual([missing.code, (await audit('replay', forged, '--component', component)).code], [4, 1]);
  assert.match((await audit('replay', pack, '--component', key.open)).stderr, /not a toolset component/);
});
