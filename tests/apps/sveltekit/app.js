// A reading club written with SvelteKit's form actions, built for production. Some forms are enhanced and some are plain.

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

export const title = 'SvelteKit 3.5';

export const packages = {
  // SvelteKit and `node:sqlite` need a newer Node than the harness does.
  conda: ['nodejs=24.16.0'],
  npm: ['@sveltejs/adapter-node@6.0.6', '@sveltejs/kit@3.5.3', '@sveltejs/vite-plugin-svelte@7.4.0', 'svelte@5.63.0', 'vite@8.4.6'],
};

export function start(site) {
  const node = join(site.installed, 'conda/bin/node');
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  site.run(node, ['node_modules/vite/bin/vite.js', 'build']);
  site.spawn(node, ['build/index.js'], { env: { HOST: '127.0.0.1', PORT: String(site.port), ORIGIN: site.url(''), PASSWORD } });
  return { sql: (query, ...values) => sqlite(join(site.data, 'club.sqlite3'), query, ...values) };
}
