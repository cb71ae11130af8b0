import { makeVar } from '@apollo/client';
import { useReactiveVar } from '@apollo/client/react';
import { useId, useLayoutEffect } from 'react';

/** Whether the results follow what a filter shows: they do, they soon will, or they cannot. */
export type FilterStatus = 'applied' | 'waiting' | 'invalid';

/** By control. A page has one filtered list at most, so these are all that list's. */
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

/** The worst status among the page's filters. */
export function useFilterStatus(): FilterStatus {
  const all = Object.values(useReactiveVar(statuses));
  if (all.includes('invalid')) return 'invalid';
  return all.includes('waiting') ? 'waiting' : 'applied';
}
