import type { ApolloClient } from '@apollo/client';
import { mutationsAnswered } from '../api/mutation-queue';
import {
  endPage,
  followOtherTabs,
  hasPageEnded,
  recordSignedInUser,
  pageUserId,
  signInRecheckRequests,
} from './page-user';
import { ViewerDocument } from './viewer.generated';

/** A change of password ends the old sign-in just before the browser gets the new cookie. */
const NEW_COOKIE_WAIT_MS = 500;

async function askWhoIsSignedIn(client: ApolloClient): Promise<string | null> {
  const { data } = await client.query({
    query: ViewerDocument,
    fetchPolicy: 'no-cache',
    context: { isRecheck: true, queryDeduplication: false },
  });
  return data?.viewer?.id ?? null;
}

/** Asks the server who is signed in, and reloads the page if it shows anyone else. */
async function recheckSignIn(client: ApolloClient): Promise<void> {
  const shownId = pageUserId();
  if (shownId === undefined || hasPageEnded()) return;
  try {
    let id = await askWhoIsSignedIn(client);
    if (id === null && shownId !== null) {
      await mutationsAnswered();
      await new Promise((resolve) => setTimeout(resolve, NEW_COOKIE_WAIT_MS));
      id = await askWhoIsSignedIn(client);
    }
    // The second condition covers a visitor who signed in on this page during the request.
    if (id === shownId || pageUserId() !== shownId) return;
    recordSignedInUser(id);
    endPage();
  } catch {
    // If the server is unreachable, the user is unknown, so the page and its typed text stay.
  }
}

/** Reloads the page when its user is no longer signed in. `unmount` must clear the screen. */
export function watchSignIn(client: ApolloClient, unmount: () => void): void {
  const recheck = (): void => void recheckSignIn(client);
  followOtherTabs(unmount);
  signInRecheckRequests.subscribe(recheck);
  window.addEventListener('focus', recheck);
  window.addEventListener('online', recheck);
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') recheck();
  });
}
