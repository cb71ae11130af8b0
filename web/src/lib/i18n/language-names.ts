import { LANGUAGES, type Language } from '../../../../rules/languages';

/** Each in its own language, so that someone lost in another can still find theirs. */
const NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
};

export const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: NAMES[value] }));
