// JupyterLab behind its password page, serving a folder of its own.

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '../harness/serve.js';

export const title = 'JupyterLab 4.7';

export const packages = { pip: ['jupyterlab==4.7.0', 'ipykernel==7.4.0', 'jupyterlab-language-pack-de-DE==4.5.post3'] };

export function start(site) {
  const root = join(site.data, 'root');
  mkdirSync(root);
  const env = { JUPYTER_CONFIG_DIR: site.data, LAB_PASSWORD: PASSWORD };
  site.spawn(join(site.installed, 'python/bin/jupyter-lab'), [`--port=${site.port}`, `--ServerApp.root_dir=${root}`], { env });
  return { root, userSettings: join(site.data, 'lab/user-settings') };
}
