// TiddlyWiki's own server behind a log-in proxy. The page saves in the background, drafts included.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../support/process.js';
import { freePort, PASSWORD } from '../harness/serve.js';
import { seed } from './seed.js';

export const title = 'TiddlyWiki 5.4';

export const packages = { npm: ['tiddlywiki@5.4.1'] };

export async function start(site) {
  const [tiddlers, sessions] = [join(site.data, 'wiki/tiddlers'), join(site.data, 'sessions')];
  for (const folder of [tiddlers, sessions]) mkdirSync(folder);
  for (const [name, text] of Object.entries(seed)) writeFileSync(join(tiddlers, `${name.replace(/\W/g, '_')}.tid`), `title: ${name}\n\n${text}`);

  const port = await freePort();
  const access = ['authenticated-user-header=x-user', 'readers=(authenticated)', 'writers=grower'];
  const program = join(site.installed, 'node_modules/tiddlywiki/tiddlywiki.js');
  site.spawn(process.execPath, [program, 'wiki', '--listen', 'host=127.0.0.1', `port=${port}`, ...access]);
  // The proxy answers at once, so it would make the site look ready too soon.
  await until(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false), 'TiddlyWiki to listen');
  site.spawn(process.execPath, ['gateway.mjs'], { env: { PORT: String(site.port), WIKI_PORT: String(port), PASSWORD } });
  return { tiddlers, sessions };
}
