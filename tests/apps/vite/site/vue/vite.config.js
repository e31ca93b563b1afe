import vue from '@vitejs/plugin-vue';
import { backend } from './backend.js';

export default { plugins: [vue(), backend], cacheDir: 'node_modules/.vite' };
