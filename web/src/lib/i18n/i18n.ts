import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';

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

export async function startI18n(): Promise<void> {
  await i18next
    .use(lazyChunks)
    .use(initReactI18next)
    .init({
      lng: 'en',
      fallbackLng: false,
      ns: ['common'],
      defaultNS: 'common',
      // React escapes everything that it renders.
      interpolation: { escapeValue: false },
    });
}
