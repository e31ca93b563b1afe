// An allotment society written with React Router's framework mode, built for production. It uses forms, fetchers and optimistic views.

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

const VERSION = '7.18.7';

export const title = 'React Router 7.18';

export const packages = {
  // `node:sqlite` needs a newer Node than the harness does.
  conda: ['nodejs=24.16.0'],
  npm: [
    ...['react-router', '@react-router/dev', '@react-router/node', '@react-router/serve'].map((name) => `${name}@${VERSION}`),
    'isbot@5.2.5', 'react@19.3.1', 'react-dom@19.3.1', 'vite@7.3.8',
  ],
};

export function start(site) {
  const node = join(site.installed, 'conda/bin/node');
  const env = { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: String(site.port), PASSWORD };
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  site.run(node, ['node_modules/.bin/react-router', 'build'], { env });
  site.spawn(node, ['node_modules/.bin/react-router-serve', 'build/server/index.js'], { env });
  return { sql: (query, ...values) => sqlite(join(site.data, 'allotments.sqlite3'), query, ...values) };
}
