// @ts-nocheck
// The npm and Python packages, generated from the binary under test.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { binary, root } from '../support/binary.js';

export function generatePackages() {
  execFileSync(process.execPath, [join(root, 'host/generate.js'), binary], { stdio: 'inherit' });
}

/** The program that a variable names. `./dev test` installs it and sets the variable. */
export function programIn(variable) {
  if (!process.env[variable]) throw new Error(`${variable} is not set. Run this file with ./dev test.`);
  return process.env[variable];
}
