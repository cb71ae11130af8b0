import { useEffect } from 'react';
import { useLiveList, type ListSource, type LiveList } from '../../lib/live/use-live-list';
import { type LiveSubscription, useLiveSubscription } from '../../lib/live/use-live-subscription';
import {
  BoardChangedDocument,
  EarlierMessagesDocument,
  useMarkSessionReadMutation,
  type BoardMessageFragment,
  type EarlierMessagesQuery,
} from './board.generated';

const MESSAGES: ListSource<EarlierMessagesQuery, BoardMessageFragment> = {
  query: EarlierMessagesDocument,
  pageIn: ({ page }) => page,
  dataWith: (page) => ({ page }),
};

export function useBoard(id: string): LiveList<BoardMessageFragment> & LiveSubscription {
  const messages = useLiveList(MESSAGES, id);
  const subscription = useLiveSubscription(BoardChangedDocument, {
    variables: { id },
    onEvent({ boardChanged: { latest, message, deletedId } }) {
      if (latest) messages.replace(latest);
      if (message) messages.add(message);
      if (deletedId) messages.remove(deletedId);
    },
    fallback: {
      query: EarlierMessagesDocument,
      onData: ({ page }) => page && messages.refresh(page),
    },
  });
  useMarkingAsRead(id, messages.page?.nodes[0]?.id);
  return { ...messages, ...subscription };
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
