// Debian's phpMyAdmin under PHP's own server, with a MariaDB that listens only on a socket in the data folder.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { until } from '../../support/process.js';
import { PASSWORD } from '../harness/serve.js';

export const title = 'phpMyAdmin 5.2';
export const packages = {
  apt: [
    'php-cli', 'php-mysql', 'php-mbstring', 'php-xml', 'mariadb-server-core', 'mariadb-client-core',
    'libjs-codemirror', 'libjs-jquery', 'libjs-jquery-mousewheel', 'libjs-jquery-tablesorter', 'libjs-jquery-timepicker', 'libjs-jquery-ui',
    'php-composer-ca-bundle', 'php-google-recaptcha', 'php-mariadb-mysql-kbs', 'php-nikic-fast-route', 'php-phpmyadmin-motranslator',
    'php-phpmyadmin-shapefile', 'php-phpmyadmin-sql-parser', 'php-slim-psr7', 'php-symfony-config', 'php-symfony-dependency-injection',
    'php-symfony-expression-language', 'php-symfony-polyfill-php80', 'php-twig', 'php-twig-i18n-extension', 'php-webmozart-assert',
  ],
  debs: ['phpmyadmin=4:5.2.1+dfsg-1+deb12u1'],
};

function copyPhpMyAdmin(site) {
  cpSync(join(site.installed, 'debs/usr/share/phpmyadmin'), join(site.data, 'phpmyadmin'), { recursive: true, verbatimSymlinks: true });
  // Debian replaces bundled libraries with relative links to this folder, and looks for the settings under /etc.
  symlinkSync('/usr/share/javascript', join(site.data, 'javascript'));
  const paths = join(site.data, 'phpmyadmin/libraries/vendor_config.php');
  writeFileSync(paths, readFileSync(paths, 'utf8').replace('/etc/phpmyadmin/config.inc.php', join(site.data, 'settings.php')));
}

/** Resolves to a function that runs statements, and returns what they print. */
async function startDatabase(site, socket) {
  const server = ['--no-defaults', `--datadir=${join(site.data, 'database')}`, `--user=${userInfo().username}`];
  site.run('mariadb-install-db', [...server, '--skip-test-db', '--auth-root-authentication-method=normal']);
  // The statistics by user are the only trace that a log-in leaves in the database.
  site.spawn('/usr/sbin/mariadbd', [...server, `--socket=${socket}`, '--skip-networking', '--userstat']);
  await until(() => existsSync(socket), 'MariaDB to listen');
  return (input) => site.run('mariadb', ['--no-defaults', `--socket=${socket}`, '--user=root', '--batch', '--skip-column-names'], { input });
}

export async function start(site) {
  const [socket, sessions] = [join(site.data, 'mariadb.sock'), join(site.data, 'sessions')];
  copyPhpMyAdmin(site);
  mkdirSync(sessions);
  const run = await startDatabase(site, socket);
  run(`CREATE USER gardener@localhost IDENTIFIED BY '${PASSWORD}'`);
  run(readFileSync(join(site.data, 'seed.sql'), 'utf8'));
  const php = ['-d', 'opcache.enable_cli=1', '-d', `session.save_path=${sessions}`];
  site.spawn('php', [...php, '-S', `127.0.0.1:${site.port}`, '-t', 'phpmyadmin'], { env: { PHP_CLI_SERVER_WORKERS: '4' } });
  const sql = (query) => run(`USE nursery; ${query}`);
  return {
    sql,
    has: (rows) => sql(`SELECT 1 FROM ${rows}`) !== '',
    endSessions: () => readdirSync(sessions).forEach((name) => rmSync(join(sessions, name), { force: true })),
  };
}
