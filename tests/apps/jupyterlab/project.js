// One case's own folder and workspace, so that no case finds another's files or tabs.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PASSWORD } from '../harness/serve.js';

/** A cell is its source, or an object of a cell's members. */
export function notebook(...cells) {
  const blank = { cell_type: 'code', metadata: {}, outputs: [], execution_count: null };
  const cell = (given, at) => ({ id: `cell-${at}`, ...blank, ...(typeof given === 'string' ? { source: given } : given) });
  const kernelspec = { name: 'python3', display_name: 'Python 3 (ipykernel)', language: 'python' };
  return JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: { kernelspec }, cells: cells.map(cell) });
}

export function projectOf(site, folder) {
  const path = (name) => join(site.root, folder, name);
  return {
    url: (name = '') => `/lab/workspaces/${folder}/tree/${folder}/${name}`,
    has: (name) => existsSync(path(name)),
    text: (name) => (existsSync(path(name)) ? readFileSync(path(name), 'utf8') : ''),
    remove: (name = '') => rmSync(path(name), { recursive: true }),
    /** Takes contents by file name. */
    add(files) {
      for (const [name, content] of Object.entries(files)) {
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), content);
      }
    },
  };
}

const cookiesOf = (response) => response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);

/** Logs in by the form. With an API token, the server would hand it to the page, which could then never lose its log-in. */
async function apiHeaders(site) {
  const [xsrfCookie] = cookiesOf(await fetch(site.url('/login')));
  const headers = { Cookie: xsrfCookie, 'X-XSRFToken': xsrfCookie.split('=')[1] };
  const body = new URLSearchParams({ password: PASSWORD });
  const answer = await fetch(site.url('/login'), { method: 'POST', headers, body, redirect: 'manual' });
  return { ...headers, Cookie: [xsrfCookie, ...cookiesOf(answer)].join('; ') };
}

export async function endKernels(site) {
  const headers = await apiHeaders(site);
  const sessions = await (await fetch(site.url('/api/sessions'), { headers })).json();
  for (const { id } of sessions) await fetch(site.url(`/api/sessions/${id}`), { method: 'DELETE', headers });
}

export function setLocale(site, locale) {
  const folder = join(site.userSettings, '@jupyterlab/translation-extension');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'plugin.jupyterlab-settings'), JSON.stringify({ locale }));
}
