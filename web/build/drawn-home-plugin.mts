import { runnerImport, type Plugin, type Rolldown } from 'vite';
import type * as HomeData from '../src/app/drawn-home/home-data.generated';
import { moduleIdOf } from './chunks.mjs';
import { buildSmallScript, textOf } from './small-script.mjs';

const APP_SCRIPT = /<script type="module".*<\/script>/;
const APP_PRELOADS = /\s*<link rel="modulepreload".*>/g;

/**
 * Writes home.json, from which the server draws the home page: the query for its data, and the
 * app's HTML with app/drawn-home/controls.ts as its only script.
 */
export function drawnHome(): Plugin {
  return {
    name: 'drawn-home',
    enforce: 'post',
    async generateBundle(_options, bundle) {
      const source = await buildSmallScript('app/drawn-home/controls.ts');
      const script = this.getFileName(this.emitFile({ type: 'asset', name: 'home.js', source }));
      const template = String((bundle['index.html'] as Rolldown.OutputAsset).source)
        .replace(APP_SCRIPT, `<script src="/${script}"></script>`)
        .replace(APP_PRELOADS, '');

      const { module } = await runnerImport<typeof HomeData>(
        moduleIdOf('app/drawn-home/home-data.generated.ts'),
      );
      const home = { template, query: textOf(module.HomeDataDocument) };
      this.emitFile({ type: 'asset', fileName: 'home.json', source: JSON.stringify(home) });
    },
  };
}
