import { useEffect, useRef } from 'react';
import {
  useTableActionsQuery,
  type ActionCardFragment,
  type TableTurnFragment,
  type TableViewFragment,
} from '../table.generated';

interface Actions {
  /** This is undefined until they have loaded. */
  actions: ActionCardFragment[] | undefined;
  query: { error?: unknown; refetch: () => Promise<unknown> };
}

/** Loads what an actor can do, and loads it again whenever the table says that it has changed. */
export function useActions(table: TableViewFragment, actor: TableTurnFragment): Actions {
  const { data, previousData, error, refetch } = useTableActionsQuery({
    variables: { id: table.gameSession.id, actorId: actor.id },
    fetchPolicy: 'cache-and-network',
    nextFetchPolicy: 'cache-first',
  });
  const loadedVersion = useRef(actor.actionsVersion);
  useEffect(() => {
    if (loadedVersion.current === actor.actionsVersion) return;
    loadedVersion.current = actor.actionsVersion;
    refetch().catch(() => undefined);
  }, [actor.actionsVersion, refetch]);

  return { actions: (data ?? previousData)?.table?.actions, query: { error, refetch } };
}
