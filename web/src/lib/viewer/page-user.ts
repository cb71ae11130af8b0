// A loaded page belongs to one user at most. When the signed-in user changes, the page is unmounted
// and reloaded, so that nothing of the previous user's stays in a cache, a socket or a form.
import { Subject } from 'rxjs';
import { mutationsAnswered } from '../api/mutation-queue';
import { setStorageOwner, storedKeys, waitingPrefix, writeStored } from '../storage';
import { USER_CHANNEL } from './user-channel';

export const VIEWER_HEADER = 'X-Viewer-Id';

/** Emit on this when the signed-in user may have changed, to have the server asked again. */
export const signInRecheckRequests = new Subject<void>();

const otherTabs = new BroadcastChannel(USER_CHANNEL);

/** This is null for a visitor, and undefined until the server has answered. */
let userId: string | null | undefined;
let state: 'open' | 'ended' | 'leaving' = 'open';
let unmountPage: (() => void) | undefined;

export function pageUserId(): string | null | undefined {
  return userId;
}

export function hasPageEnded(): boolean {
  return state !== 'open';
}

/**
 * Records who the server says is signed in. A visitor's page carries on, but another user's
 * reloads.
 */
export function recordSignedInUser(id: string | null): void {
  if (id === userId || hasPageEnded()) return;
  tellOtherTabs(id);
  if (userId) endPage();
  else userId = id;
}

function tellOtherTabs(id: string | null): void {
  setStorageOwner(id);
  otherTabs.postMessage(id);
}

/** Unmounts the page at once, and reloads it for whoever is signed in now. */
export function endPage(): void {
  if (hasPageEnded()) return;
  state = 'ended';
  unmountPage?.();
  // Reloading waits, because a pending mutation may set a new cookie or navigate elsewhere.
  void mutationsAnswered().then(() => {
    setTimeout(() => state === 'ended' && window.location.reload());
  });
}

/** Unmounts the page and loads `path`. Call it after this page has signed someone in. */
export function leavePage(path: string): void {
  endPage();
  state = 'leaving';
  window.location.replace(path);
}

/**
 * Loads `path` and makes the other tabs reload. Call it after this page has signed its user out.
 */
export function leaveAfterSignOut(path: string): void {
  leavePage(path);
  for (const key of storedKeys()) if (key.startsWith(waitingPrefix())) writeStored(key, null);
  tellOtherTabs(null);
}

/** Reloads the page when another tab reports a different user. `unmount` must clear the screen. */
export function followOtherTabs(unmount: () => void): void {
  unmountPage = unmount;
  otherTabs.onmessage = ({ data: id }: MessageEvent<string | null>): void => {
    if (userId !== undefined && id !== userId) endPage();
  };
  // A page restored from the back-forward cache has missed any change of user, so it reloads.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    unmount();
    window.location.reload();
  });
}
