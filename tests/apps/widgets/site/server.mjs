// Serves each file of pages/ as a page, bundled when it is first asked for, and stores what is posted.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';

const [port, bundles] = process.argv.slice(2);

function bundle(page) {
  const source = `pages/${page}.jsx`;
  const outdir = join(bundles, createHash('sha256').update(readFileSync(source)).update(readFileSync('form.jsx')).digest('hex'));
  if (!existsSync(outdir)) {
    const loader = { '.ttf': 'dataurl', '.svg': 'dataurl', '.png': 'dataurl', '.woff2': 'empty' };
    buildSync({ entryPoints: { page: source }, outdir, loader, bundle: true, minify: true, jsx: 'automatic', logLevel: 'error' });
  }
  return outdir;
}

createServer(async (request, response) => {
  const [, page, file] = request.url.split('/');
  if (request.method === 'POST') {
    writeFileSync('saving.json', await text(request));
    renameSync('saving.json', 'saved.json');
    return response.writeHead(200, { 'content-type': 'application/json' }).end('{"ok":true}');
  }
  if (!existsSync(`pages/${page}.jsx`)) return response.writeHead(204).end();
  const path = join(bundle(page), file ?? '');
  response.writeHead(200, { 'content-type': `text/${file ? { css: 'css', js: 'javascript' }[file.split('.')[1]] : 'html'}; charset=utf-8` });
  if (file) return response.end(existsSync(path) ? readFileSync(path) : '');
  response.end(`<!doctype html><title>${page}</title><link rel=stylesheet href=/${page}/page.css><main id=form></main><script src=/${page}/page.js></script>`);
}).listen(Number(port), '127.0.0.1');
