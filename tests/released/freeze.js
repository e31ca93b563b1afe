// `./dev freeze [VERSION]`: writes `wit/released/VERSION`, and each sample in `tests/released/VERSION` that a binary can record.
// The version is the binary's unless one is named. Samples that are written by hand are left as they are.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { generatePackages, programIn } from '../edge/packages.js';
import { binary, root, tabwarden, tempDir } from '../support/index.js';
import { saveState, SEEN } from './browser-state.js';
import { outcomes } from './outcomes.js';
import { recordPack } from './pack.js';
import { packageNames } from './package-names.js';
import { byAge, folderOf } from './releases.js';
import { surface } from './surface.js';
import { unlisted } from './unlisted.js';

const BY_HAND = ['policy.toml', 'decisions.json', 'programs/programs.json', 'programs/types.mts'];

const output = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: 'utf8' }).trim();

function stop(message) {
  console.error(message);
  process.exit(1);
}

function versionToFreeze(named) {
  const ofBinary = output(binary, '--version').split(' ')[1];
  const ofCheckout = /^version = "(.*)"/m.exec(readFileSync(join(root, 'Cargo.toml'), 'utf8'))[1];
  const version = named ?? ofBinary;
  if (!/^\d+\.\d+\.\d+$/.test(version)) stop(`${version} is not a release's version. Give one such as ${ofCheckout}, or none.`);
  if (output('git', 'tag', '--list', `v${version}`)) stop(`${version} is tagged, so its samples are final. Set a new version first.`);
  if (byAge(version, ofBinary) < 0) stop(`${version} is older than the binary, which is ${ofBinary}, so its samples are final.`);
  // The WIT and the packages come from the checkout. This also keeps an old binary from overwriting its own release.
  if (version !== ofCheckout) stop(`The checkout is ${ofCheckout}, so it cannot freeze ${version}. Use a binary that was built from it.`);
  return version;
}

/** Only what two runs agree on, so that no accident of timing becomes a promise. */
async function steadyShapes() {
  const [first, second] = [await outcomes(), await outcomes()];
  return first.filter((shape) => second.includes(shape));
}

async function recordSamples(folder, version) {
  const python = programIn('TABWARDEN_PYTHON');
  generatePackages();
  const { recordSession } = await import('./session-state.js');
  const samples = {
    '.gitattributes': () => 'pack/** -text\nskill.md -text\n',
    'surface.json': surface,
    'unlisted.json': () => unlisted(version),
    'skill.md': async () => (await tabwarden(['setup', 'claude-code', '--skill'])).stdout,
    'packages.json': () => packageNames(python),
    'pack.json': () => recordPack(folder),
    'state.json': saveState,
    'state-seen.json': () => SEEN,
    'session.json': recordSession,
    'outcomes.json': steadyShapes,
  };
  for (const [name, record] of Object.entries(samples)) {
    console.error(`Recording ${name}`);
    const sample = await record();
    writeFileSync(join(folder, name), typeof sample === 'string' ? sample : `${JSON.stringify(sample, null, 1)}\n`);
  }
}

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

function refuseLocalPaths(folder) {
  for (const [name, bytes] of filesIn(folder)) {
    const content = name.endsWith('.gz') ? gunzipSync(bytes) : bytes;
    const found = [resolve(root), homedir()].find((path) => content.includes(`${path}/`));
    if (found) stop(`Nothing was frozen, since ${name} would hold the path ${found}. Keep that path out of it.`);
  }
}

/** Replaces each file or folder of `from` in `to`, and leaves the others there. */
function replaceIn(to, from, names = readdirSync(from)) {
  for (const name of names) {
    rmSync(join(to, name), { recursive: true, force: true });
    cpSync(join(from, name), join(to, name), { recursive: true });
  }
}

function freezeWit(version) {
  const [draft, wit, frozen] = [tempDir(), join(root, 'wit'), join(root, 'wit/released', version)];
  replaceIn(draft, wit, readdirSync(wit).filter((name) => name !== 'released'));
  // Touching anything under `wit` makes cargo build the components again.
  if (existsSync(frozen) && isDeepStrictEqual(filesIn(frozen), filesIn(draft))) return;
  rmSync(frozen, { recursive: true, force: true });
  replaceIn(frozen, draft);
}

const version = versionToFreeze(process.argv[2]);
// A run that fails half way leaves the earlier samples whole.
const draft = tempDir();
await recordSamples(draft, version);
refuseLocalPaths(draft);
replaceIn(folderOf(version), draft);
freezeWit(version);

console.error(`Froze ${version} in wit/released and tests/released. Run ./dev test, and commit both folders.`);
const missing = BY_HAND.filter((name) => !existsSync(join(folderOf(version), name)));
if (missing.length > 0) console.error(`Still to write by hand in tests/released/${version}: ${missing.join(', ')}.`);
