import react from '@vitejs/plugin-react';
import { backend } from './server/index.js';

const serveBackend = {
  name: 'backend',
  configureServer(server) {
    server.middlewares.use(backend);
  },
};

export default {
  cacheDir: '.vite',
  plugins: [react(), serveBackend],
  server: { watch: { ignored: ['**/storage/**'] } },
};
