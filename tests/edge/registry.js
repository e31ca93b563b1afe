// A loopback npm registry that has only these tarballs.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { json, startSite } from '../support/index.js';

/** The result's `env` sends npm there. */
export async function startRegistry(tarballs) {
  const site = await startSite();
  for (const tarball of tarballs) {
    const manifest = JSON.parse(execFileSync('tar', ['-xzOf', tarball, 'package/package.json']));
    const { name, version } = manifest;
    const path = `/-/${basename(tarball)}`;
    const versions = { [version]: { ...manifest, dist: { tarball: site.url(path) } } };
    site.routes[`/${name.replace('/', '%2f')}`] = json({ name, 'dist-tags': { latest: version }, versions });
    site.routes[path] = () => ({ body: readFileSync(tarball) });
  }
  return {
    env: { npm_config_registry: site.url(), npm_config_audit: 'false', npm_config_fund: 'false', npm_config_update_notifier: 'false' },
    close: site.close,
  };
}
