// @ts-nocheck
// Pages that other people wrote, installed from their packages into a cache outside the repository.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './binary.js';

/**
 * Returns the folder of a set of pages, installing it first if need be. Serve it with `folder()`.
 *
 * - `todomvc`: the vanilla JavaScript TodoMVC; open `index.html`
 * - `admin-lte`: the AdminLTE templates; `index.html` is the dashboard, the rest are under `pages/`
 * - `miniwob`: MiniWoB++; the tasks are under `miniwob/`
 * - `python-doc`: the Python documentation, such as `library/stdtypes.html`
 */
export function outside(name) {
  const options = { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] };
  return execFileSync(join(root, 'dev'), ['pages', name], options).trim();
}
