// Debian's WordPress under PHP's own server, with a MariaDB that listens only on a socket in the data folder.

import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { until } from '../../support/process.js';
import { PASSWORD } from '../harness/serve.js';

const VERSION = '6.1.17+dfsg1-0+deb12u1';

export const title = 'WordPress 6.1';
export const packages = {
  apt: ['php-cli', 'php-mysql', 'php-mbstring', 'php-xml', 'php-gd', 'php-getid3', 'mariadb-server-core', 'mariadb-client-core', 'libjs-underscore', 'libjs-cropper', 'libjs-lodash'],
  debs: ['wordpress', 'wordpress-l10n', 'wordpress-theme-twentytwentythree'].map((name) => `${name}=${VERSION}`),
};

function copyWordPress(site) {
  cpSync(join(site.installed, 'debs/usr/share/wordpress'), join(site.data, 'wordpress'), { recursive: true, force: false, verbatimSymlinks: true });
  // Debian replaces bundled libraries with relative links to these folders.
  for (const name of ['php', 'javascript']) symlinkSync(`/usr/share/${name}`, join(site.data, name));
}

/** Resolves to a function that runs a query, and returns its rows as lists of strings. */
async function startDatabase(site, socket) {
  const server = ['--no-defaults', `--datadir=${join(site.data, 'database')}`, `--user=${userInfo().username}`];
  site.run('mariadb-install-db', [...server, '--skip-test-db', '--auth-root-authentication-method=normal']);
  site.spawn('/usr/sbin/mariadbd', [...server, `--socket=${socket}`, '--skip-networking']);
  await until(() => existsSync(socket), 'MariaDB to listen');
  const client = (...args) => site.run('mariadb', ['--no-defaults', `--socket=${socket}`, '--user=root', '--default-character-set=utf8mb4', '--batch', '--skip-column-names', ...args]);
  client('--execute', 'CREATE DATABASE wordpress');
  return (query) => client('wordpress', '--execute', query).split('\n').slice(0, -1).map((row) => row.split('\t'));
}

export async function start(site) {
  const socket = join(site.data, 'mariadb.sock');
  copyWordPress(site);
  const sql = await startDatabase(site, socket);
  const env = { SITE_URL: site.url(''), DATABASE_SOCKET: socket, PHP_CLI_SERVER_WORKERS: '4', PASSWORD };
  const php = (file) => site.run('php', [file], { env });
  php('seed.php');
  site.spawn('php', ['-d', 'opcache.enable_cli=1', '-S', `127.0.0.1:${site.port}`, '-t', 'wordpress'], { env });
  return { php, sql, has: (rows) => sql(`SELECT 1 FROM ${rows}`).length > 0 };
}
