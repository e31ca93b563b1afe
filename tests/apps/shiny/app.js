// A laboratory's sample register written with Shiny, whose inputs and outputs all cross one WebSocket.

import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

export const title = 'Shiny for Python 1.8';

export const packages = { pip: ['shiny==1.8.0', 'pandas==2.3.3'] };

export function start(site) {
  const python = join(site.installed, 'python/bin/python');
  site.run(python, ['store.py']);
  site.spawn(python, ['-m', 'shiny', 'run', '--host', '127.0.0.1', '--port', String(site.port), '--no-dev-mode', 'main.py'], { env: { PASSWORD } });
  return { sql: (query, ...values) => sqlite(join(site.data, 'lab.sqlite3'), query, ...values) };
}
