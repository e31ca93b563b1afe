// Bundles the page script into guest/toolset/page/built. That folder is committed, so that building
// Tabwarden needs no Node. With --check, it only fails if the folder is stale.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const page = fileURLToPath(new URL('../guest/toolset/page/', import.meta.url));

/** @type {(entry: string, format: 'iife' | 'esm') => string} */
function bundle(entry, format) {
  const options = { absWorkingDir: page, entryPoints: [entry], bundle: true, minifyWhitespace: true, minifyIdentifiers: entry === 'isolated.js', minifySyntax: entry === 'isolated.js', lineLimit: 160, tsconfigRaw: {} };
  return buildSync({ ...options, format, write: false }).outputFiles[0].text;
}

/** @param {string} entry */
const withoutExports = (entry) => bundle(entry, 'esm').replace(/export\s*\{[^}]*\};/, '');

const built = {
  'isolated.js': `"use strict";${bundle('isolated.js', 'iife')}`,
  'main.js': `"use strict";${bundle('main.js', 'iife')}`,
  'large-bodies.js': `"use strict";${bundle('large-bodies.js', 'iife')}`,
  // Each of these is sent as one function expression.
  'evaluate.js': withoutExports('extras/evaluate.js'),
  'stores.js': `function(...args){${withoutExports('extras/stores.js')}return useStores(...args)}`,
  'probe.js': `function(){${withoutExports('extras/probe.js')}return probe.call(this)}`,
};

for (const [name, text] of Object.entries(built)) {
  const file = `${page}built/${name}`;
  if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
  if (process.argv.includes('--check')) throw new Error(`${file} is stale. Run: node .ci/build-page.js`);
  writeFileSync(file, text);
}
