import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { linkPreviews } from './link-preview-plugin.mjs';

const page = (name: string): string => path.join(import.meta.dirname, name);

export default defineConfig({
  plugins: [react(), linkPreviews()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Emblems are referenced by fragment, which does not work in a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The sandbox's editor is large, and only its own page loads it.
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: { index: page('index.html'), sandbox: page('sandbox.html') },
      // GraphiQL ships "use no memo" directives, which mean nothing once it is compiled.
      onLog: (level, log, print) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && print(level, log),
    },
  },
  // The editor's set-up imports workers in a way that dependency pre-bundling cannot follow.
  optimizeDeps: { exclude: ['graphiql/setup-workers/vite'] },
});
