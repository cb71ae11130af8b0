// Lets a page object to Back and Forward. React Router's own blocker needs a data router, which
// would not fit the home page's budget.

interface Guard {
  /** The place in the history of the page that objects. */
  index: number;
  mayLeave: () => boolean;
}

let guard: Guard | null = null;

/** React Router numbers the entries that it makes. */
function historyIndex(): number {
  return (window.history.state as { idx?: number } | null)?.idx ?? 0;
}

/** Must be called before the router starts: listeners on the window run in the order they were added. */
export function watchHistory(): void {
  window.addEventListener('popstate', (event) => {
    const distance = guard ? guard.index - historyIndex() : 0;
    if (distance === 0 || guard?.mayLeave()) return;
    event.stopImmediatePropagation();
    window.history.go(distance);
  });
}

/** Asks `mayLeave` before Back or Forward leaves this page. Gives the way to stop asking. */
export function guardHistory(mayLeave: () => boolean): () => void {
  guard = { index: historyIndex(), mayLeave };
  return () => {
    guard = null;
  };
}
