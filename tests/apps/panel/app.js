// A bicycle workshop's stock book written with Panel, behind Panel's own log-in page.

import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

const USERS = ['mechanic', 'fitter', 'painter', 'driver', 'apprentice'];

export const title = 'Panel 1.9';

// With linkify-it-py 3, Panel's Markdown fails and the page loses its template.
export const packages = { pip: ['panel==1.9.6', 'bokeh==3.9.2', 'pandas==2.3.3', 'linkify-it-py==2.0.3'] };

export function start(site) {
  const program = (name) => join(site.installed, 'python/bin', name);
  site.run(program('python'), ['store.py']);
  writeFileSync(join(site.data, 'users.json'), JSON.stringify(Object.fromEntries(USERS.map((name) => [name, PASSWORD]))));
  const address = ['--address', '127.0.0.1', '--port', String(site.port), '--allow-websocket-origin', `127.0.0.1:${site.port}`];
  const logIn = ['--basic-auth', 'users.json', '--cookie-secret', randomUUID()];
  // The log-in page would otherwise take its logo from another host.
  const env = { PANEL_CDN_ROOT: site.url('/cdn/') };
  site.spawn(program('panel'), ['serve', 'workshop.py', ...address, ...logIn], { env });
  const sql = (query, ...values) => sqlite(join(site.data, 'workshop.sqlite3'), query, ...values);
  return { sql, has: (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0 };
}
