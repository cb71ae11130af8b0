import { makeVar } from '@apollo/client';
import i18next, { type BackendModule, type ResourceKey } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from '../../../../rules/languages';
import { writeStored } from '../storage';
import { localeOf } from './locale';
import { PLAY_NAMESPACES } from './play-namespaces';
import { LANGUAGE_KEY, preferredLanguage } from './preferred-language';

async function loadNamespace(language: string, namespace: string): Promise<ResourceKey> {
  if (PLAY_NAMESPACES.includes(namespace)) {
    const all = (await import(`./play-strings/${language}.ts`)) as {
      default: Record<string, ResourceKey>;
    };
    return all.default[namespace] ?? {};
  }
  const file = (await import(`./locales/${language}/${namespace}.json`, {
    with: { type: 'json' },
  })) as {
    default: ResourceKey;
  };
  return file.default;
}

/** A namespace is fetched when a screen first needs it. */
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

/** This is set when a language could not be fetched, and the page has stayed in the earlier one. */
export const hasLanguageFailed = makeVar(false);

let wantedLanguage: Language | undefined;

/** Fetches every text in use before switching, or a lost connection would leave bare keys. */
export async function switchLanguage(language: Language): Promise<boolean> {
  wantedLanguage = language;
  const namespaces = Object.keys(i18next.store.data[i18next.language] ?? {});
  try {
    await Promise.all(namespaces.map((namespace) => loadNamespace(language, namespace)));
  } catch {
    hasLanguageFailed(true);
    return false;
  }
  // Another language may have been chosen while this one was loading.
  if (wantedLanguage !== language) return false;
  writeStored(LANGUAGE_KEY, language);
  await i18next.changeLanguage(language);
  return true;
}

const RIGHT_TO_LEFT = /[\u0590-\u08FF]/;

/** Keeps a Hebrew or Arabic name from turning the sentence around it. */
function isolateDirection(value: string): string {
  return RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value;
}

/** `namespaces` are fetched before it resolves, so that the first page does not wait for them later. */
export async function startI18n(namespaces: string[] = []): Promise<void> {
  i18next.on('languageChanged', (language) => (document.documentElement.lang = language));
  await i18next
    .use(lazyChunks)
    .use(initReactI18next)
    .init({
      supportedLngs: LANGUAGES,
      // Otherwise the strings are requested only after the whole app has started.
      initAsync: false,
      lng: preferredLanguage(),
      fallbackLng: false,
      ns: ['common', ...namespaces],
      defaultNS: 'common',
      // React escapes everything that it renders, so no HTML is escaped here.
      interpolation: { escape: isolateDirection },
    });
  i18next.services.formatter?.add('number', (value: number, language = DEFAULT_LANGUAGE) =>
    value.toLocaleString(localeOf(language)),
  );
}
