// The Node-RED editor, with accounts that may write and one that may only read.

import { join } from 'node:path';
import { PASSWORD } from '../harness/serve.js';

export const title = 'Node-RED 4.1';

export const packages = { npm: ['node-red@4.1.18'] };

export function start(site) {
  const editor = join(site.installed, 'node_modules/node-red/red.js');
  const flags = ['--no-telemetry', '--port', String(site.port), '--userDir', site.data, '--settings', join(site.data, 'settings.cjs')];
  const env = { EDITOR_PASSWORD: PASSWORD, NODE_PATH: join(site.installed, 'node_modules') };
  site.spawn(process.execPath, [editor, ...flags], { env });
}
