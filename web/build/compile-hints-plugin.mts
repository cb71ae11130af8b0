import type { Plugin } from 'vite';

/** Most of the code in these files runs before their page is first drawn. */
const RUNS_AT_ONCE = /^(index|libraries|(player|dashboard|table)-(parts|screens))$/;

/** Has Chromium compile those files on another thread as they arrive, and not while it draws. */
export function compileHints(): Plugin {
  return {
    name: 'compile-hints',
    generateBundle: {
      // The hint must be a file's first line, and Vite puts a line of its own above any banner.
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk' && RUNS_AT_ONCE.test(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
