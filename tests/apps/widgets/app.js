// One form for each widget library. Its Save button posts what the library's own state holds.

import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

export const title = 'Widget libraries';

export const packages = {
  npm: [
    '@codemirror/lang-python@6.2.1',
    '@dnd-kit/core@6.3.1',
    '@dnd-kit/sortable@10.0.0',
    '@emotion/react@11.14.0',
    '@emotion/styled@11.14.1',
    '@hello-pangea/dnd@18.0.1',
    '@mantine/core@7.17.8',
    '@mantine/dates@7.17.8',
    '@mantine/hooks@7.17.8',
    '@material/web@2.5.0',
    '@mui/material@6.5.0',
    '@mui/x-data-grid@7.29.13',
    '@mui/x-date-pickers@7.29.4',
    '@shoelace-style/shoelace@2.20.1',
    '@shopify/draggable@1.2.1',
    '@tiptap/core@3.35.3',
    '@tiptap/pm@3.35.3',
    '@tiptap/starter-kit@3.35.3',
    'ag-grid-community@33.3.2',
    'antd@5.29.3',
    'codemirror@6.0.2',
    'codemirror5@npm:codemirror@5.65.21',
    'dayjs@1.11.23',
    'esbuild@0.28.2',
    'imask@7.6.1',
    'monaco-editor@0.52.2',
    'primereact@10.9.7',
    'quill@2.0.3',
    'radix-ui@1.9.1',
    'react@18.3.1',
    'react-dom@18.3.1',
    'react-dropzone@19.3.0',
    'sortablejs@1.15.7',
  ],
};

export function start(site) {
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  site.spawn(process.execPath, ['server.mjs', String(site.port), join(site.installed, 'bundles')]);
  const record = join(site.data, 'saved.json');
  return {
    /** What the last Save stored, if there has been one since `forget`. */
    saved: () => (existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')) : undefined),
    forget: () => rmSync(record, { force: true }),
  };
}
