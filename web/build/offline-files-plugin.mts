import type { Plugin } from 'vite';
import { filesOf, LANGUAGES, wordsOf } from './bundle-files.mjs';
import { TABLE_TOOLS } from './chunks.mjs';

/** The service worker keeps these, with every language and the fonts. */
const OFFLINE_MODULES = [
  ...TABLE_TOOLS,
  'app/main.tsx',
  'app/first-queries.ts',
  'app/shell/account-menu.tsx',
  'app/shell/phone-menu.tsx',
  'app/shell/temporary-notice.tsx',
  'features/notifications/bell.tsx',
  'lib/api/socket-link.ts',
  'features/characters/offline/offline-copy.ts',
  'features/characters/offline/offline-status.tsx',
  'routes/characters/character-page.tsx',
  'routes/dashboard-page.tsx',
  'routes/offline-dashboard.tsx',
  'routes/temporary-dashboard.tsx',
  'routes/game-sessions/table-page.tsx',
  'routes/resources/rules-page.tsx',
  'routes/resources/cheat-sheet-page.tsx',
];

/** Writes offline.json, which lists the files that the offline pages need. */
export function offlineFiles(): Plugin {
  return {
    name: 'offline-files',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const namespaces = ['play', 'common', 'newcomers', 'rules'];
      const words = LANGUAGES.flatMap((language) => wordsOf(language, namespaces));
      const offline = [
        ...filesOf(bundle, [...OFFLINE_MODULES, ...words]),
        ...Object.keys(bundle).filter((name) =>
          /(\.css|latin-\d+-normal.*\.woff2|emblems.*\.svg|head-start.*\.js)$/.test(name),
        ),
      ];
      const source = JSON.stringify([...new Set(offline)]);
      this.emitFile({ type: 'asset', fileName: 'offline.json', source });
    },
  };
}
