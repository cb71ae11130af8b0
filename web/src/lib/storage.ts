// Browsers can block storage or run out of it. What is kept here is only ever a convenience.

/** Names the user whose things are stored, and is empty for a visitor. */
const OWNER_KEY = 'owner';
/** These belong to the browser. Every other key is a user's, whichever library wrote it. */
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
    // The page works on without it.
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

/** Removes whatever was stored for anyone else. Null is a visitor. */
export function handStorageTo(userId: string | null): void {
  if (ownsStorage(userId)) return;
  const kept = userId ? [...BROWSER_KEYS, draftKey(userId)] : BROWSER_KEYS;
  for (const key of storedKeys()) {
    if (!kept.includes(key)) writeStored(key, null);
  }
  writeStored(OWNER_KEY, userId ?? '');
}

/** Where a user's unfinished character is kept. */
export function draftKey(userId: string): string {
  return `character-draft:${userId}`;
}
