// Writes each component as a file, and as a Wasm artifact in an OCI image layout.
// Usage: node .ci/dist.js BINARY FOLDER

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { componentWit } from '@bytecodealliance/jco-transpile/wasm-tools';

const WORLDS = ['command', 'act', 'client', 'edge', 'toolset', 'policy'];
const MANIFEST = 'application/vnd.oci.image.manifest.v1+json';
const CUSTOM_SECTION = 0;

/** The component's own custom sections, without those of its parts. @param {Buffer} bytes */
function customSections(bytes) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  /** @type {Record<string, string>} */
  const sections = {};
  while (at < bytes.length) {
    const kind = bytes[at++];
    const end = number() + at;
    if (kind === CUSTOM_SECTION) {
      const content = number() + at;
      sections[bytes.toString('utf8', at, content)] = bytes.toString('utf8', content, end);
    }
    at = end;
  }
  return sections;
}

/** @param {Buffer} bytes */
async function importsAndExports(bytes) {
  const [world] = /^world [^]*?^\}/m.exec(await componentWit(bytes)) ?? [''];
  /** @param {string} side */
  const names = (side) => [...world.matchAll(RegExp(`^ +${side} (\\S+?)(;|: )`, 'gm'))].map(([, name]) => name);
  return { exports: names('export'), imports: names('import') };
}

/** Returns the tag, which is the version. @type {(layout: string, name: string, bytes: Buffer) => Promise<string>} */
async function writeLayout(layout, name, bytes) {
  rmSync(layout, { recursive: true, force: true });
  mkdirSync(join(layout, 'blobs/sha256'), { recursive: true });
  /** @type {(mediaType: string, content: Buffer | string) => { mediaType: string, digest: string, size: number }} */
  const blob = (mediaType, content) => {
    const hash = createHash('sha256').update(content).digest('hex');
    writeFileSync(join(layout, 'blobs/sha256', hash), content);
    return { mediaType, digest: `sha256:${hash}`, size: Buffer.byteLength(content) };
  };
  /** @param {Record<string, string>} facts */
  const annotated = (facts) => ({
    annotations: Object.fromEntries(Object.entries(facts).map(([key, value]) => [`org.opencontainers.image.${key}`, value])),
  });

  const { version, description, licenses } = customSections(bytes);
  const layer = { ...blob('application/wasm', bytes), ...annotated({ title: `${name}.wasm` }) };
  const about = { architecture: 'wasm', os: 'wasip2', layerDigests: [layer.digest], component: await importsAndExports(bytes) };
  const config = blob('application/vnd.wasm.config.v0+json', JSON.stringify({ created: new Date().toISOString(), ...about }));
  const manifest = { schemaVersion: 2, mediaType: MANIFEST, config, layers: [layer], ...annotated({ title: name, version, description, licenses }) };
  const tagged = { ...blob(MANIFEST, JSON.stringify(manifest)), ...annotated({ 'ref.name': version }) };
  writeFileSync(join(layout, 'index.json'), JSON.stringify({ schemaVersion: 2, manifests: [tagged] }));
  writeFileSync(join(layout, 'oci-layout'), JSON.stringify({ imageLayoutVersion: '1.0.0' }));
  return version;
}

const [binary, folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const world of WORLDS) {
  const name = `tabwarden-${world}`;
  const [file, layout] = [join(folder, `${name}.wasm`), join(folder, 'oci', name)];
  execFileSync(binary, ['component', '--world', world, '--out', file]);
  console.log(`${file}  ${layout}:${await writeLayout(layout, name, readFileSync(file))}`);
}
