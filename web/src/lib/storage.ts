// Browsers can block storage or run out of it, so the pages also work without it.

/** This key holds the id of the user whose data is stored. It is empty for a visitor. */
const OWNER_KEY = 'owner';
/** This key is set from signing out with no connection until the server has been told. */
export const SIGNED_OUT_KEY = 'signed-out';
export const THEME_KEY = 'theme';
/**
 * These keys outlast a change of user. All others are removed, including those that libraries
 * write.
 */
const BROWSER_KEYS = [THEME_KEY, 'language', SIGNED_OUT_KEY];

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Returns whether the browser took the value. */
export function writeStored(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function ownsStorage(userId: string | null): boolean {
  return readStored(OWNER_KEY) === (userId ?? '');
}

/** Makes this user the storage's owner, and removes anyone else's data. Null means a visitor. */
export function setStorageOwner(userId: string | null): void {
  if (ownsStorage(userId)) return;
  const kept = userId ? [...BROWSER_KEYS, draftKey(userId)] : BROWSER_KEYS;
  for (const key of storedKeys()) {
    // Unsent changes outlast a sign-in that has expired, until someone else signs in.
    const isWaiting = key.startsWith(waitingPrefix(userId ?? ''));
    if (!kept.includes(key) && !isWaiting) writeStored(key, null);
  }
  writeStored(OWNER_KEY, userId ?? '');
}

/** Returns the start of the keys of a user's unsent changes, or with no id of everyone's. */
export function waitingPrefix(userId = ''): string {
  return `waiting:${userId}`;
}

/** Returns the storage key for a user's unfinished character. */
export function draftKey(userId: string): string {
  return `character-draft:${userId}`;
}
