import { useEffect } from 'react';
import { useLiveList, type LiveList } from '../../lib/live/use-live-list';
import { useLiveSubscription } from '../../lib/live/use-live-subscription';
import {
  BoardChangedDocument,
  EarlierMessagesDocument,
  useMarkSessionReadMutation,
  type BoardMessageFragment,
} from './board.generated';

export function useBoard(id: string): LiveList<BoardMessageFragment> {
  const messages = useLiveList(EarlierMessagesDocument, id);
  useLiveSubscription(BoardChangedDocument, {
    variables: { id },
    onEvent({ boardChanged: { latest, message, deletedId } }) {
      if (latest) messages.replace(latest);
      if (message) messages.add(message);
      if (deletedId) messages.remove(deletedId);
    },
  });
  useMarkingAsRead(id, messages.page?.nodes[0]?.id);
  return messages;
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
