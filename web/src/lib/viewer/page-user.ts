// A loaded page shows one user at most. When that user is no longer the one who is signed in, the
// page is emptied and loaded again, which leaves nothing of theirs in a cache, a socket or a form.
import { Subject } from 'rxjs';
import { mutationsAnswered } from '../api/mutation-queue';
import { handStorageTo } from '../storage';

export const VIEWER_HEADER = 'X-Viewer-Id';

/** Emits when something suggests that the page's user is no longer the one signed in. */
export const signInDoubts = new Subject<void>();

const otherTabs = new BroadcastChannel('signed-in-user');

/** Null for a visitor, and undefined until the server has said. */
let userId: string | null | undefined;
let state: 'open' | 'ended' | 'leaving' = 'open';
let emptyPage: (() => void) | undefined;

export function pageUserId(): string | null | undefined {
  return userId;
}

export function hasPageEnded(): boolean {
  return state !== 'open';
}

/** Takes the server's word for who is signed in. A visitor's page may become that user's. */
export function noteSignedInUser(id: string | null): void {
  if (id === userId || hasPageEnded()) return;
  announce(id);
  if (userId) endPage();
  else userId = id;
}

function announce(id: string | null): void {
  handStorageTo(id);
  otherTabs.postMessage(id);
}

/** Empties the page at once, and loads it again for whoever is signed in now. */
export function endPage(): void {
  if (hasPageEnded()) return;
  state = 'ended';
  emptyPage?.();
  // An answer on its way may carry a new cookie, and its handler may choose where to go.
  void mutationsAnswered().then(() => {
    setTimeout(() => state === 'ended' && window.location.reload());
  });
}

/** Ends the page and loads `path`, after this page has itself signed someone in. */
export function leavePage(path: string): void {
  endPage();
  state = 'leaving';
  window.location.replace(path);
}

/** Ends every tab and loads `path`, after this page has itself signed its user out. */
export function leaveSignedOut(path: string): void {
  leavePage(path);
  announce(null);
}

/** Ends the page when another tab finds another user. `empty` must take everything off the screen. */
export function followOtherTabs(empty: () => void): void {
  emptyPage = empty;
  otherTabs.onmessage = ({ data: id }: MessageEvent<string | null>): void => {
    if (userId !== undefined && id !== userId) endPage();
  };
  // Back can revive a page whole, and it has heard nothing meanwhile.
  window.addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    empty();
    window.location.reload();
  });
}
