import { DEFAULT_LANGUAGE, languageOf, type Language } from '../../../../rules/languages';
import { readStored } from '../storage';

/** Only a language that the user chose is stored under this key. */
export const LANGUAGE_KEY = 'language';

/** Returns the language chosen on this device, or else the browser's first that the site speaks. */
export function preferredLanguage(): Language {
  const tags = [readStored(LANGUAGE_KEY), ...navigator.languages];
  return tags.map(languageOf).find(Boolean) ?? DEFAULT_LANGUAGE;
}
