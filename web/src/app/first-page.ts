// Gathers what the page that the browser opened on needs, before anything is drawn.
import type { ApolloClient } from '@apollo/client';
import { startI18n } from '../lib/i18n/i18n';
import { PLAY_NAMESPACES } from '../lib/i18n/play-namespaces';
import { ViewerDocument } from '../lib/viewer/viewer.generated';
import { firstRequestOf } from './first-request';
import { isPlayerPage, preloadPage } from './routes';

/** After this, the page is drawn without its data, and asks for what is missing. */
const WAIT_FOR_DATA_MS = 1500;

/** An answer that comes after the first drawing is dropped, because a live event may be newer. */
async function loadData(
  client: ApolloClient,
  pathname: string,
  viewer: Promise<unknown>,
): Promise<void> {
  let isInTime = true;
  async function ask(): Promise<void> {
    const first = firstRequestOf(pathname);
    if (!first) return;
    const { FIRST_QUERIES } = await import('./first-queries');
    const request = { query: FIRST_QUERIES[first.operationName], variables: first.variables };
    const context = { isBackground: true };
    const { data } = await client.query({ ...request, context, fetchPolicy: 'no-cache' });
    if (isInTime) client.writeQuery({ ...request, data });
  }
  const patience = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_DATA_MS));
  await Promise.race([Promise.allSettled([viewer, ask()]), patience]);
  isInTime = false;
}

export async function loadFirstPage(client: ApolloClient): Promise<void> {
  const { pathname } = window.location;
  const page = preloadPage(pathname);
  // The shell's own request shares this one, or finds its answer in the cache.
  const viewer = client.query({ query: ViewerDocument }).catch(() => undefined);
  if (!isPlayerPage(pathname)) return startI18n();
  await Promise.all([page, startI18n(PLAY_NAMESPACES), loadData(client, pathname, viewer)]);
}
