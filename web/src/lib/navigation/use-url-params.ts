import { startTransition, useOptimistic } from 'react';
import { useSearchParams, type NavigateOptions } from 'react-router-dom';

type SetParams = (next: URLSearchParams | string, options?: NavigateOptions) => void;

/**
 * Works like `useSearchParams`, but renders a change at once. The router defers its update, which
 * would leave the previous filter's results usable meanwhile.
 */
export function useUrlParams(): [URLSearchParams, SetParams] {
  const [routed, setRouted] = useSearchParams();
  const [params, showParams] = useOptimistic(routed);

  const setParams: SetParams = (next, options) => {
    startTransition(() => {
      showParams(new URLSearchParams(next));
      setRouted(next, options);
    });
  };
  return [params, setParams];
}
