// Trac on SQLite under its own server. It has no log-in form, so the visitor is given the permissions.

import { join } from 'node:path';
import { sqlite } from '../harness/serve.js';

export const title = 'Trac 1.6';
export const packages = { pip: ['Trac==1.6', 'Jinja2==3.1.6', 'setuptools==80.9.0'] };

export function start(site) {
  const program = (name) => join(site.installed, 'python/bin', name);
  site.run(program('python'), ['seed.py']);
  site.spawn(program('tracd'), ['--single-env', '--hostname=127.0.0.1', `--port=${site.port}`, join(site.data, 'project')]);
  const sql = (query) => sqlite(join(site.data, 'project/db/trac.db'), query);
  return { sql, has: (rows) => sql(`SELECT 1 FROM ${rows}`).length > 0 };
}
