// Debian's Kanboard under PHP's own server, with SQLite.

import { cpSync, existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '../harness/serve.js';

const VERSION = '1.2.51+ds-2';

export const title = 'Kanboard 1.2';

export const packages = {
  apt: [
    'composer',
    'fonts-font-awesome',
    'libjs-jquery-ui',
    'php-christianriesen-otp',
    'php-cli',
    'php-eluceo-ical',
    'php-gd',
    'php-gregwar-captcha',
    'php-matthiasmullie-minify',
    'php-mbstring',
    'php-parsedown',
    'php-pimple',
    'php-sqlite3',
    'php-swiftmailer',
    'php-symfony-event-dispatcher',
    'php-xml',
  ],
};

/** Debian 12 has the libraries, but Kanboard itself is in unstable. Apt gets lists of its own, so the machine's stay as they are. */
function unpackFromUnstable(site, folder) {
  const cwd = join(site.installed, 'unstable');
  mkdirSync(join(cwd, 'lists/partial'), { recursive: true });
  const [mirror] = site.run('apt-get', ['indextargets', '--format', '$(REPO_URI)', 'Label: Debian']).split('\n');
  writeFileSync(join(cwd, 'sources.list'), `deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror} sid main\n`);
  const settings = [`Dir::Etc::SourceList=${cwd}/sources.list`, 'Dir::Etc::SourceParts=-', `Dir::State::Lists=${cwd}/lists`, `Dir::Cache=${cwd}`];
  const apt = (...args) => site.run('apt-get', ['-qq', ...settings.flatMap((setting) => ['-o', setting]), ...args], { cwd });
  apt('update');
  apt('download', `kanboard=${VERSION}`);
  site.run('dpkg', ['-x', `kanboard_${VERSION}_all.deb`, 'unpacked'], { cwd });
  renameSync(join(cwd, 'unpacked/usr/share/kanboard'), folder);
}

export function start(site) {
  const [unpacked, storage] = [join(site.installed, VERSION), join(site.data, 'storage')];
  if (!existsSync(unpacked)) unpackFromUnstable(site, unpacked);
  // Without Debian's link to a file in /etc, Kanboard takes its settings from the environment.
  cpSync(unpacked, join(site.data, 'kanboard'), { recursive: true, verbatimSymlinks: true, filter: (path) => path !== join(unpacked, 'config.php') });
  // Debian replaces bundled files with relative links to these folders.
  for (const name of ['fonts-font-awesome', 'javascript']) symlinkSync(`/usr/share/${name}`, join(site.data, name));
  mkdirSync(storage);
  const env = { DATA_DIR: storage, PHP_CLI_SERVER_WORKERS: '4', PASSWORD };
  site.run('php', ['seed.php'], { env });
  site.spawn('php', ['-d', 'opcache.enable_cli=1', '-S', `127.0.0.1:${site.port}`, '-t', 'kanboard'], { env });
  return { database: join(storage, 'db.sqlite'), attachments: join(storage, 'files') };
}
