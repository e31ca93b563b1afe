// Debian's Roundcube under PHP's own server, with SQLite and a Dovecot on a loopback port. No mail is sent.

import { chownSync, cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { until } from '../../support/process.js';
import { freePort, PASSWORD, sqlite } from '../harness/serve.js';

const DOVECOT = '1:2.3.19.1+dfsg1-2.1+deb12u7';

export const title = 'Roundcube 1.6';

export const packages = {
  apt: [
    'php-cli', 'php-intl', 'php-mbstring', 'php-sqlite3', 'php-xml', 'php-pear', 'php-auth-sasl', 'php-mail-mime', 'php-net-smtp',
    'php-masterminds-html5', 'php-guzzlehttp-guzzle', 'libjs-bootstrap4', 'libjs-jquery', 'libjs-jquery-ui', 'libjs-jstimezonedetect',
    'liblua5.4-0', 'libsodium23', 'libtirpc3', 'libunwind8', 'libwrap0',
  ],
  debs: ['roundcube-core=1.6.5+dfsg-1+deb12u14', `dovecot-core=${DOVECOT}`, `dovecot-imapd=${DOVECOT}`],
};

function copyRoundcube(site) {
  const [debs, root] = [join(site.installed, 'debs'), join(site.data, 'roundcube')];
  cpSync(join(debs, 'usr/share/roundcube'), root, { recursive: true, verbatimSymlinks: true });
  // Debian replaces bundled libraries with relative links to this folder, and keeps the rest under /etc and /var.
  symlinkSync('/usr/share/javascript', join(site.data, 'javascript'));
  cpSync(join(debs, 'etc/roundcube'), join(root, 'config'), { recursive: true });
  cpSync(join(site.data, 'settings.php'), join(root, 'config/config.inc.php'));
  const paths = join(root, 'program/include/iniset.php');
  writeFileSync(paths, readFileSync(paths, 'utf8').replace('/var/lib/roundcube/', `${root}/`));
  mkdirSync(join(root, 'temp'));
}

/** Resolves to the port. */
async function startDovecot(site, mail) {
  const [programs, settings, port] = [join(site.data, 'dovecot'), join(site.data, 'dovecot.conf'), await freePort()];
  // Dovecot will not handle mail as root, and the other user may be unable to read the cache.
  const user = process.getuid() === 0 ? 'nobody' : userInfo().username;
  const id = (flag) => site.run('id', [flag, user]).trim();
  cpSync(join(site.installed, 'debs/usr/lib/dovecot'), programs, { recursive: true, verbatimSymlinks: true });
  // The log-in process loads a module from a folder that is compiled in. It starts in `base_dir`, and the path must keep its length.
  const [library, modules] = [join(programs, 'libdovecot.so.0'), '/usr/lib/dovecot/modules'];
  writeFileSync(library, readFileSync(library, 'latin1').replaceAll(modules, '../dovecot/modules'.padEnd(modules.length, '/')), 'latin1');
  mkdirSync(mail);
  chownSync(mail, Number(id('-u')), Number(id('-g')));
  const values = { DATA: site.data, USER: user, GROUP: id('-gn'), PORT: port, PASSWORD };
  writeFileSync(settings, readFileSync(settings, 'utf8').replace(/@(\w+)@/g, (_, name) => values[name]));
  // Left to itself, the server would look for doveconf in /usr/bin.
  const server = [join(site.installed, 'debs/usr/sbin/dovecot'), '-F', '-c', settings];
  const reader = ['-f', 'service=master', '-c', settings, '-m', 'master', '-p', '-e'];
  site.spawn(join(site.installed, 'debs/usr/bin/doveconf'), [...reader, ...server], { env: { LD_LIBRARY_PATH: `${programs}:${programs}/modules/old-stats` } });
  await until(() => site.log().includes('starting up'), 'Dovecot to start').catch(() => {
    throw new Error(`Dovecot did not start:\n${site.log()}`);
  });
  return port;
}

export async function start(site) {
  const [database, mail] = [join(site.data, 'roundcube.sqlite3'), join(site.data, 'mail')];
  copyRoundcube(site);
  const env = { DATABASE: database, IMAP_PORT: String(await startDovecot(site, mail)), PHP_CLI_SERVER_WORKERS: '4' };
  site.spawn('php', ['-d', 'opcache.enable_cli=1', '-S', `127.0.0.1:${site.port}`, '-t', 'roundcube'], { env });
  return { mail, sql: (query, ...values) => sqlite(database, query, ...values) };
}
