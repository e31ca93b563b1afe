// Every host that has files writes the binary's audit pack. Traps are in edge/session-tests.js and python/test_session.py.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'esbuild';
import { processHost, pythonHost, workerdHost } from './edge/hosts.js';
import { generatePackages, programIn } from './edge/packages.js';
import { NETWORK, command } from './support/components.js';
import { root, startChromium, startSession, startSite, tabwarden, tempDir, tempFile } from './support/index.js';

generatePackages();
const SECRET = 'Tr0ub4dor-horse-staple';
const PAGE = `<input type=password aria-label=Password>
  <button onclick="fetch('/saved', { method: 'POST', body: document.querySelector('input').value })">Save</button>
  <form method=post action=/paid><button>Place order</button></form>`;
const [chrome, site] = await Promise.all([startChromium(), startSite({ '/': PAGE, '/saved': 'Saved' })]);
const policy = `version = 1\nguards = "all"\n[secrets.WORD]\norigins = ["${site.url('')}"]\nfile = ${JSON.stringify(tempFile('word', SECRET))}`;
const allowHosts = [`127.0.0.1:${site.port}`];

const pair = generateKeyPairSync('ed25519');
const auditKey = tempFile('key.pem', pair.privateKey.export({ type: 'pkcs8', format: 'pem' }));
const publicKey = tempFile('public.pem', pair.publicKey.export({ type: 'spki', format: 'pem' }));

/** `tabwarden run`, or a program that takes its place. */
const programHost = (flags, program) => ({
  open({ audit }) {
    const session = startSession([...flags, '--allow-host', ...allowHosts, '--policy', tempFile('policy.toml', policy), '--audit', audit, '--audit-key', auditKey], { program });
    return { run: session.call, close: session.close };
  },
});

const packages = {
  'Node with JSPI': processHost([programIn('TABWARDEN_NODE_JSPI')], chrome.browserUrl),
  'Node without JSPI': processHost([process.execPath, '--import=data:text/javascript,delete WebAssembly.Suspending'], chrome.browserUrl),
  Python: pythonHost(programIn('TABWARDEN_PYTHON'), chrome.browserUrl),
};
const hosts = {
  'the binary': programHost([]),
  'the command component': programHost(['--attach', chrome.browserUrl], command([...NETWORK, '--dir', tmpdir()])),
  ...packages,
};
after(() => Promise.all([...Object.values(packages), chrome, site].map((one) => one.close())));

async function audit(...args) {
  const { code, stdout, stderr } = await tabwarden(['audit', ...args]);
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

/** Without the columns that differ from run to run. */
async function summaryOf(pack) {
  const [names, cells] = (await audit('summary', pack)).trim().split('\n').map((line) => line.split(','));
  return Object.fromEntries(names.map((name, index) => [name, cells[index]]).filter(([name]) => !['run', 'started', 'seconds', 'head'].includes(name)));
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)).filter((path) => statSync(path).isFile());

async function doJob(host, pack) {
  site.clear();
  const session = await host.open({ policy, allowHosts, audit: pack, auditKey });
  try {
    for (const [name, input, status] of [
      ['browser_navigate', { url: site.url('/') }, 'ok'],
      ['browser_type', { selector: 'input', text: '{{secret:WORD}}' }, 'ok'],
      ['browser_click', { ref: 'Save' }, 'ok'],
      ['browser_screenshot', {}, 'ok'],
      ['browser_click', { ref: 'Place order' }, 'refused'],
    ]) {
      const { text, outcome } = await session.run(name, input);
      assert.equal(outcome.status, status, text);
    }
  } finally {
    await session.close();
  }
  assert.deepEqual(site.writes().map(({ path, body }) => [path, body]), [['/saved', SECRET]]);
}

test('the same job gives the same signed pack, which replays and holds no secret', async (t) => {
  let first;
  for (const [name, host] of Object.entries(hosts)) {
    await t.test(name, async () => {
      const pack = join(tempDir(), 'not/made/yet');
      await doJob(host, pack);
      await Promise.all([audit('verify', '--key', publicKey, pack), audit('replay', pack)]);
      for (const file of filesIn(pack)) {
        assert.ok(!readFileSync(file).includes(SECRET), file);
        // WASI has no modes.
        if (host !== hosts['the command component']) assert.equal(statSync(file).mode & 0o777, 0o600, file);
      }
      const summary = await summaryOf(pack);
      assert.deepEqual([summary.calls, summary.refusals, summary.writes_accepted, summary.integrity], ['5', '1', '1', 'intact']);
      const header = JSON.parse(readFileSync(join(pack, 'records.jsonl'), 'utf8').split('\n')[0]).data;
      const facts = { summary, header, names: readdirSync(pack).sort() };
      assert.deepEqual(facts, (first ??= facts));
    });
  }
});

for (const [name, host] of Object.entries(packages)) {
  const visit = (session) => session.run('browser_navigate', { url: site.url('/') });

  test(`${name}: a session with no call leaves no pack, and a later pack takes the next number`, async () => {
    const folder = tempDir();
    await (await host.open({ audit: folder })).close();
    assert.deepEqual(readdirSync(folder), []);
    for (const pack of [folder, join(folder, 'run-0002')]) {
      const session = await host.open({ allowHosts, audit: folder });
      await visit(session);
      await session.close();
      assert.ok(existsSync(join(pack, 'manifest.sha256')));
    }
    await audit('verify', folder);
  });

  test(`${name}: a wrong folder or key stops the opening`, async () => {
    const pem = readFileSync(auditKey, 'utf8');
    for (const [options, words] of [
      [{ auditKey }, /Give their folder in the option audit/],
      [{ audit: '' }, /must be a folder's path/],
      [{ audit: auditKey }, /cannot write an audit pack here/],
      [{ audit: tempDir(), auditKey: join(tempDir(), 'missing.pem') }, /missing\.pem.*no such file/i],
      [{ audit: tempDir(), auditKey: publicKey }, /not an Ed25519 private key/],
      [{ audit: tempDir(), auditKey: pem }, /must be the path/],
    ]) {
      await assert.rejects(host.open(options), ({ message }) => words.test(message) && !message.includes(pem.split('\n')[1]));
    }
  });

  test(`${name}: a link in place of the records is not followed, and no input is sent`, async () => {
    const [folder, other] = [tempDir(), tempFile('other', '')];
    const session = await host.open({ allowHosts, audit: folder });
    await visit(session);
    rmSync(join(folder, 'records.jsonl'));
    symlinkSync(other, join(folder, 'records.jsonl'));
    site.clear();
    const { outcome } = await session.run('browser_click', { ref: 'Save' });
    await session.close();
    assert.deepEqual([outcome.code, site.writes(), readFileSync(other, 'utf8')], ['record_failed', [], '']);
  });

  test(`${name}: when a whole turn fails, each call of a computer-use model gets a result`, async () => {
    const afterClosing = async (tools, turn) => {
      const session = await host.open({ tools });
      await session.close();
      return session.runTurn(turn);
    };
    const [screen, receipt, output, ...more] = await afterClosing('openai-computer', [
      { type: 'reasoning', summary: [] },
      { type: 'computer_call', call_id: 'a', actions: [{ type: 'screenshot' }], pending_safety_checks: [{ id: 'check' }] },
      { type: 'function_call', call_id: 'b', name: 'navigate', arguments: '{}' },
    ]);
    assert.deepEqual([screen.type, screen.call_id, screen.acknowledged_safety_checks, output.call_id, more], ['computer_call_output', 'a', undefined, 'b', []]);
    for (const text of [receipt.content[0].text, output.output]) assert.match(text, /session is closed/);

    const parts = await afterClosing('gemini-computer', [{ text: 'I will click.' }, { functionCall: { name: 'click_at', args: {} } }, { name: 'go_back', id: 'c' }]);
    const results = parts.map(({ functionResponse: { name, id, response, parts } }) => [name, id, response.url, /closed/.test(response.error), parts.length]);
    assert.deepEqual(results, [['click_at', undefined, 'about:blank', true, 1], ['go_back', 'c', 'about:blank', true, 1]]);
  });
}

const SERVE_IN_PYTHON = `
import json, sys
from tabwarden._hooks import Failure
from tabwarden._pack_files import PackFiles
files = PackFiles(sys.argv[1], None)
for request in sys.argv[2:]:
    try:
        print(files.serve(request))
    except Failure as failure:
        print(failure)`;

test('the packages let the recorder change nothing but its own files in the folder', async () => {
  const { packFiles } = await import('../host/js/src/pack-files.js');
  const outside = tempDir();
  const folder = join(outside, 'packs');
  packFiles(folder).serve(JSON.stringify({ do: 'create-folder', path: folder }));
  writeFileSync(join(folder, 'older'), 'kept');
  symlinkSync(outside, join(folder, 'link'));
  const requests = [
    ...['create', 'create-folder'].flatMap((operation) => [`${folder}/../new`, `${folder}-new`, `${folder}/link/new`].map((path) => [operation, path])),
    ...['append', 'sync', 'remove'].map((operation) => [operation, `${folder}/older`]),
    ...[outside, `${folder}/link`].map((path) => ['list', path]),
  ].map(([operation, path]) => JSON.stringify({ do: operation, path, base64: 'eA==' }));

  for (const request of requests) assert.throws(() => packFiles(folder).serve(request), /not part of the audit pack/, request);
  const env = { ...process.env, PYTHONPATH: join(root, 'host/python') };
  const said = execFileSync(programIn('TABWARDEN_PYTHON'), ['-c', SERVE_IN_PYTHON, folder, ...requests], { env, encoding: 'utf8' });
  assert.equal(said.match(/not part of the audit pack/g).length, requests.length, said);
  assert.deepEqual([readdirSync(outside), readFileSync(join(folder, 'older'), 'utf8')], [['packs'], 'kept']);
});

test('the npm package takes audit or the hook record, not both', async () => {
  const { openSession } = await import('tabwarden');
  await assert.rejects(openSession({ audit: tempDir(), record() {} }), /one of the two/);
});

test("a Worker's bundle has no recorder, and its error points to the hook record", async (t) => {
  const options = { bundle: true, write: false, metafile: true, format: 'esm', conditions: ['workerd'], external: ['*.wasm'] };
  const { metafile } = await build({ entryPoints: [join(root, 'host/js/src/index.js')], ...options });
  assert.deepEqual(Object.keys(metafile.inputs).filter((file) => /recording|pack-files/.test(file)), []);
  const worker = await workerdHost(chrome.wsEndpoint);
  t.after(worker.close);
  await assert.rejects(worker.open({ audit: 'runs' }), /Workers have no files.*hook record/);
  assert.ok((await (await worker.open({})).tools('mcp')).length > 0);
});
