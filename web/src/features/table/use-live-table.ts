import { CombinedGraphQLErrors } from '@apollo/client';
import { useApolloClient, useReactiveVar } from '@apollo/client/react';
import { useState } from 'react';
import { socketClosures } from '../../lib/api/socket';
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
  const closures = useReactiveVar(socketClosures);
  const [table, setTable] = useState<TableViewFragment | null>(null);
  const [rolls, setRolls] = useState<RollPageFragment | null>(null);
  const [heardAt, setHeardAt] = useState<number | null>(null);
  const [failures, setFailures] = useState(0);
  const [isClosed, setClosed] = useState(false);

  const { restart } = useTableChangedSubscription({
    variables: { id },
    fetchPolicy: 'no-cache',
    onData({ data: { data } }) {
      if (!data) return;
      const { table: changed, latestRolls, roll } = data.tableChanged;
      setHeardAt(socketClosures());
      setFailures(0);
      if (changed) setTable(changed);
      if (latestRolls) setRolls(latestRolls);
      if (roll) setRolls((old) => old && { ...old, nodes: distinctById([roll, ...old.nodes]) });
    },
    onError(error) {
      const errors = CombinedGraphQLErrors.is(error) ? error.errors : [];
      if (errors.some(({ extensions }) => extensions?.code === 'NOT_FOUND')) setClosed(true);
      else setFailures((count) => count + 1);
    },
    onComplete: () => setFailures((count) => count + 1),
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
  return { table, rolls, isClosed, isLive: heardAt === closures && failures === 0, fetchEarlier };
}
