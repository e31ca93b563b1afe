// What `./dev dist` writes, and what each component says of itself.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { metadataShow } from '@bytecodealliance/jco-transpile/wasm-tools';
import { binary, root, tabwarden, tempDir } from './support/index.js';

const dist = tempDir();
execFileSync(process.execPath, [join(root, '.ci/dist.js'), binary, dist]);
const version = (await tabwarden(['--version'])).stdout.trim().split(' ')[1];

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
