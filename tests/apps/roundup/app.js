// Roundup's classic tracker on SQLite, whose mail goes to a file.

import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

export const title = 'Roundup 2.6';
export const packages = { pip: ['roundup==2.6.0'] };

export function start(site) {
  const program = (name) => join(site.installed, 'python/bin', name);
  const admin = (...args) => site.run(program('roundup-admin'), ['-i', join(site.data, 'tracker'), ...args]);
  const settings = [`tracker_web=${site.url('/')}`, 'mail_domain=example.test', 'mail_host=127.0.0.1', 'mail_debug=mail.log', 'password_pbkdf2_default_rounds=10000'];
  admin('install', 'classic', 'sqlite', settings.join(','));
  admin('initialise', PASSWORD);
  site.run(program('python'), ['seed.py'], { env: { PASSWORD } });
  site.spawn(program('python'), ['server.py', String(site.port)]);
  const database = (name) => (query) => sqlite(join(site.data, 'tracker/db', name), query);
  const sql = database('db');
  return { admin, sql, sessions: database('db-session'), has: (rows) => sql(`SELECT 1 FROM ${rows}`).length > 0 };
}
