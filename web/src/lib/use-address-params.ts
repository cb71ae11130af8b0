import { startTransition, useOptimistic } from 'react';
import { useSearchParams, type NavigateOptions } from 'react-router-dom';

type SetParams = (next: URLSearchParams | string, options?: NavigateOptions) => void;

/**
 * Like `useSearchParams`, but a change is drawn at once. The router draws at its leisure, and until
 * then an earlier filter's results would stay usable.
 */
export function useAddressParams(): [URLSearchParams, SetParams] {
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
