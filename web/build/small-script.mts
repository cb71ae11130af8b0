import { addTypenameToDocument } from '@apollo/client/utilities';
import { print, stripIgnoredCharacters, type DocumentNode } from 'graphql';
import { build, type Rolldown } from 'vite';
import { moduleIdOf } from './chunks.mjs';

/** It is built apart, or it would import the modules that it shares with the app from the app. */
export async function buildSmallScript(
  module: string,
  define: Record<string, string> = {},
): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    define,
    build: {
      write: false,
      rolldownOptions: { input: moduleIdOf(module), output: { format: 'iife' } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** Apollo's cache needs each object's type, which the client would add to a query itself. */
export function textOf(query: DocumentNode): string {
  return stripIgnoredCharacters(print(addTypenameToDocument(query)));
}
