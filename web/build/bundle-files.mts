import fs from 'node:fs';
import type { Rolldown } from 'vite';
import { moduleIdOf, withImports } from './chunks.mjs';

export const LANGUAGES = fs.readdirSync(moduleIdOf('lib/i18n/locales'));

/** Lists the built files that hold these modules of `web/src`, and all the files that those import. */
export function filesOf(bundle: Rolldown.OutputBundle, modules: string[]): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const own = modules.map(moduleIdOf).map((id) => {
    // A module that shares its file is loaded through a small one of its own.
    const chunk =
      chunks.find((each) => each.facadeModuleId === id) ??
      chunks.find((each) => each.moduleIds.includes(id));
    if (!chunk) throw new Error(`${id} is not in the build.`);
    return chunk.fileName;
  });
  return [...withImports(own, (name) => chunks.find(({ fileName }) => fileName === name)?.imports)];
}

/** Lists the modules that hold a language's namespaces. `play` stands for all of those for play. */
export function wordsOf(language: string, namespaces: string[]): string[] {
  return namespaces.map((name) =>
    name === 'play'
      ? `lib/i18n/play-strings/${language}.ts`
      : `lib/i18n/locales/${language}/${name}.json`,
  );
}
