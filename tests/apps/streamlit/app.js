// An expense book written with Streamlit, which sends every write as a binary WebSocket message.

import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

export const title = 'Streamlit 1.69';
export const packages = { pip: ['streamlit==1.69.0'] };

export function start(site) {
  const python = join(site.installed, 'python/bin/python');
  site.run(python, ['store.py']);
  site.spawn(python, ['-m', 'streamlit', 'run', 'main.py', '--server.port', String(site.port)], { env: { PASSWORD } });
  return { sql: (query, ...values) => sqlite(join(site.data, 'expenses.sqlite3'), query, ...values) };
}
