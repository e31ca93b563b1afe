import { svelte } from '@sveltejs/vite-plugin-svelte';
import { backend } from './backend.js';

export default { plugins: [svelte(), backend], cacheDir: 'node_modules/.vite' };
