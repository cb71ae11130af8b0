// Lets a page block Back and Forward. React Router's `useBlocker` needs a data router, which would
// add 18 kB to every page.

interface Guard {
  /** This is the guarded page's position in the browser's history. */
  index: number;
  mayLeave: () => boolean;
}

let guard: Guard | null = null;

/** React Router stores each history entry's position as `idx`. */
function historyIndex(): number {
  return (window.history.state as { idx?: number } | null)?.idx ?? 0;
}

/**
 * Call this before the router starts, so that this listener runs first and can stop the router's.
 */
export function watchHistory(): void {
  window.addEventListener('popstate', (event) => {
    const distance = guard ? guard.index - historyIndex() : 0;
    if (distance === 0 || guard?.mayLeave()) return;
    event.stopImmediatePropagation();
    window.history.go(distance);
  });
}

/**
 * Asks `mayLeave` before Back or Forward leaves this page. Returns a function that removes the
 * guard.
 */
export function guardHistory(mayLeave: () => boolean): () => void {
  guard = { index: historyIndex(), mayLeave };
  return () => {
    guard = null;
  };
}
