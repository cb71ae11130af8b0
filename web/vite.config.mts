import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { chunkOf } from './build/chunks.mjs';
import { compileHints } from './build/compile-hints-plugin.mjs';
import { drawnHome } from './build/drawn-home-plugin.mjs';
import { headStart } from './build/head-start-plugin.mjs';
import { linkPreviews } from './build/link-preview-plugin.mjs';
import { offlineFiles } from './build/offline-files-plugin.mjs';
import { webVitals } from './build/web-vitals-plugin.mjs';

const outDir = '../dist/web';

/** The best compression is too slow to do for each request, and gains little on a small file. */
const brotli = compression({
  algorithms: ['br'],
  include: /assets\/.*\.(js|svg)$/,
  threshold: 20_000,
});

/** These make a little under half of what every page needs. */
const LIBRARIES = /node_modules[\\/](react|react-dom|react-router|scheduler|i18next)[\\/]/;

const app: UserConfig = {
  plugins: [
    react(),
    linkPreviews(),
    webVitals(),
    drawnHome(),
    headStart(),
    offlineFiles(),
    compileHints(),
    brotli,
  ],
  // Otherwise RxJS gives its larger build, for browsers that have no classes.
  resolve: { conditions: ['es2015', ...defaultClientConditions] },
  build: {
    outDir,
    emptyOutDir: true,
    // Emblems are referenced by fragment, which does not work in a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // The weight that matters, a first page's, has a test of its own.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // Compressing is meant to take most of the build's time.
      checks: { bundlerTimings: false },
      output: {
        // What every page needs compresses far better as one file than as dozens.
        codeSplitting: {
          groups: [
            // The head start takes this smaller file's arrival as its cue.
            { name: 'libraries', tags: ['$initial'], test: LIBRARIES },
            { name: 'shell', tags: ['$initial'] },
            { name: chunkOf, debugName: 'pages', includeDependenciesRecursively: false },
          ],
        },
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

/** The server runs this to draw the home page. It holds its libraries, which a site does not install. */
const home: UserConfig = {
  // What the app loads lazily, such as its menus, is never drawn here.
  plugins: [react(), { name: 'no-lazy-files', enforce: 'pre', resolveDynamicImport: () => false }],
  publicDir: false,
  define: { 'process.env.NODE_ENV': '"production"' },
  ssr: { noExternal: true },
  build: {
    ssr: 'src/app/drawn-home/draw-home.tsx',
    outDir: '../dist/drawn-home',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    minify: true,
  },
};

/** Built after the app, because it holds the list of the app's files. */
function worker(): UserConfig {
  const read = (name: string): string =>
    fs.readFileSync(path.join(import.meta.dirname, outDir, name), 'utf8');
  const offline = JSON.parse(read('offline.json')) as string[];
  const revised = ['index.html', 'favicon.svg'].map((name) => ({
    url: `/${name}`,
    revision: createHash('sha256').update(read(name)).digest('hex'),
  }));
  const files = [...revised, ...offline.map((name) => ({ url: `/${name}`, revision: null }))];
  return {
    publicDir: false,
    define: { OFFLINE_FILES: JSON.stringify(files) },
    build: {
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input: path.join(import.meta.dirname, 'worker/service-worker.ts'),
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  };
}

export default defineConfig(({ mode }) => {
  if (mode === 'worker') return worker();
  if (mode === 'home') return home;
  return mode === 'sandbox' ? sandbox : app;
});
