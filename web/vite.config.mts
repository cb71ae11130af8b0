import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type UserConfig } from 'vite';
import { linkPreviews } from './link-preview-plugin.mjs';

const outDir = '../dist/web';

const app: UserConfig = {
  plugins: [react(), linkPreviews()],
  build: {
    outDir,
    emptyOutDir: true,
    // Emblems are referenced by fragment, which does not work in a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The weight that matters, the home page's, has a test of its own.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      output: {
        // What every page needs compresses far better as one file than as dozens.
        codeSplitting: { groups: [{ name: 'shell', tags: ['$initial'] }] },
        // The shell lists every other file, so only a page's is worth a readable name.
        chunkFileNames: ({ name }) =>
          name.endsWith('-page') ? 'assets/[name]-[hash].js' : 'assets/[hash].js',
      },
    },
  },
  // The sandbox's editor imports workers in a way that dependency pre-bundling cannot follow.
  optimizeDeps: { exclude: ['graphiql/setup-workers/vite'] },
};

/** Built apart, or the parts of shared libraries that only GraphiQL uses would weigh on every page. */
const sandbox: UserConfig = {
  plugins: [react()],
  build: {
    outDir,
    emptyOutDir: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 5000,
    rolldownOptions: {
      input: path.join(import.meta.dirname, 'sandbox.html'),
      // GraphiQL ships "use no memo" directives, which mean nothing once it is compiled.
      onLog: (level, log, print) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && print(level, log),
    },
  },
};

export default defineConfig(({ mode }) => (mode === 'sandbox' ? sandbox : app));
