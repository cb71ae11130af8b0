// Browsers can block storage or run out of it. What is kept here is only ever a convenience.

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

/** Where a user's unfinished character is kept. */
export function draftKey(userId: string): string {
  return `character-draft:${userId}`;
}
