// The Oscar shop at /, its dashboard at /dashboard/ and Django's admin at /admin/, on one SQLite file.

import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

export const title = 'Django 5.2 admin, Oscar 4.2';
export const packages = { pip: ['Django==5.2.20', 'django-oscar==4.2.1', 'django-treebeard==5.3.1', 'sorl-thumbnail==12.11.0'] };

export function start(site) {
  const python = join(site.installed, 'python/bin/python');
  const env = { DJANGO_SETTINGS_MODULE: 'settings', PYTHONPATH: site.data, PASSWORD };
  site.run(python, ['-m', 'django', 'migrate'], { env });
  const runModule = (name) => site.run(python, ['-m', 'django', 'shell', '--command', `import ${name}`], { env });
  runModule('seed');
  site.spawn(python, ['-m', 'django', 'runserver', '--noreload', '--insecure', `127.0.0.1:${site.port}`], { env });
  const sql = (query, ...values) => sqlite(join(site.data, 'shop.sqlite3'), query, ...values);
  return { runModule, sql, has: (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0 };
}
