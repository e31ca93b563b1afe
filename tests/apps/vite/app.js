// One small shop with twelve planted bugs, written three times over, and served by Vite in development and built.

import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';

export const title = 'Vite 8.4';

export const packages = {
  conda: ['nodejs=24.16.0'],
  npm: [
    'vite@8.4.6', '@vitejs/plugin-react@6.4.0', '@vitejs/plugin-vue@6.1.2', '@sveltejs/vite-plugin-svelte@7.4.0',
    'react@19.3.1', 'react-dom@19.3.1', 'vue@3.5.48', 'svelte@5.63.1',
  ],
};

const FRAMEWORKS = [['React 19', 'react', 'jsx'], ['Vue 3', 'vue', 'vue'], ['Svelte 5', 'svelte', 'svelte']];

export const variants = FRAMEWORKS.flatMap(([name, folder, ending]) =>
  [false, true].map((isBuilt) => ({ name: `${name}, ${isBuilt ? 'built' : 'in development'}`, folder, ending, isBuilt })),
);

export function start(site, { folder, isBuilt } = variants[0]) {
  const cwd = join(site.data, folder);
  const [node, vite] = [join(site.installed, 'conda/bin/node'), join(site.installed, 'node_modules/.bin/vite')];
  symlinkSync(join(site.installed, 'node_modules'), join(site.data, 'node_modules'));
  cpSync(join(site.data, 'common'), cwd, { recursive: true });
  if (isBuilt) site.run(node, [vite, 'build', '--sourcemap'], { cwd });
  site.spawn(node, [vite, isBuilt ? 'preview' : 'dev', '--host', '127.0.0.1', '--port', String(site.port), '--strictPort'], { cwd });
  return { sources: join(cwd, 'src') };
}
