import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** jsdom cannot load modules, so the app is built as one script. It stays readable for stack traces. */
export default defineConfig({
  plugins: [react()],
  build: {
    minify: false,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      input: path.join(import.meta.dirname, 'entry.ts'),
      output: { codeSplitting: false, entryFileNames: 'app.js' },
      // Only a module has `import.meta`.
      transform: { define: { 'import.meta': '{}' } },
    },
  },
});
