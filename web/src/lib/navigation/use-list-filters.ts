import { useUrlParams } from './use-url-params';

export interface ListFilters {
  params: URLSearchParams;
  read: (name: string) => string;
  write: (name: string, value: string) => void;
  clear: () => void;
}

/** Keeps a list's search and filters in the URL, so that Back returns to them. */
export function useListFilters(): ListFilters {
  const [params, setParams] = useUrlParams();

  function write(name: string, value: string): void {
    // The URL is read directly, because `params` lags while an earlier change is rendering.
    const next = new URLSearchParams(window.location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  return {
    params,
    read: (name) => params.get(name) ?? '',
    write,
    clear: () => setParams('', { replace: true }),
  };
}
