// The server runs this on a worker thread, so that a visitor reads the home page without the app.
import { ApolloClient, ApolloLink, InMemoryCache } from '@apollo/client';
import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { createInstance, type i18n, type ResourceKey } from 'i18next';
import { renderToStaticMarkup } from 'react-dom/server';
import { I18nextProvider } from 'react-i18next';
import { StaticRouter } from 'react-router-dom';
import type { Language } from '../../../../rules/languages';
import { urls } from '../../lib/navigation/urls';
import { Providers } from '../providers';
import { HomeDataDocument, type HomeDataQuery } from './home-data.generated';
import { VisitorHome } from './visitor-home';

interface DrawingInput {
  /** The app's HTML, whose body is replaced. */
  template: string;
  language: Language;
  data: HomeDataQuery;
}

interface DrawnPage {
  html: string;
  preview: { title: string; description: string };
}

const STRINGS = import.meta.glob<ResourceKey>('../../lib/i18n/locales/*/{common,home}.json', {
  eager: true,
  import: 'default',
});

/** React puts the page's title first in what it draws, and the server writes its own in the head. */
const TITLE = /<title>.*?<\/title>/;

async function translatorFor(language: Language): Promise<i18n> {
  const stringsOf = (namespace: string): ResourceKey =>
    STRINGS[`../../lib/i18n/locales/${language}/${namespace}.json`] ?? {};
  const translator = createInstance();
  await translator.init({
    lng: language,
    defaultNS: 'common',
    resources: { [language]: { common: stringsOf('common'), home: stringsOf('home') } },
    // React escapes everything that it renders.
    interpolation: { escapeValue: false },
  });
  return translator;
}

export async function drawHome({ template, language, data }: DrawingInput): Promise<DrawnPage> {
  const client = new ApolloClient({ cache: new InMemoryCache(), link: ApolloLink.empty() });
  client.writeQuery({ query: HomeDataDocument, data });
  const translator = await translatorFor(language);
  const styles = createCache({ key: 'css' });
  // This keeps the styles in the cache. Otherwise they are written between the elements.
  styles.compat = true;

  const body = renderToStaticMarkup(
    <CacheProvider value={styles}>
      <I18nextProvider i18n={translator}>
        <Providers client={client}>
          <StaticRouter location={urls.home}>
            <VisitorHome />
          </StaticRouter>
        </Providers>
      </I18nextProvider>
    </CacheProvider>,
  );
  const css = Object.values(styles.inserted).join('');
  const html = template
    .replace(/<html lang="\w+"/, `<html lang="${language}"`)
    .replace('</head>', () => `<style>${css}</style></head>`)
    .replace(/<body>.*<\/body>/s, () => `<body>${body.replace(TITLE, '')}</body>`);

  const t = translator.getFixedT(language, 'home');
  const title = translator.t('pageTitle', { title: t('title') });
  return { html, preview: { title, description: t('description') } };
}
