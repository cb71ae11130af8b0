import type { Plugin } from 'vite';
import { buildSmallScript } from './small-script.mjs';

/** Writes web-vitals.js. Its name has no hash, because the server adds it to pages by that name. */
export function webVitals(): Plugin {
  return {
    name: 'web-vitals',
    async generateBundle() {
      const source = await buildSmallScript('app/web-vitals.ts');
      this.emitFile({ type: 'asset', fileName: 'web-vitals.js', source });
    },
  };
}
