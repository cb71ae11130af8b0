import type { Failure } from './failures';
import type { PageActions } from './page-actions';
import { useAction } from './use-action';

/** Provides the actions of a page that shows their failures itself. Each success is followed by `resync`. */
export function usePageActions(resync: () => void): PageActions & { failures: Failure[] } {
  const { run, pending, failures } = useAction();
  return { pending, failures, resync, change: (mutate) => run(mutate, { onSuccess: resync }) };
}
