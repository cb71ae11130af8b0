import type { Storage } from '@graphiql/toolkit';
import { ownsStorage, readStored, storedKeys, writeStored } from '../../lib/storage';
import { pageUserId } from '../../lib/viewer/page-user';

const editorKeys = (): string[] => storedKeys().filter((key) => key.startsWith('graphiql:'));

/**
 * Writes only for the storage's owner, because the editor's delayed save can come after a sign-out.
 */
function write(key: string, value: string | null): void {
  if (ownsStorage(pageUserId() ?? null)) writeStored(key, value);
}

export const sandboxStorage: Storage = {
  getItem: readStored,
  setItem: write,
  removeItem: (key) => write(key, null),
  clear: () => editorKeys().forEach((key) => write(key, null)),
  get length() {
    return editorKeys().length;
  },
};

/** The editor remembers its tabs, with the empty ids of a visit when there was nothing to fill in. */
export function fillRememberedIds(ids: Record<string, string>): void {
  for (const key of ['graphiql:tabState', 'graphiql:variables']) {
    // Inside the tabs' JSON, the variables' own quotes are escaped.
    const filled = readStored(key)?.replace(
      /(\\?")(\w+)\1: \1\1/g,
      (empty, quote: string, name: string) =>
        Object.hasOwn(ids, name) ? `${quote}${name}${quote}: ${quote}${ids[name]}${quote}` : empty,
    );
    if (filled) write(key, filled);
  }
}
