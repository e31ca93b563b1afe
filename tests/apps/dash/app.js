// A stockroom written with Dash, whose reads, writes and polling are all POSTs to one URL.

import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

export const title = 'Dash 4.5';
export const packages = {
  pip: ['dash[async,diskcache]==4.5.2', 'dash-ag-grid==35.3.0', 'dash-bootstrap-components==2.0.4'],
  npm: ['bootstrap@5.3.9'],
};

export function start(site) {
  const python = join(site.installed, 'python/bin/python');
  cpSync(join(site.installed, 'node_modules/bootstrap/dist/css/bootstrap.min.css'), join(site.data, 'assets/bootstrap.min.css'));
  site.run(python, ['store.py']);
  site.spawn(python, ['main.py'], { env: { PORT: String(site.port), PASSWORD } });
  return { sql: (query, ...values) => sqlite(join(site.data, 'stock.sqlite3'), query, ...values) };
}
