// Installs an application's packages once, into a folder of the developer's cache.

import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CACHE = process.env.TABWARDEN_APPS;
if (!CACHE) throw new Error('Run this through ./dev apps, which names the folder for the applications.');

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, stdio: ['ignore', 2, 2] });
const asRoot = (cwd, ...words) => run(cwd, ...(process.getuid() === 0 ? words : ['sudo', ...words]));
const apt = (cwd, ...args) => asRoot(cwd, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=900', ...args);

/** In the order in which they run. */
const INSTALLERS = {
  apt(folder, packages) {
    apt(folder, 'update');
    apt(folder, 'install', '-y', '--no-install-recommends', ...packages);
  },
  // Unpacked and not installed, so that no package sets up a service on the machine.
  debs(folder, packages) {
    apt(folder, 'update');
    run(folder, 'apt-get', '-qq', 'download', ...packages);
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.deb'))) {
      run(folder, 'dpkg', '-x', file, 'debs');
      rmSync(join(folder, file));
    }
  },
  conda(folder, packages) {
    run(folder, 'micromamba', 'create', '-q', '-y', '-p', join(folder, 'conda'), '--override-channels', '-c', 'conda-forge', ...packages);
  },
  pip(folder, packages) {
    run(folder, 'python3', '-m', 'venv', 'python');
    run(folder, 'python/bin/pip', 'install', '-q', '--disable-pip-version-check', ...packages);
  },
  npm(folder, packages) {
    writeFileSync(join(folder, 'package.json'), '{"private":true}');
    run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--no-update-notifier', '--save-exact', ...packages);
  },
};

/** Resolves to the folder that holds `app.packages`, under `debs`, `conda`, `python` and `node_modules`. */
export async function install({ name, packages }) {
  const folder = join(CACHE, name);
  const [stamp, wanted] = [join(folder, 'installed'), JSON.stringify(packages)];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [kind, installer] of Object.entries(INSTALLERS)) if (packages[kind]) installer(folder, packages[kind]);
  writeFileSync(stamp, wanted);
  return folder;
}
