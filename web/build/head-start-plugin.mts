import { runnerImport, type Plugin, type Rolldown } from 'vite';
import type * as FirstQueries from '../src/app/first-queries';
import type { HeadStartPlan, PageFiles } from '../src/app/head-start';
import { filesOf, LANGUAGES, wordsOf } from './bundle-files.mjs';
import { moduleIdOf } from './chunks.mjs';
import { buildSmallScript, textOf } from './small-script.mjs';

const APP_SCRIPT = '<script type="module"';

/** These are the pages that people arrive on, with the modules and namespaces that each needs. */
const PAGES: Record<string, [modules: string[], namespaces: string[]]> = {
  '/login': [['routes/accounts/login-page.tsx'], ['accounts', 'play']],
  '/signup': [['routes/accounts/sign-up-page.tsx'], ['accounts', 'play']],
  '/invitation': [['routes/game-sessions/invitation-page.tsx'], ['newcomers', 'play']],
  Dashboard: [['routes/dashboard-page.tsx', 'app/first-queries.ts'], ['play']],
  PolledTable: [['routes/game-sessions/table-page.tsx', 'app/first-queries.ts'], ['play']],
};

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

function pagesIn(bundle: Rolldown.OutputBundle): HeadStartPlan['pages'] {
  const inShell = filesOf(bundle, ['app/main.tsx']);
  const beyondShell = (modules: string[]): string[] =>
    filesOf(bundle, modules).filter((file) => !inShell.includes(file));

  return mapValues(PAGES, ([modules, namespaces]) => {
    const words = LANGUAGES.map((language) => [
      language,
      beyondShell(wordsOf(language, ['common', ...namespaces])),
    ]);
    return { code: beyondShell(modules), words: Object.fromEntries(words) as PageFiles['words'] };
  });
}

async function queryTexts(): Promise<HeadStartPlan['queries']> {
  const { module } = await runnerImport<typeof FirstQueries>(moduleIdOf('app/first-queries.ts'));
  return mapValues(module.FIRST_QUERIES, textOf);
}

/** Builds app/head-start.ts with the names of the app's files, and puts it before the app's script. */
export function headStart(): Plugin {
  return {
    name: 'head-start',
    enforce: 'post',
    async generateBundle(_options, bundle) {
      const libraries = Object.values(bundle).find(({ name }) => name === 'libraries')?.fileName;
      if (!libraries) throw new Error('The libraries have no file of their own.');
      const plan: HeadStartPlan = {
        libraries,
        pages: pagesIn(bundle),
        queries: await queryTexts(),
      };
      const source = await buildSmallScript('app/head-start.ts', { PLAN: JSON.stringify(plan) });
      const file = this.getFileName(
        this.emitFile({ type: 'asset', name: 'head-start.js', source }),
      );
      const page = bundle['index.html'] as Rolldown.OutputAsset;
      const tag = `<script src="/${file}"></script>`;
      page.source = String(page.source).replace(APP_SCRIPT, `${tag}\n    ${APP_SCRIPT}`);
    },
  };
}
