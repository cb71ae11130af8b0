import type { ExampleTab } from './example-tabs';

/** Reads an operation from the URL's fragment. It is only shown, and never run automatically. */
export function takeLinkedOperation(): ExampleTab | undefined {
  const linked = new URLSearchParams(window.location.hash.slice(1));
  const query = linked.get('query');
  if (!query) return undefined;
  // The editor remembers its tabs, so a reload must not add this one again.
  window.history.replaceState(null, '', window.location.pathname);
  return { query, variables: linked.get('variables') ?? undefined };
}
