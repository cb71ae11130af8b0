import type { ColumnKind } from '../../../../../rules/bulk-queries';
import type { Bounds, Condition, Filter } from '../../../../../rules/query-state';
import { spanOfPeriod } from '../../../../../rules/scheduling/periods';
import type { Group, Grouping } from './summarize';

/** The query's own range still applies, because it may cover only a part of the period. */
function withinPeriod(firstDay: string, { period, zone }: Grouping, range?: Bounds): Bounds {
  const span = spanOfPeriod(firstDay, period, zone);
  const from = Math.max(span.from.getTime(), new Date(range?.from ?? span.from).getTime());
  const before = Math.min(span.before.getTime(), new Date(range?.before ?? span.before).getTime());
  return {
    fromNowPlusDays: range?.fromNowPlusDays ?? undefined,
    beforeNowPlusDays: range?.beforeNowPlusDays ?? undefined,
    from: new Date(from).toISOString(),
    before: new Date(before).toISOString(),
  };
}

function equalTo(key: string, kind: ColumnKind): Condition {
  if (kind === 'text') return { equals: key };
  if (kind === 'number') return { min: Number(key), max: Number(key) };
  return kind === 'boolean' ? key === 'true' : [key];
}

/** Returns the properties to replace in a summary's filter, so that it matches one group's rows. */
export function filterOfGroup(filter: Filter, grouping: Grouping, { keys }: Group): Filter {
  const narrowed: Filter = {};
  for (const [index, { name, kind }] of grouping.columns.entries()) {
    const key = keys[index];
    if (!key) narrowed.isEmpty = { ...filter.isEmpty, ...narrowed.isEmpty, [name]: true };
    else if (kind === 'instant')
      narrowed[name] = withinPeriod(key, grouping, filter[name] as Bounds);
    else narrowed[name] = equalTo(key, kind);
  }
  return narrowed;
}
