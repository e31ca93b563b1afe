// Packs ready binaries as archives, npm packages and wheels, and writes the checksums.
// Usage: node .ci/dist-pack.js FOLDER SYSTEM=BINARY..., after host/generate.js.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SYSTEMS } from './dist-systems.js';

/** @typedef {import('./dist-systems.js').System & { name: string, binary: string }} Build */

const root = fileURLToPath(new URL('..', import.meta.url));
const LICENCES = ['LICENSE-APACHE', 'LICENSE-MIT'];
const ARCHIVE = /^tabwarden-.*\.(tar\.gz|zip)$/;
const manifest = JSON.parse(readFileSync(join(root, 'host/js/package.json'), 'utf8'));
const { version, license } = manifest;
// npm checks this against the workflow that publishes.
const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
const repository = GITHUB_REPOSITORY && { type: 'git', url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git` };

/** @type {(message: string) => never} */
function fail(message) {
  console.error(message);
  process.exit(2);
}

const [out, ...pairs] = process.argv.slice(2);
const packers = process.env.TABWARDEN_PACKERS ?? fail('TABWARDEN_PACKERS is not set. Run this through ./dev dist.');
const folder = resolve(out ?? fail('Name the folder, then each SYSTEM=BINARY.'));
/** @type {Build[]} */
const builds = pairs.map((pair) => {
  const [name, binary] = pair.split(/=(.*)/);
  if (!SYSTEMS[name] || !binary) fail(`Write ${pair} as SYSTEM=BINARY, with one of ${Object.keys(SYSTEMS).join(', ')}.`);
  return { ...SYSTEMS[name], name, binary };
});

const work = mkdtempSync(join(tmpdir(), 'tabwarden-pack-'));
process.on('exit', () => rmSync(work, { recursive: true }));

/** @type {(cwd: string, program: string, ...args: string[]) => unknown} */
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
/** @type {(cwd: string, ...args: string[]) => unknown} */
const python = (cwd, ...args) => run(cwd, join(packers, 'python'), '-m', ...args);

/** Fills a folder with the binary and with files of the repository. @type {(place: string, build: Build, files: string[]) => string} */
function stage(place, { binary, program }, files) {
  cpSync(binary, join(place, program), { dereference: true });
  chmodSync(join(place, program), 0o755);
  for (const file of files) cpSync(join(root, file), join(place, file), { recursive: true });
  return place;
}

/** @param {Build} build */
function packArchive(build) {
  const name = `tabwarden-${version}-${build.name}`;
  stage(join(work, name), build, ['README.md', ...LICENCES, 'docs']);
  if (build.npm.os.includes('win32')) python(work, 'zipfile', '--create', join(folder, `${name}.zip`), name);
  else run(work, 'tar', '--owner=0', '--group=0', '-czf', join(folder, `${name}.tar.gz`), name);
}

/** @type {(place: string, fields: object) => void} */
function packNpm(place, fields) {
  writeFileSync(join(place, 'package.json'), `${JSON.stringify({ ...fields, repository }, null, 2)}\n`);
  run(place, 'npm', 'pack', '--loglevel=error', '--no-update-notifier', '--pack-destination', join(folder, 'npm'));
}

/** @param {Build} build */
const npmName = (build) => `@tabwarden/${build.name}`;

/** @param {Build} build */
function packNpmBinary(build) {
  const description = `The binary of the package tabwarden for ${build.name}`;
  // Yarn would otherwise keep the binary in a zip, where it cannot run.
  const fields = { name: npmName(build), version, description, license, ...build.npm, preferUnplugged: true };
  packNpm(stage(join(work, build.name), build, LICENCES), fields);
}

/** The source's manifest cannot name the binaries: `npm ci` would look for a version that is not published yet. */
function packNpmLibrary() {
  const place = join(work, 'library');
  cpSync(join(root, 'host/js'), place, { recursive: true });
  packNpm(place, { ...manifest, optionalDependencies: Object.fromEntries(builds.map((build) => [npmName(build), version])) });
}

/** The pure wheel with the binary among its scripts, which installers put on the PATH. @type {(pure: string, build: Build) => void} */
function packWheel(pure, build) {
  const name = `tabwarden-${version}`;
  const place = mkdtempSync(join(work, 'wheel-'));
  python(place, 'wheel', 'unpack', pure);
  stage(join(place, name, `${name}.data/scripts`), build, []);
  const about = join(place, name, `${name}.dist-info/WHEEL`);
  const tags = build.wheel.split('.').map((platform) => `Tag: py3-none-${platform}`);
  writeFileSync(about, readFileSync(about, 'utf8').replace('Purelib: true', 'Purelib: false').replace('Tag: py3-none-any', tags.join('\n')));
  python(place, 'wheel', 'pack', '--dest-dir', join(folder, 'wheels'), name);
}

function writeChecksums() {
  const names = readdirSync(folder).filter((name) => ARCHIVE.test(name) || name.endsWith('.wasm'));
  const lines = names.map((name) => `${createHash('sha256').update(readFileSync(join(folder, name))).digest('hex')}  ${name}\n`);
  writeFileSync(join(folder, 'SHA256SUMS'), lines.join(''));
}

// What an earlier run packed must not be published with these.
mkdirSync(folder, { recursive: true });
for (const name of readdirSync(folder).filter((name) => ARCHIVE.test(name))) rmSync(join(folder, name));
for (const name of ['npm', 'wheels']) {
  rmSync(join(folder, name), { recursive: true, force: true });
  mkdirSync(join(folder, name));
}

packNpmLibrary();
python(join(root, 'host/python'), 'flit_core.wheel', '--outdir', join(folder, 'wheels'));
for (const build of builds) {
  packArchive(build);
  packNpmBinary(build);
  packWheel(join(folder, 'wheels', `tabwarden-${version}-py3-none-any.whl`), build);
}
writeChecksums();
