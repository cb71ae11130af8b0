import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import LanguageDetector from 'i18next-browser-languagedetector';
import { initReactI18next } from 'react-i18next';
import { languageOf, LANGUAGES, type Language } from '../../../../rules/languages';
import { writeStored } from '../storage';

const STORAGE_KEY = 'language';

async function loadNamespace(language: string, namespace: string): Promise<ResourceKey> {
  if (language === 'en' && namespace === 'errors') {
    return (await import('../../../../rules/error-messages')).ERROR_MESSAGES;
  }
  const file = (await import(`./locales/${language}/${namespace}.json`, {
    with: { type: 'json' },
  })) as {
    default: ResourceKey;
  };
  return file.default;
}

/** Each namespace of each language is a chunk of its own, fetched when a screen first needs it. */
const lazyChunks: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, namespace, done) {
    loadNamespace(language, namespace).then(
      (strings) => done(null, strings),
      (error: Error) => done(error, null),
    );
  },
};

export async function switchLanguage(language: Language): Promise<void> {
  writeStored(STORAGE_KEY, language);
  await i18next.changeLanguage(language);
}

export async function startI18n(): Promise<void> {
  i18next.on('languageChanged', (language) => (document.documentElement.lang = language));
  await i18next
    .use(LanguageDetector)
    .use(lazyChunks)
    .use(initReactI18next)
    .init({
      supportedLngs: LANGUAGES,
      detection: {
        // The page's own `lang` attribute comes last, as the default.
        order: ['localStorage', 'navigator', 'htmlTag'],
        lookupLocalStorage: STORAGE_KEY,
        // Only a language that the user chose is stored, by `switchLanguage`.
        caches: [],
        // Otherwise an exact match such as "en" would win over an earlier "de-AT".
        convertDetectedLanguage: (tag) => languageOf(tag) ?? tag,
      },
      fallbackLng: false,
      ns: ['common'],
      defaultNS: 'common',
      // React escapes everything that it renders.
      interpolation: { escapeValue: false },
    });
}
