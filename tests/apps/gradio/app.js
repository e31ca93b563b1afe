// An animal shelter's register written with Gradio, whose POSTs mostly queue a job that reports by server-sent events.

import { join } from 'node:path';
import { PASSWORD, sqlite } from '../harness/serve.js';

export const title = 'Gradio 6.34';
export const packages = { pip: ['gradio==6.34.0'] };

const OFFLINE = { GRADIO_ANALYTICS_ENABLED: 'False', HF_HUB_OFFLINE: '1', HF_HUB_DISABLE_TELEMETRY: '1' };

export function start(site) {
  const python = join(site.installed, 'python/bin/python');
  const env = { ...OFFLINE, GRADIO_SERVER_PORT: String(site.port), GRADIO_TEMP_DIR: join(site.data, 'tmp'), PASSWORD };
  site.run(python, ['store.py']);
  site.spawn(python, ['main.py'], { env });
  return { sql: (query, ...values) => sqlite(join(site.data, 'shelter.sqlite3'), query, ...values) };
}
