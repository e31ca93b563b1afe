// A Windows of this test file's own, under Wine, with the build under test in it.

import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join } from 'node:path';
import { root, tempDir } from '../support/index.js';
import { built } from './built.js';

export function startWine() {
  const prefix = tempDir();
  // Without these overrides, Wine would offer to download .NET and a web engine, and would add menu entries.
  const env = { WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=', TABWARDEN_CHROME: undefined };
  // Started apart, since Wine's services would keep the first command's output open.
  const quietly = { env: { ...process.env, ...env }, stdio: 'ignore' };
  execFileSync('wineserver', ['--persistent'], quietly);
  execFileSync('wine', ['wineboot', '--init'], quietly);

  /** Where a path on drive C is on this machine. Its folder is made. */
  const file = (path) => {
    const here = join(prefix, 'drive_c', ...path.split('\\').slice(1));
    mkdirSync(dirname(here), { recursive: true });
    return here;
  };
  const compile = (source, path, ...flags) =>
    execFileSync('x86_64-w64-mingw32-gcc', ['-Wall', '-Werror', join(root, 'tests/systems', source), '-o', file(path), ...flags]);

  const exe = String.raw`C:\Program Files\Tabwarden\tabwarden.exe`;
  copyFileSync(built, file(exe));
  compile('bcryptprimitives.c', exe.replace('tabwarden.exe', 'bcryptprimitives.dll'), '-shared');
  return {
    exe,
    home: `C:\\users\\${userInfo().username}`,
    file,
    compile,
    /** For `tabwarden` and `startSession`. */
    options: (more = {}) => ({ program: ['wine', exe], env: { ...env, ...more }, cwd: join(prefix, 'drive_c') }),
    /** Ends what runs in this prefix, and nothing else. */
    close: () => ['--kill', '--wait'].forEach((flag) => spawnSync('wineserver', [flag], quietly)),
  };
}
