// Browsers can block storage or run out of it, so nothing essential is kept here.

/** This key holds the id of the user whose data is stored. It is empty for a visitor. */
const OWNER_KEY = 'owner';
/**
 * These keys outlast a change of user. All others are removed, including those that libraries
 * write.
 */
const BROWSER_KEYS = ['theme', 'language'];

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function writeStored(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // The page still works without the stored value.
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
    if (!kept.includes(key)) writeStored(key, null);
  }
  writeStored(OWNER_KEY, userId ?? '');
}

/** Returns the storage key for a user's unfinished character. */
export function draftKey(userId: string): string {
  return `character-draft:${userId}`;
}
