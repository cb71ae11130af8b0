import { useState } from 'react';
import { enumValueOf, type ColumnName, type Subject } from '../../../../../../rules/bulk-queries';
import type { QueryState } from '../../../../../../rules/query-state';
import type { Row } from '../links';
import {
  useCampaignRowsQuery,
  useCharacterRowsQuery,
  useGameSessionRowsQuery,
  useSeatRowsQuery,
  useUserRowsQuery,
  type RowPageFragment,
} from '../queries.generated';

export const PAGE_SIZE = 50;

export interface Rows {
  page?: { totalCount: number; pageInfo: RowPageFragment; nodes: Row[] } | null;
  pageIndex: number;
  loading: boolean;
  error?: unknown;
  refetch: () => Promise<unknown>;
  next?: () => void;
  previous?: () => void;
}

/** The type checker fails if `queries.graphql` leaves out a column. */
type EveryColumnSelected = {
  [Of in Subject]: { data?: { rows: { nodes: Record<ColumnName<Of>, unknown>[] } | null } };
};

/**
 * Loads one page of a query. Cursors only lead forwards, so earlier ones are kept for going back.
 */
export function useRows({ subject, filter, orderBy, direction }: QueryState): Rows {
  const asked = JSON.stringify([subject, filter, orderBy, direction]);
  const [trail, setTrail] = useState({ asked, cursors: [] as (string | null)[] });
  const cursors = trail.asked === asked ? trail.cursors : [];

  const options = {
    fetchPolicy: 'no-cache' as const,
    // `readQuery` has checked the filter and order against this subject's columns.
    variables: {
      filter,
      orderBy: enumValueOf(orderBy),
      direction,
      first: PAGE_SIZE,
      after: cursors.at(-1),
    } as never,
  };
  const results = {
    users: useUserRowsQuery({ ...options, skip: subject !== 'users' }),
    characters: useCharacterRowsQuery({ ...options, skip: subject !== 'characters' }),
    gameSessions: useGameSessionRowsQuery({ ...options, skip: subject !== 'gameSessions' }),
    seats: useSeatRowsQuery({ ...options, skip: subject !== 'seats' }),
    campaigns: useCampaignRowsQuery({ ...options, skip: subject !== 'campaigns' }),
  } satisfies EveryColumnSelected;
  const { data, previousData, loading, error, refetch } = results[subject];
  const pageInfo = data?.rows?.pageInfo;
  // An action can empty the last page while earlier pages still have matches.
  if (!loading && data?.rows?.nodes.length === 0 && cursors.length > 0)
    setTrail({ asked, cursors: cursors.slice(0, -1) });

  return {
    page: (data ?? previousData)?.rows,
    pageIndex: cursors.length,
    loading,
    error,
    refetch: () => refetch(),
    next: pageInfo?.hasNextPage
      ? () => setTrail({ asked, cursors: [...cursors, pageInfo.endCursor] })
      : undefined,
    previous:
      cursors.length > 0 ? () => setTrail({ asked, cursors: cursors.slice(0, -1) }) : undefined,
  };
}
