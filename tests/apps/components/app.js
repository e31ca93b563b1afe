// A back office on the Vite dev server. Each page has its own component library and its own kind of API.

import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../support/process.js';
import { PASSWORD } from '../harness/serve.js';
import { seed } from './seed.js';

const BUNDLING_MS = 240_000;

export const title = 'React 18 component libraries, tRPC 11';

export const packages = {
  npm: [
    '@emotion/react@11.14.0',
    '@emotion/styled@11.14.1',
    '@material/web@2.5.0',
    '@mui/material@6.5.0',
    '@radix-ui/themes@3.3.0',
    '@shoelace-style/shoelace@2.20.1',
    '@trpc/client@11.25.2',
    '@trpc/server@11.25.2',
    '@vitejs/plugin-react@4.7.0',
    'ag-grid-community@33.3.2',
    'ag-grid-react@33.3.2',
    'antd@5.29.3',
    'express@5.1.0',
    'json-rpc-2.0@1.8.1',
    'multer@2.5.0',
    'react@18.3.1',
    'react-dom@18.3.1',
    'vite@6.4.6',
    'zod@4.6.7',
  ],
};

export async function start(site) {
  const inData = (path) => join(site.data, path);
  symlinkSync(join(site.installed, 'node_modules'), inData('node_modules'));
  mkdirSync(inData('storage/certificates'), { recursive: true });
  writeFileSync(inData('storage/db.json'), JSON.stringify(seed));
  const vite = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', String(site.port), '--strictPort'];
  site.spawn(process.execPath, vite, { env: { STAFF_PASSWORD: PASSWORD } });
  // Vite answers at once, but holds every script back until it has bundled the libraries.
  await until(() => existsSync(inData('.vite/deps/_metadata.json')), 'Vite to bundle the libraries', BUNDLING_MS);
  return { database: inData('storage/db.json'), certificates: inData('storage/certificates') };
}
