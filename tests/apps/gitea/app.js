// Gitea on SQLite, seeded through its command line and its API.

import { appendFileSync, copyFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { until } from '../../support/process.js';
import { PASSWORD, sqlite } from '../harness/serve.js';
import { seed } from './seed.js';

export const title = 'Gitea 1.25';
export const packages = { apt: ['git'], conda: ['gitea=1.25.5'] };

const NOBODY = { username: 'nobody', uid: 65534, gid: 65534 };

export async function start(site) {
  // Gitea refuses to run as root, and another user may be unable to read the cache.
  const { username, uid, gid } = process.getuid() === 0 ? NOBODY : userInfo();
  const gitea = join(site.data, 'gitea');
  copyFileSync(join(site.installed, 'conda/bin/gitea'), gitea);
  appendFileSync(join(site.data, 'custom/conf/app.ini'), `\n[server]\nHTTP_PORT = ${site.port}\nROOT_URL = ${site.url('/')}\n`);
  site.run('chown', ['-R', `${uid}:${gid}`, site.data]);
  const options = { uid, gid, env: { USER: username, GITEA_WORK_DIR: site.data, PATH: '/usr/bin:/bin' } };

  site.run(gitea, ['migrate'], options);
  const account = ['--username', 'keeper', '--email', 'keeper@example.test', '--password', PASSWORD];
  site.run(gitea, ['admin', 'user', 'create', '--admin', '--must-change-password=false', ...account], options);
  site.spawn(gitea, ['web'], options);
  await until(() => fetch(site.url('/api/healthz')).then((response) => response.ok, () => false), 'Gitea to answer', 240_000);

  /** Calls the API as the administrator, who stands for a colleague at work beside the agent. */
  async function api(method, path, body) {
    const headers = { 'authorization': `Basic ${btoa(`keeper:${PASSWORD}`)}`, 'content-type': 'application/json' };
    const response = await fetch(site.url(`/api/v1${path}`), { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }
  await seed(api);
  const sql = (query, ...values) => sqlite(join(site.data, 'data/gitea.db'), query, ...values);
  return {
    api,
    sql,
    has: (rows, ...values) => sql(`SELECT 1 FROM ${rows}`, ...values).length > 0,
    git: (repository, ...args) => site.run('git', ['-C', `data/gitea-repositories/${repository}.git`, ...args], options),
  };
}
