// A tool library on Next.js, as a production build. Every write is a server action, and each page reports in its own way.

import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '../harness/serve.js';

export const title = 'Next.js 16, server actions';

export const packages = { npm: ['next@16.5.3', 'react@19.3.1', 'react-dom@19.3.1', 'zod@4.6.7'] };

const tool = (name, at) => ({ id: at + 1, name, shelf: `A${at + 1}`, version: 1, borrower: null });

const seed = {
  users: ['keeper', 'member', 'newcomer', 'forgetful'],
  sessions: [],
  tools: ['Hand plane', 'Tile cutter', 'Ladder', 'Jigsaw', 'Rusty spade', 'Wheelbarrow'].map(tool),
  notes: ['The side door sticks'],
  rules: { notice: 'Rendez les outils propres' },
};

export function start(site) {
  const inData = (path) => join(site.data, path);
  symlinkSync(join(site.installed, 'node_modules'), inData('node_modules'));
  for (const folder of ['manuals', 'slips']) mkdirSync(inData(`storage/${folder}`), { recursive: true });
  writeFileSync(inData('storage/db.json'), JSON.stringify(seed));
  const next = 'node_modules/next/dist/bin/next';
  const env = { NEXT_TELEMETRY_DISABLED: '1', STORAGE: inData('storage'), MEMBER_PASSWORD: PASSWORD };
  // Turbopack does not follow a link to packages outside the project.
  site.run(process.execPath, [next, 'build', '--webpack'], { env });
  site.spawn(process.execPath, [next, 'start', '--hostname', '127.0.0.1', '--port', String(site.port)], { env });
  return { storage: inData('storage') };
}
