export const LANGUAGES = ['en', 'es', 'fr', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

export const DEFAULT_LANGUAGE: Language = 'en';

/** Returns the language of a tag such as de-AT, if the site supports it. */
export function languageOf(tag: unknown): Language | undefined {
  if (typeof tag !== 'string') return undefined;
  return LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]);
}
