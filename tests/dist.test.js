// What `./dev dist` writes, and what each component says of itself.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { metadataShow } from '@bytecodealliance/jco-transpile/wasm-tools';
import { SYSTEMS } from '../.ci/dist-systems.js';
import { generatePackages, programIn } from './edge/packages.js';
import { startRegistry } from './edge/registry.js';
import { binary, root, tabwarden, tempDir, tempFile } from './support/index.js';
import { lineReader, start } from './support/process.js';

const dist = tempDir();
execFileSync(process.execPath, [join(root, '.ci/dist.js'), binary, dist]);
const version = (await tabwarden(['--version'])).stdout.trim().split(' ')[1];

// Each system's binary is a script that names its system, or runs the line that it is given.
const standIn = (system) => `#!/bin/sh\neval "\${1:-echo ${system}}"\n`;
const python = join(programIn('TABWARDEN_PACKERS'), 'python');
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });
generatePackages();
writeFileSync(join(dist, 'tabwarden-0.0.1-linux-x64.tar.gz'), 'from an earlier run');
run(root, process.execPath, '.ci/dist-pack.js', dist, ...Object.keys(SYSTEMS).map((system) => `${system}=${tempFile('built', standIn(system))}`));
run(dist, 'npm', 'pack', '--silent', '--ignore-scripts', join(root, 'node_modules/ws'));
const tarballs = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith('.tgz'));
const registry = await startRegistry(tarballs.map((name) => join(dist, name)));
after(registry.close);

function artifact(name) {
  const layout = join(dist, 'oci', name);
  const blob = ({ digest, size }) => {
    const bytes = readFileSync(join(layout, 'blobs', ...digest.split(':')));
    assert.deepEqual([`sha256:${createHash('sha256').update(bytes).digest('hex')}`, bytes.length], [digest, size]);
    return bytes;
  };
  const { config, layers, annotations } = JSON.parse(blob(JSON.parse(readFileSync(join(layout, 'index.json'))).manifests[0]));
  return { annotations, component: blob(layers[0]), ...JSON.parse(blob(config)).component };
}

test('each component carries its name, version, licence and description', async () => {
  const names = readdirSync(join(dist, 'oci'));
  assert.equal(names.length, 6);
  for (const name of names) {
    const { annotations, component } = artifact(name);
    const said = (key) => annotations[`org.opencontainers.image.${key}`];
    assert.ok(component.equals(readFileSync(join(dist, `${name}.wasm`))));
    assert.deepEqual([(await metadataShow(component))[0].name, said('version'), said('licenses')], [name, version, 'MIT OR Apache-2.0']);
    assert.match(said('description'), /^[A-Z].{30,}/);
  }
});

test('the components for stock hosts import only what those hosts offer', () => {
  const packages = (names) => [...new Set(names.filter((name) => name.includes(':')).map((name) => name.split('/')[0]))].sort();
  const WASI = ['wasi:cli', 'wasi:clocks', 'wasi:filesystem', 'wasi:io', 'wasi:random', 'wasi:sockets'];
  const [command, act, client] = ['command', 'act', 'client'].map((world) => artifact(`tabwarden-${world}`));
  assert.deepEqual(packages(command.imports), WASI);
  assert.match(command.exports.join(), /^wasi:cli\/run@0\.2\.\d+$/);
  assert.deepEqual(packages(act.imports), ['act:consent', 'act:core', 'act:tools', ...WASI]);
  assert.deepEqual(act.exports, ['act:tools/tool-provider@0.2.0']);
  assert.deepEqual(packages(client.imports), ['wasi:cli', 'wasi:http', 'wasi:io', 'wasi:random']);
});

test('each system has an archive with its binary, and each download a checksum', () => {
  const checked = run(dist, 'shasum', '-a', '256', '--check', 'SHA256SUMS').match(/^\S+(?=: OK$)/gm);
  assert.equal(checked.length, Object.keys(SYSTEMS).length + 6);
  for (const [system, { program }] of Object.entries(SYSTEMS)) {
    const [name, cwd] = [`tabwarden-${version}-${system}`, tempDir()];
    const archive = join(dist, checked.find((file) => file.startsWith(name)));
    if (system.startsWith('windows')) run(cwd, python, '-m', 'zipfile', '--extract', archive, '.');
    else assert.equal(run(cwd, 'sh', '-c', `tar -xzf "$0" && ${name}/${program}`, archive), `${system}\n`);
    assert.equal(readFileSync(join(cwd, name, program), 'utf8'), standIn(system));
    assert.deepEqual(readdirSync(join(cwd, name)).sort(), ['LICENSE-APACHE', 'LICENSE-MIT', 'README.md', 'docs', program]);
  }
});

const WHEELS = {
  'x86_64-manylinux_2_17': 'linux-x64',
  'aarch64-manylinux_2_17': 'linux-arm64',
  'aarch64-apple-darwin': 'macos-arm64',
  'x86_64-apple-darwin': 'macos-x64',
  'x86_64-pc-windows-msvc': 'windows-x64',
  'x86_64-unknown-linux-musl': undefined,
};
for (const [platform, system] of Object.entries(WHEELS)) {
  test(`on ${platform}, uv installs the Python API with ${system ?? 'no'} binary`, () => {
    const cwd = tempDir();
    const from = ['--no-cache', '--no-deps', '--no-index', '--find-links', join(dist, 'wheels')];
    run(cwd, python, '-m', 'uv', 'pip', 'install', '--quiet', ...from, '--python', python, '--python-platform', platform, '--target', '.', 'tabwarden');
    const files = readdirSync(cwd, { recursive: true });
    for (const world of ['edge', 'recording']) assert.ok(files.includes(`tabwarden/generated/${world}.wasm`));
    const scripts = files.filter((file) => file.startsWith('bin/'));
    assert.deepEqual(scripts.map((file) => run(cwd, join(cwd, file))), system ? [`${system}\n`] : []);
  });
}

/** Returns the folder. */
async function npmInstall(...flags) {
  const cwd = tempDir();
  const { code, stderr } = await tabwarden(['install', '--ignore-scripts', '--cache', tempDir(), '--prefix', cwd, ...flags, 'tabwarden'], { program: ['npm'], env: registry.env });
  assert.equal(code, 0, stderr);
  return cwd;
}

const NPM = { 'linux arm64': 'linux-arm64', 'darwin arm64': 'macos-arm64', 'darwin x64': 'macos-x64', 'win32 x64': 'windows-x64', 'win32 arm64': 'windows-x64' };
for (const [machine, system] of Object.entries(NPM)) {
  test(`on ${machine}, npm installs only the ${system} binary, and the command finds it`, async () => {
    const [os, cpu] = machine.split(' ');
    const cwd = await npmInstall(`--os=${os}`, `--cpu=${cpu}`, '--libc=glibc');
    assert.deepEqual(readdirSync(join(cwd, 'node_modules/@tabwarden')), [system]);
    const pretend = `data:text/javascript,Object.defineProperties(process, { platform: { value: '${os}' }, arch: { value: '${cpu}' } })`;
    assert.equal(run(cwd, process.execPath, '--import', pretend, 'node_modules/.bin/tabwarden'), `${system}\n`);
  });
}

test("npm's command passes on the streams, the exit code and signals", async () => {
  const command = join(await npmInstall(), 'node_modules/.bin/tabwarden');
  const launch = (line, input) => tabwarden([line], { program: [command], input });
  assert.deepEqual(await launch('cat; echo said >&2; exit 3', 'heard'), { code: 3, stdout: 'heard', stderr: 'said\n' });
  assert.equal((await launch('kill -TERM $$')).code, 'SIGTERM');
  assert.equal((await launch('kill -PIPE $$')).code, 141);

  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) {
    const script = `process.on('${signal}', () => process.exit(7)).stdin.resume(); console.log('ready')`;
    const running = start(command, [`exec node -e "${script}"`]);
    await lineReader(running)();
    running.child.kill(signal);
    assert.equal(await running.ended, 7, signal);
  }
});

test('the tarballs install globally with no registry that has them', async (t) => {
  const [prefix, others] = [tempDir(), await startRegistry(tarballs.filter((name) => name.startsWith('ws-')).map((name) => join(dist, name)))];
  t.after(others.close);
  const system = `${process.platform.replace('darwin', 'macos')}-${process.arch}`;
  const files = [version, `${system}-${version}`].map((name) => join(dist, `npm/tabwarden-${name}.tgz`));
  await tabwarden(['install', '--global', '--cache', tempDir(), '--prefix', prefix, ...files], { program: ['npm'], env: others.env });
  assert.equal(run(prefix, join(prefix, 'bin/tabwarden')), `${system}\n`);
});

test("npm's command says what to do when it has no binary", async () => {
  const { code, stderr } = await tabwarden([], { program: [join(await npmInstall('--omit=optional'), 'node_modules/.bin/tabwarden')] });
  assert.equal(code, 1);
  assert.match(stderr, /is not installed\. Run `npm install --include=optional tabwarden`/);
});
