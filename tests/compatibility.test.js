// What a release offered, and what users stored with it, still works. `./dev freeze` records the samples.
// The components are held to `wit/released` by a test in `host/components`, and the packages by `released-packages.test.js`.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { restoreState } from './released/browser-state.js';
import { outcomes } from './released/outcomes.js';
import { replayUnder } from './released/pack.js';
import { FIRST, folderOf, laterReleases, releases, releasesIn, sampleOf } from './released/releases.js';
import { surface } from './released/surface.js';
import { tabwarden, tempDir, tempFile } from './support/index.js';
import { recordsOf, sha256, succeeds, summary } from './support/packs.js';

/** Today's side of a comparison is the same for every release. */
function once(work) {
  let result;
  return () => (result ??= work());
}
const [todaysSurface, todaysShapes] = [once(surface), once(outcomes)];

const jsonLines = (values) => values.map((value) => JSON.stringify(value)).join('\n');
const parseLines = (text) => text.trim().split('\n').map((line) => JSON.parse(line));
const optional = (fact) => fact.replace(/ required$/, '');

test('every release of the WIT has its samples', () => {
  assert.ok(releases.includes(FIRST));
  assert.deepEqual(releases, releasesIn('wit/released'));
});

for (const release of releases) {
  const path = (name) => join(folderOf(release), name);
  const kept = (name) => sampleOf(release, name);
  const component = () => gunzipSync(readFileSync(path('toolset.wasm.gz')));
  const [then, pack, ofPack] = [kept('surface.json'), path('pack'), kept('pack.json')];
  const key = release === FIRST ? [] : ['--key', path('pack.pub')];

  test(`${release}: no tool, argument, value, command or flag has gone`, async () => {
    const today = await todaysSurface();
    for (const [kind, facts] of Object.entries(then)) {
      const offered = new Set(today[kind].map(optional));
      assert.ok(facts.length > 0, kind);
      assert.deepEqual(facts.filter((fact) => !offered.has(optional(fact))), [], kind);
    }
  });

  test(`${release}: no argument of its tools has become required`, async () => {
    const holder = (fact) => fact.slice(0, fact.lastIndexOf('.'));
    const existed = (path) => then.schemas.some((fact) => fact.startsWith(`${path} `));
    const required = (await todaysSurface()).schemas.filter((fact) => fact !== optional(fact) && existed(holder(fact)));
    assert.deepEqual(required.filter((fact) => !then.schemas.includes(fact)), []);
  });

  test(`${release}: each outcome and error has all that it had`, async () => {
    const shapes = await todaysShapes();
    assert.deepEqual(kept('outcomes.json').filter((shape) => !shapes.includes(shape)), []);
  });

  test(`${release}: each unlisted parameter is still read`, async () => {
    const all = kept('unlisted.json').unlistedParameters.map((line) => line.split(/[:. ]/));
    assert.ok(all.length > 0);
    for (const vocabulary of new Set(all.map(([own]) => own))) {
      const parameters = all.filter(([own]) => own === vocabulary);
      // An unknown key is ignored, while a known one with a value of the wrong type is named.
      const call = ([, name, key, inner]) => ({ name, input: key.endsWith('[]') ? { [key.slice(0, -2)]: [{ [inner]: {} }] } : { [key]: {} } });
      const { stdout } = await tabwarden(['run', '--tools', vocabulary, '--groups', 'all'], { input: jsonLines(parameters.map(call)) });
      const named = parseLines(stdout).map(({ text }, nth) => `${parameters[nth][1]} ${/Give .* for (\w+)/.exec(text)?.[1] ?? text}`);
      assert.deepEqual(named, parameters.map((parameter) => `${parameter[1]} ${parameter.at(-2)}`));
    }
  });

  test(`${release}: its pack is read whole, and its component is the one that recorded it`, async () => {
    const [{ data: header }] = recordsOf(pack);
    assert.deepEqual([header.tabwarden, header.component], [release, sha256(component())]);
    await succeeds('verify', pack, ...key);
    const [row] = await summary(pack);
    assert.deepEqual(row, { ...row, ...ofPack.summary });
  });

  test(`${release}: its pack replays with its component`, async () => {
    await succeeds('replay', pack, '--component', tempFile('toolset.wasm', component()));
  });

  test(`${release}: its pack's questions can be put to a policy`, async () => {
    const compare = async ({ policy, changes }) => {
      const { output, ...replay } = await replayUnder(pack, policy);
      assert.deepEqual(replay, { code: changes.length > 0 ? 1 : 0, changes, questions: ofPack.questions }, output);
    };
    await Promise.all(ofPack.policies.map(compare));
  });

  test(`${release}: the report of its pack has each verdict as it was recorded, and the pictures`, async () => {
    const out = join(tempDir(), 'report.html');
    await succeeds('report', pack, '--out', out, ...key);
    const html = readFileSync(out, 'utf8');
    const text = html.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
    for (const finding of ofPack.findings) assert.match(text, RegExp(finding));
    for (const picture of readdirSync(join(pack, 'files'))) {
      assert.ok(html.includes(readFileSync(join(pack, 'files', picture), 'base64')), picture);
    }
  });

  test(`${release}: its saved browser state is restored whole`, async () => {
    const { seen, savedAgain } = await restoreState(readFileSync(path('state.json'), 'utf8'));
    assert.deepEqual(seen, kept('state-seen.json'));
    // A site cannot see a cookie's attributes, such as its partition.
    for (const cookie of kept('state.json').cookies) {
      const restored = savedAgain.cookies.find(({ name }) => name === cookie.name);
      assert.deepEqual(restored, { ...restored, ...cookie });
    }
  });

  test(`${release}: its policy file decides as it did`, async () => {
    const cases = kept('decisions.json');
    const { code, stdout, stderr } = await tabwarden(['check', '--policy', path('policy.toml')], { input: jsonLines(cases.map(({ question }) => question)) });
    assert.equal(code, 0, stderr);
    const verdict = ({ rules, ask = false }, nth) => ({ rules, ask, question: cases[nth].question });
    assert.deepEqual(parseLines(stdout).map(verdict), cases.map(verdict));
  });
}

for (const release of laterReleases) {
  test(`${release}: setup replaces the skill that it wrote`, async () => {
    const cwd = tempDir();
    const setup = () => tabwarden(['setup', 'claude-code', '--skill', '--project', '--write'], { cwd });
    const file = resolve(cwd, /Wrote (.*)\./.exec((await setup()).stdout)[1]);
    writeFileSync(file, readFileSync(join(folderOf(release), 'skill.md')));
    assert.equal((await setup()).code, 0, `Add ${sha256(readFileSync(file))} to RELEASED_SKILLS.`);
  });
}
