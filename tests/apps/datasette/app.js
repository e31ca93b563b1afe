// A seed library in Datasette, with plugins for a log-in, SQL writes, schema changes and uploads.

import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

export const title = 'Datasette 0.65';

export const packages = {
  pip: [
    'datasette==0.65.7',
    'datasette-auth-passwords==1.1.1',
    'datasette-edit-schema==0.7.1',
    'datasette-upload-csvs==0.9.1',
    'datasette-write==0.4',
    'sqlite-utils==3.38',
    'starlette==0.47.3',
    // With a later one, Datasette's CSRF check fails on every upload.
    'python-multipart==0.0.20',
  ],
};

export function start(site) {
  const program = (name) => join(site.installed, 'python/bin', name);
  site.run(program('python'), ['seed.py']);
  const PASSWORD_HASH = site.run(program('datasette'), ['hash-password', '--no-confirm'], { input: PASSWORD }).trim();
  const flags = ['--metadata', 'metadata.json', '--plugins-dir', 'plugins', '--host', '127.0.0.1', '--port', String(site.port)];
  site.spawn(program('datasette'), ['serve', 'library.db', ...flags], { env: { PASSWORD_HASH } });
  const sql = (query) => sqlite(join(site.data, 'library.db'), query);
  return { sql, has: (rows) => sql(`SELECT 1 FROM ${rows}`).length > 0 };
}
