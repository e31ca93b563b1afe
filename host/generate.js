// Writes the `generated/` folders of the npm and Python packages from a built `tabwarden` binary.
// Usage: node host/generate.js BINARY

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** @typedef {Record<string, string | Uint8Array>} Files */

/** @param {string} path */
const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

// jco accepts a misspelt name here in silence; the tests use each of these imports.
const BLOCKING_IMPORTS = [
  ...['open', 'receive'].map((name) => `tabwarden:core/channel#${name}`),
  ...['write-artifact', 'resolve-upload', 'secret', 'ask-verifier', 'save-state', 'record'].map(
    (name) => `tabwarden:core/services#${name}`,
  ),
];
const BLOCKING_EXPORTS = ['open', 'call', 'run-turn', 'redeem', 'pump'].map((name) => `tabwarden:core/session#${name}`);
const BLOCKING = /** @type {const} */ ({ asyncMode: 'jspi', asyncImports: BLOCKING_IMPORTS, asyncExports: BLOCKING_EXPORTS });

/** @type {(binary: string, world: string) => Buffer} */
function component(binary, world) {
  const folder = mkdtempSync(join(tmpdir(), 'tabwarden-component-'));
  try {
    execFileSync(binary, ['component', '--world', world, '--out', join(folder, world)]);
    return readFileSync(join(folder, world));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** One function that refers to nothing outside itself, so that its text can be sent to a page. */
function factsFunction() {
  const { outputFiles } = buildSync({
    stdin: { contents: 'export { gatherFacts } from "./facts/facts.js";', resolveDir: fromRoot('guest/toolset/page') },
    bundle: true,
    minify: true,
    globalName: 'facts',
    write: false,
  });
  return `(element) => {\n${outputFiles[0].text}return facts.gatherFacts(element);\n}`;
}

/** @typedef {{ glue: string, modules: Record<string, Uint8Array> }} Transpiled */

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {Parameters<typeof import('@bytecodealliance/jco-transpile').transpileBytes>[1]} options
 * @returns {Promise<Transpiled>}
 */
async function transpile(name, bytes, options) {
  const { transpileBytes } = await import('@bytecodealliance/jco-transpile');
  const common = { name, nodejsCompat: false, base64Cutoff: 0, emitTypescriptDeclarations: false };
  const { files } = await transpileBytes(bytes, { ...common, ...options });
  const modules = Object.entries(files).filter(([path]) => path.endsWith('.wasm'));
  return {
    // The glue never reaches this import, but wrangler would warn of it.
    glue: new TextDecoder().decode(files[`${name}.js`]).replace('import("node:fs/promises")', 'undefined'),
    modules: Object.fromEntries(modules.map(([path, content]) => [basename(path), content])),
  };
}

/**
 * The glue, and a loader that reads its core modules. `shared` names those that are in another world's file.
 * @type {(name: string, world: Transpiled, shared?: Record<string, string>) => Files}
 */
const forNode = (name, { glue, modules }, shared = {}) => ({
  [`${name}.js`]: glue,
  [`${name}-read.js`]: `export { instantiate } from './${name}.js';
import { readFileSync } from 'node:fs';
export const coreFiles = ${JSON.stringify(Object.keys(modules))};
const [modules, shared] = [{}, ${JSON.stringify(shared)}];
export const coreModule = (file) => (modules[file] ??= new WebAssembly.Module(readFileSync(new URL(shared[file] ?? file, import.meta.url))));\n`,
});

/**
 * The same, with the core modules and a loader for Workers, which must import them.
 * @type {(name: string, world: Transpiled) => Files}
 */
function forAll(name, world) {
  const files = Object.keys(world.modules);
  return {
    ...world.modules,
    ...forNode(name, world),
    [`${name}-imported.js`]: `export { instantiate } from './${name}.js';
${files.map((file, index) => `import m${index} from './${file}';\n`).join('')}
const modules = { ${files.map((file, index) => `'${file}': m${index}`).join(', ')} };
export const coreModule = (file) => modules[file];\n`,
  };
}

/**
 * Glue for runtimes with JSPI and glue for those without, over one set of core modules.
 * @type {(name: string, bytes: Uint8Array) => Promise<{ suspending: Transpiled, sync: Transpiled }>}
 */
async function transpileBothWays(name, bytes) {
  const suspending = await transpile(name, bytes, { instantiation: 'async', ...BLOCKING });
  const sync = await transpile(name, bytes, { instantiation: 'sync' });
  for (const [file, content] of Object.entries(sync.modules)) {
    assert.ok(Buffer.from(content).equals(suspending.modules[file]), `${file} differs without JSPI. Give that one its own name.`);
  }
  return { suspending, sync };
}

/**
 * `recording` is for Node alone. It has the toolset and the driver of `edge`, which are written once.
 * @type {(edgeBytes: Uint8Array, recordingBytes: Uint8Array) => Promise<Files>}
 */
async function sessionFiles(edgeBytes, recordingBytes) {
  const edge = await transpileBothWays('edge', edgeBytes);
  const recording = await transpileBothWays('recording', recordingBytes);
  /** @type {[Files, Record<string, string>]} */
  const [own, shared] = [{}, {}];
  for (const [file, content] of Object.entries(recording.suspending.modules)) {
    const twin = Object.entries(edge.suspending.modules).find(([, other]) => Buffer.compare(content, other) === 0);
    if (twin) shared[file] = twin[0];
    else own[file] = content;
  }
  return {
    ...forAll('edge', edge.suspending),
    ...forNode('edge-sync', edge.sync),
    ...own,
    ...forNode('recording', recording.suspending, shared),
    ...forNode('recording-sync', recording.sync, shared),
  };
}

/**
 * Each file appears whole and in order, so test files that run side by side may both generate.
 * @type {(folder: string, files: Files) => void}
 */
function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const draft = join(folder, `${name}.${process.pid}`);
    writeFileSync(draft, content);
    renameSync(draft, join(folder, name));
  }
}

const [binary] = process.argv.slice(2);
if (!binary) {
  console.error('Name the binary: node host/generate.js target/release/tabwarden');
  process.exit(2);
}
const [edge, recording, policy] = ['edge', 'recording', 'policy'].map((world) => component(binary, world));
const facts = factsFunction();
const licences = Object.fromEntries(['LICENSE-APACHE', 'LICENSE-MIT'].map((name) => [name, readFileSync(fromRoot(name))]));
const components = { 'edge.wasm': edge, 'recording.wasm': recording, 'policy.wasm': policy };
write(fromRoot('host/python/tabwarden/generated'), { ...licences, ...components, 'facts.js': facts });

const tools = ['host/generate.js', 'package-lock.json'].map((path) => readFileSync(fromRoot(path)));
const stamp = [edge, recording, policy, facts, ...tools].reduce((hash, input) => hash.update(input), createHash('sha256')).digest('hex');
const stampFile = fromRoot('host/js/generated/stamp');
if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) {
  write(fromRoot('host/js/generated'), {
    ...licences,
    ...(await sessionFiles(edge, recording)),
    ...forAll('policy', await transpile('policy', policy, { instantiation: 'sync' })),
    'facts.js': `export const gatherFacts = ${facts};\n`,
    stamp,
  });
}
