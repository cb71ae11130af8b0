import { enumValueOf } from '../../../../../../rules/bulk-queries';
import type { Filter, QueryState } from '../../../../../../rules/query-state';
import { linkToQuery } from '../links';
import {
  useCampaignSummaryQuery,
  useCharacterSummaryQuery,
  useGameSessionSummaryQuery,
  useSeatSummaryQuery,
  useUserSummaryQuery,
} from './summary.generated';

export interface Group {
  keys: (string | null)[];
  rowCount: number;
  /** This is what the query counts: rows or people. */
  value: number;
  /** This opens exactly the group's rows. */
  href: string;
}

interface Summary {
  groups?: Group[];
  error?: unknown;
  refetch: () => Promise<unknown>;
}

export function useSummary(query: QueryState): Summary {
  const { subject, filter, groupBy, period, count, timeZone } = query;
  const options = {
    fetchPolicy: 'no-cache' as const,
    // `readQuery` has checked the filter and the columns against this subject.
    variables: {
      filter,
      groupBy: groupBy.map(enumValueOf),
      period,
      timeZone,
      countsPeople: count === 'people',
    } as never,
  };
  const { data, error, refetch } = {
    users: useUserSummaryQuery({ ...options, skip: subject !== 'users' }),
    characters: useCharacterSummaryQuery({ ...options, skip: subject !== 'characters' }),
    gameSessions: useGameSessionSummaryQuery({ ...options, skip: subject !== 'gameSessions' }),
    seats: useSeatSummaryQuery({ ...options, skip: subject !== 'seats' }),
    campaigns: useCampaignSummaryQuery({ ...options, skip: subject !== 'campaigns' }),
  }[subject];

  const groups = data?.groups?.map((group) => ({
    keys: group.keys,
    rowCount: group.count,
    value: group.peopleCount ?? group.count,
    href: linkToQuery({
      ...query,
      groupBy: [],
      filter: { ...filter, ...(JSON.parse(group.filter) as Filter) },
    }),
  }));
  return { groups, error, refetch: () => refetch() };
}
