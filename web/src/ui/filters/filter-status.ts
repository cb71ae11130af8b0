import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useId, useLayoutEffect } from 'react';

/** Says whether the results match what a filter shows, will match it soon, or cannot. */
export type FilterStatus = 'applied' | 'waiting' | 'invalid';

/**
 * Holds each filter control's status by its id. One store is enough, as a page has one filtered
 * list.
 */
const statuses = makeVar<Record<string, FilterStatus>>({});

/** Every filter control calls this, so that no list shows results that ignore it. */
export function useReportFilterStatus(status: FilterStatus): void {
  const id = useId();
  useLayoutEffect(() => {
    statuses({ ...statuses(), [id]: status });
    return () => {
      const { [id]: _own, ...others } = statuses();
      statuses(others);
    };
  }, [id, status]);
}

/** Returns the worst status among the page's filters. */
export function useFilterStatus(): FilterStatus {
  const all = Object.values(useReactiveVar(statuses));
  if (all.includes('invalid')) return 'invalid';
  return all.includes('waiting') ? 'waiting' : 'applied';
}
