// What a release offered, and what users stored with it, still works.
// The components are held to `wit/released` by a test in `host/components`.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { outcomes } from './released/outcomes.js';
import { surface } from './released/surface.js';
import { binary, root, startSession, startSite, tabwarden, tempDir, tempFile } from './support/index.js';

const folder = join(root, 'tests/released');
const releases = readdirSync(folder).filter((name) => /^\d/.test(name));
const today = surface();

test('every release of the WIT has its samples', () => {
  assert.deepEqual(releases, readdirSync(join(root, 'wit/released')));
});

for (const release of releases) {
  const kept = (name) => JSON.parse(readFileSync(join(folder, release, name), 'utf8'));
  const then = kept('surface.json');
  const optional = (fact) => fact.replace(/ required$/, '');

  test(`${release}: no tool, argument, value or flag has gone`, () => {
    for (const [kind, facts] of Object.entries(then)) {
      const offered = new Set(today[kind].map(optional));
      assert.deepEqual(facts.filter((fact) => !offered.has(optional(fact))), [], kind);
    }
  });

  test(`${release}: no argument of its tools has become required`, () => {
    const holder = (fact) => fact.slice(0, fact.lastIndexOf('.'));
    const existed = (path) => then.schemas.some((fact) => fact.startsWith(`${path} `));
    const required = today.schemas.filter((fact) => fact !== optional(fact) && existed(holder(fact)));
    assert.deepEqual(required.filter((fact) => !then.schemas.includes(fact)), []);
  });

  test(`${release}: each outcome and error has all that it had`, async () => {
    const { shapes } = await outcomes();
    assert.deepEqual(kept('outcomes.json').filter((shape) => !shapes.includes(shape)), []);
  });

  test(`${release}: each unlisted parameter is still read`, async () => {
    for (const vocabulary of ['browser', 'direct', 'anthropic']) {
      const parameters = kept('unlisted.json').unlistedParameters.map((line) => line.split(/[:. ]/)).filter(([own]) => own === vocabulary);
      // An unknown key is ignored, while a known one with a value of the wrong type is named.
      const call = ([, name, key, inner]) => ({ name, input: key.endsWith('[]') ? { [key.slice(0, -2)]: [{ [inner]: {} }] } : { [key]: {} } });
      const input = parameters.map((parameter) => JSON.stringify(call(parameter))).join('\n');
      const { stdout } = await tabwarden(['run', '--tools', vocabulary, '--groups', 'all'], { input });
      const named = stdout.trim().split('\n').map((line) => /Give .* for (\w+)/.exec(JSON.parse(line).text)?.[1]);
      assert.deepEqual(named, parameters.map((parameter) => parameter.at(-2)));
    }
  });

  test(`${release}: its pack is read whole, and its component is the one that recorded it`, async () => {
    const pack = join(folder, release, 'pack');
    const header = JSON.parse(readFileSync(join(pack, 'records.jsonl'), 'utf8').split('\n')[0]);
    const component = gunzipSync(readFileSync(join(folder, release, 'toolset.wasm.gz')));
    assert.equal(createHash('sha256').update(component).digest('hex'), header.data.component);
    assert.equal((await tabwarden(['audit', 'verify', pack])).code, 0);
    const [columns, cells] = (await tabwarden(['audit', 'summary', pack])).stdout.trim().split(/\r?\n/).map((line) => line.split(','));
    const counts = ['accepted', 'rejected', 'unknown', 'blocked'].map((result) => cells[columns.indexOf(`writes_${result}`)]);
    assert.deepEqual(counts, ['2', '2', '0', '1']);
  });

  test(`${release}: its pack's questions can be put to a policy`, async () => {
    const secret = '[secrets.PW]\norigins = ["http://127.0.0.1:43385"]\nenv = "PW"';
    const replay = (settings) =>
      tabwarden(['audit', 'replay', join(folder, release, 'pack'), '--policy', tempFile('policy.toml', `version = 1\n${settings}\n${secret}`)]);
    const recorded = 'guards = ["sensitive-input", "submit", "repeat-write"]\nretries = 0';
    const [same, open, closed] = await Promise.all([recorded, '', `${recorded}\nread_only = true`].map(replay));
    const changes = ({ stdout }) => [...stdout.matchAll(/record (\d+): .*: (was .*)/g)].map(([, record, change]) => `${record} ${change}`);
    assert.deepEqual([same.code, open.code, closed.code], [0, 1, 1], same.stdout);
    assert.match(same.stdout, /0 of 31 questions/);
    assert.deepEqual(changes(open), ['73 was refused (repeat-write), now allowed', '98 was refused (submit.payment), now allowed']);
    assert.deepEqual(changes(closed), [36, 49, 61, 72, 84].map((record) => `${record} was allowed, now refused (read-only)`));
  });

  test(`${release}: the report of its pack has each verdict as it was recorded, and the pictures`, async () => {
    const [pack, out] = [join(folder, release, 'pack'), join(tempDir(), 'report.html')];
    assert.equal((await tabwarden(['audit', 'report', pack, '--out', out])).code, 0);
    const html = readFileSync(out, 'utf8');
    const text = html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
    const writes = [/accepted POST \S+login → 303/, /accepted POST \S+keep → 200/, /rejected POST \S+down → 503/, /rejected POST \S+slow → 500/];
    for (const finding of [/intact/, ...writes, /\(repeat-write\)/, /\(submit\.payment\)/, /not written/]) assert.match(text, finding);
    for (const picture of readdirSync(join(pack, 'files'))) {
      assert.ok(html.includes(readFileSync(join(pack, 'files', picture), 'base64')), picture);
    }
  });

  test(`${release}: its saved browser state is restored whole`, async (t) => {
    const site = await startSite({ '/': '<script>document.write(localStorage.theme, " ", sessionStorage.step)</script>' });
    const session = startSession([...site.allow, '--groups', 'storage']);
    t.after(() => Promise.all([session.close(), site.close()]));
    const state_json = readFileSync(join(folder, release, 'state.json'), 'utf8').replace('http://127.0.0.1:8000', site.url(''));
    await session.ok('browser_navigate', { url: site.url('/') });
    await session.ok('browser_storage_state_restore', { state_json });
    assert.match((await session.ok('browser_navigate', { url: site.url('/?again') })).text, /"dark 2"/);
    assert.equal(site.hits('/').at(-1).headers.cookie, 'seen=yes');
  });

  test(`${release}: its policy file decides as it did`, () => {
    const click = (name, url) => ({ action: 'click', element: { tag: 'button', names: [name], url } });
    const cases = [
      [{ url: 'https://shop.example.com/' }, []],
      [{ url: 'http://localhost:3000/' }, []],
      [{ url: 'https://admin.example.com/' }, ['url.denied-host']],
      [{ url: 'https://example.org/' }, ['url.unlisted-host']],
      [click('Release funds', 'https://shop.example.com/'), ['submit.payment']],
      [click('Place order', 'https://sandbox.example.com/'), []],
      [{ action: 'tool', name: 'browser_evaluate', effect: 'bypasses' }, []],
      [{ action: 'tool', name: 'browser_route', effect: 'bypasses' }, ['tool.bypass']],
    ];
    const input = cases.map(([question]) => JSON.stringify(question)).join('\n');
    const answers = execFileSync(binary, ['check', '--policy', join(folder, release, 'policy.toml')], { input, encoding: 'utf8' });
    assert.deepEqual(answers.trim().split('\n').map((line) => JSON.parse(line).rules), cases.map(([, rules]) => rules));
  });
}
