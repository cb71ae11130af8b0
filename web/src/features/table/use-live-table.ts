import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { useLiveness } from '../../lib/api/use-liveness';
import { useResubscribing } from '../../lib/api/use-resubscribing';
import { distinctById } from '../../lib/distinct-by-id';
import {
  EarlierRollsDocument,
  useTableChangedSubscription,
  type RollPageFragment,
  type TableViewFragment,
} from './table.generated';

export interface LiveTable {
  /** Null until it has been heard. */
  table: TableViewFragment | null;
  /** The latest first. */
  rolls: RollPageFragment | null;
  isLive: boolean;
  /** The viewer is not, or is no longer, a member. */
  isClosed: boolean;
  fetchEarlier: (options: { variables: { after: string | null } }) => Promise<void>;
}

export function useLiveTable(id: string): LiveTable {
  const client = useApolloClient();
  const [table, setTable] = useState<TableViewFragment | null>(null);
  const [rolls, setRolls] = useState<RollPageFragment | null>(null);
  const [isClosed, setClosed] = useState(false);
  const { liveness, failures, noteEvent, endings } = useLiveness(() => setClosed(true));

  const { restart } = useTableChangedSubscription({
    variables: { id },
    fetchPolicy: 'no-cache',
    onData({ data: { data } }) {
      if (!data) return;
      const { table: changed, latestRolls, roll } = data.tableChanged;
      noteEvent();
      if (changed) setTable(changed);
      if (latestRolls) setRolls(latestRolls);
      if (roll) setRolls((old) => old && { ...old, nodes: distinctById([roll, ...old.nodes]) });
    },
    ...endings,
  });
  useResubscribing(failures, restart);

  const fetchEarlier: LiveTable['fetchEarlier'] = async ({ variables }) => {
    const { data } = await client.query({
      query: EarlierRollsDocument,
      variables: { ...variables, id },
      fetchPolicy: 'no-cache',
    });
    const earlier = data?.rolls;
    if (earlier)
      setRolls(
        (old) => old && { ...earlier, nodes: distinctById([...old.nodes, ...earlier.nodes]) },
      );
  };
  return { table, rolls, isClosed, isLive: liveness === 'live', fetchEarlier };
}
