// The theme before the app has started, or on a page without it. Material UI uses the same key.
import { readStored, THEME_KEY, writeStored } from './storage';

/** Call this before the first paint, so that a light page never flashes dark. */
export function showStoredTheme(): void {
  if (readStored(THEME_KEY) === 'light') document.documentElement.dataset.theme = 'light';
}

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === 'light' ? 'dark' : 'light';
  writeStored(THEME_KEY, dataset.theme);
}
