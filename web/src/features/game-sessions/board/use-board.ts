import { useApolloClient } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { useLiveness } from '../../../lib/api/use-liveness';
import { useResubscribing } from '../../../lib/api/use-resubscribing';
import { distinctById } from '../../../lib/distinct-by-id';
import {
  EarlierMessagesDocument,
  useBoardChangedSubscription,
  useMarkSessionReadMutation,
  type BoardMessageFragment,
  type BoardPageFragment,
} from './board.generated';

interface LiveBoard {
  /** The latest first. Null until it has been heard. */
  page: BoardPageFragment | null;
  add: (message: BoardMessageFragment) => void;
  fetchEarlier: (options: { variables: { after: string | null } }) => Promise<void>;
}

export function useBoard(id: string): LiveBoard {
  const client = useApolloClient();
  const [page, setPage] = useState<BoardPageFragment | null>(null);
  const { failures, noteEvent, endings } = useLiveness();
  const change = (next: (nodes: BoardMessageFragment[]) => BoardMessageFragment[]): void =>
    setPage((old) => old && { ...old, nodes: next(old.nodes) });
  const add = (message: BoardMessageFragment): void =>
    change((nodes) =>
      nodes.some((known) => known.id === message.id) ? nodes : [message, ...nodes],
    );

  const { restart } = useBoardChangedSubscription({
    variables: { id },
    fetchPolicy: 'no-cache',
    onData({ data: { data } }) {
      if (!data) return;
      const { latest, message, deletedId } = data.boardChanged;
      noteEvent();
      if (latest) setPage(latest);
      if (message) add(message);
      if (deletedId) change((nodes) => nodes.filter((node) => node.id !== deletedId));
    },
    ...endings,
  });
  useResubscribing(failures, restart);
  useMarkingAsRead(id, page?.nodes[0]?.id);

  const fetchEarlier: LiveBoard['fetchEarlier'] = async ({ variables }) => {
    const { data } = await client.query({
      query: EarlierMessagesDocument,
      variables: { ...variables, id },
      fetchPolicy: 'no-cache',
    });
    const earlier = data?.messages;
    if (earlier)
      setPage(
        (old) => old && { ...earlier, nodes: distinctById([...old.nodes, ...earlier.nodes]) },
      );
  };
  return { page, add, fetchEarlier };
}

/** Marks messages as read while the tab is visible, so that they cause no notification or mail. */
function useMarkingAsRead(id: string, latestMessageId: string | undefined): void {
  const [markRead] = useMarkSessionReadMutation({ context: { isHeartbeat: true } });
  useEffect(() => {
    if (!latestMessageId) return undefined;
    function markIfSeen(): void {
      if (!document.hidden) markRead({ variables: { id } }).catch(() => undefined);
    }
    markIfSeen();
    document.addEventListener('visibilitychange', markIfSeen);
    return () => document.removeEventListener('visibilitychange', markIfSeen);
  }, [id, latestMessageId, markRead]);
}
