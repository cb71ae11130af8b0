import type { Storage } from '@graphiql/toolkit';
import { ownsStorage, readStored, storedKeys, writeStored } from '../../lib/storage';
import { pageUserId } from '../../lib/viewer/page-user';

const editorKeys = (): string[] => storedKeys().filter((key) => key.startsWith('graphiql:'));

/** The editor saves after a delay, which could put a user's text back after they have signed out. */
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
