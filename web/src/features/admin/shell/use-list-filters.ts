import { useSearchParams } from 'react-router-dom';

/** A list's search and filters, kept in the URL so that Back returns to them. */
export function useListFilters(): [
  read: (name: string) => string,
  write: (name: string, value: string) => void,
] {
  const [params, setParams] = useSearchParams();

  function write(name: string, value: string): void {
    // The address is ahead of `params` while an earlier change is still being drawn.
    const next = new URLSearchParams(window.location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return [(name) => params.get(name) ?? '', write];
}

/** A list that is fetched afresh when shown, and then grows by `fetchMore`. */
export const FRESH_LIST = { fetchPolicy: 'network-only', nextFetchPolicy: 'cache-first' } as const;
