import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { DEFAULT_LANGUAGE, languageOf, type Language } from '../../../../rules/languages';
import { readStored, writeStored } from '../storage';

const STORAGE_KEY = 'language';

async function loadNamespace(language: string, namespace: string): Promise<ResourceKey> {
  if (language === 'en' && namespace === 'errors') {
    return (await import('../../../../rules/error-messages')).ERROR_MESSAGES;
  }
  const file = (await import(`./locales/${language}/${namespace}.json`)) as {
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

/** What this browser last used, else the first of its own preferences that the site speaks. */
function firstLanguage(): Language {
  const wanted = [readStored(STORAGE_KEY), ...navigator.languages];
  return wanted.map(languageOf).find(Boolean) ?? DEFAULT_LANGUAGE;
}

export async function switchLanguage(language: Language): Promise<void> {
  writeStored(STORAGE_KEY, language);
  await i18next.changeLanguage(language);
}

export async function startI18n(): Promise<void> {
  i18next.on('languageChanged', (language) => (document.documentElement.lang = language));
  await i18next
    .use(lazyChunks)
    .use(initReactI18next)
    .init({
      lng: firstLanguage(),
      fallbackLng: false,
      ns: ['common'],
      defaultNS: 'common',
      // React escapes everything that it renders.
      interpolation: { escapeValue: false },
    });
}
