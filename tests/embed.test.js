// Each embedding example opens a page in a real browser.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { chromium, root, startSite, tabwarden, tempDir } from './support/index.js';

const run = promisify(execFile);
await run('cargo', ['build', '--workspace', '--locked', '--examples'], { cwd: root });
const site = await startSite({ '/': '<button>Embedded</button>' });
after(() => site.close());

async function assertOpensPage(example, args) {
  const { stdout } = await run(resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/examples', example), args);
  assert.match(stdout, /button "Embedded" \[e\d+\]/);
}

test('a session in ten lines', () => assertOpensPage('session', [site.crossUrl()]));

test('a runtime with its own store', () => assertOpensPage('own_store', [site.crossUrl()]));

test('nothing but wasmtime, the WIT and the component', async () => {
  const wasm = join(tempDir(), 'edge.wasm');
  await tabwarden(['component', '--world', 'edge', '--out', wasm]);
  const flags = [`--user-data-dir=${tempDir()}`, '--disable-background-networking'];
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  await assertOpensPage('bare', [wasm, chromium(), site.crossUrl(), ...flags]);
});
