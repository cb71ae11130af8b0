import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { useLiveList, type LiveList } from '../../lib/live/use-live-list';
import { useLiveSubscription } from '../../lib/live/use-live-subscription';
import {
  CachedTableDocument,
  EarlierRollsDocument,
  TableChangedDocument,
  useCachedTableQuery,
  type LoggedRollFragment,
  type TableViewFragment,
} from './table.generated';

interface LiveTable {
  /** This is null until the first event arrives. */
  table: TableViewFragment | null;
  rolls: LiveList<LoggedRollFragment>;
  isLive: boolean;
  /** This is true if the viewer is not, or is no longer, a member of the session. */
  isClosed: boolean;
}

export function useLiveTable(id: string): LiveTable {
  const client = useApolloClient();
  const variables = { id };
  const rolls = useLiveList(EarlierRollsDocument, id);
  const [isClosed, setClosed] = useState(false);

  const { liveness } = useLiveSubscription(TableChangedDocument, {
    variables,
    onEvent({ tableChanged: { table, latestRolls, roll } }) {
      if (table) client.writeQuery({ query: CachedTableDocument, variables, data: { table } });
      if (latestRolls) rolls.replace(latestRolls);
      if (roll) rolls.add(roll);
    },
    onNotFound: () => setClosed(true),
  });

  const { data, previousData } = useCachedTableQuery({
    variables,
    fetchPolicy: 'cache-only',
    // What an earlier visit left in the cache is not shown, since the viewer may have lost access.
    skip: liveness === 'connecting',
  });
  // Another operation can cache a new seat without all the table's fields, until the next event.
  const table = (data ?? previousData)?.table ?? null;

  return { table, rolls, isClosed, isLive: liveness === 'live' };
}
