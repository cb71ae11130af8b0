import { createInstance } from 'i18next';
import type { Language } from '../../../rules/languages';
import de from '../../content/locales/de.json';
import en from '../../content/locales/en.json';
import es from '../../content/locales/es.json';
import fr from '../../content/locales/fr.json';

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

export type TranslationKey = Paths<typeof en>;

export type Translate = (key: TranslationKey, params?: Record<string, string | number>) => string;

const translations: Record<Language, typeof en> = { en, es, fr, de };

const translators = new Map<Language, Translate>();

/** Translates the text that the server writes, such as mail and PDFs. It does not escape HTML. */
export function translator(language: Language): Translate {
  const translate = translators.get(language) ?? createTranslator(language);
  translators.set(language, translate);
  return translate;
}

function createTranslator(language: Language): Translate {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: translations[language] } },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return (key, params) => i18n.t(key, { replace: params });
}
