import react from '@vitejs/plugin-react';
import { backend } from './backend.js';

export default { plugins: [react(), backend], cacheDir: 'node_modules/.vite' };
