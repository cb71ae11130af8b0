import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { useLiveList, type LiveList } from '../../lib/live/use-live-list';
import { type LiveSubscription, useLiveSubscription } from '../../lib/live/use-live-subscription';
import {
  CachedTableDocument,
  EarlierRollsDocument,
  type LoggedRollFragment,
  PolledTableDocument,
  TableChangedDocument,
  type TableViewFragment,
  useCachedTableQuery,
} from './table.generated';

interface LiveTable extends Pick<LiveSubscription, 'liveness' | 'query'> {
  /** This is null until the first event arrives. */
  table: TableViewFragment | null;
  rolls: LiveList<LoggedRollFragment>;

  /** This is true if the viewer is not, or is no longer, a member of the session. */
  isClosed: boolean;
}

export function useLiveTable(id: string): LiveTable {
  const client = useApolloClient();
  const variables = { id };
  const rolls = useLiveList(EarlierRollsDocument, id);
  const [isClosed, setClosed] = useState(false);

  const { liveness, query } = useLiveSubscription(TableChangedDocument, {
    variables,
    onEvent({ tableChanged: { table, latestRolls, roll } }) {
      if (table) client.writeQuery({ query: CachedTableDocument, variables, data: { table } });
      if (latestRolls) rolls.replace(latestRolls);
      if (roll) rolls.add(roll);
    },
    onNotFound: () => setClosed(true),
    fallback: {
      query: PolledTableDocument,
      onData({ table, rolls: latestRolls }) {
        if (!table || !latestRolls) return setClosed(true);
        client.writeQuery({ query: CachedTableDocument, variables, data: { table } });
        rolls.refresh(latestRolls);
      },
    },
  });

  const { data, previousData } = useCachedTableQuery({
    variables,
    fetchPolicy: 'cache-only',
    // What an earlier visit left in the cache is not shown, since the viewer may have lost access.
    skip: liveness === 'connecting',
  });
  // Another operation can cache a new seat without all the table's fields, until the next event.
  const table = (data ?? previousData)?.table ?? null;

  return { table, rolls, isClosed, liveness, query };
}
