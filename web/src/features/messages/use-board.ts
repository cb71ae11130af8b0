import { useEffect } from 'react';
import { useLiveList, type ListSource, type LiveList } from '../../lib/live/use-live-list';
import { useLiveSubscription, type LiveSubscription } from '../../lib/live/use-live-subscription';
import type { Owner } from '../../lib/session-or-campaign';
import {
  BoardChangedDocument,
  CampaignBoardChangedDocument,
  EarlierCampaignMessagesDocument,
  EarlierMessagesDocument,
  useMarkSessionReadMutation,
  type BoardMessageFragment,
  type EarlierMessagesQuery,
} from './board.generated';

const OF_SESSION = { changes: BoardChangedDocument, query: EarlierMessagesDocument };
const OF_CAMPAIGN = {
  changes: CampaignBoardChangedDocument,
  query: EarlierCampaignMessagesDocument,
};

export function useBoard(owner: Owner): LiveList<BoardMessageFragment> & LiveSubscription {
  const id = owner.campaignId ?? owner.gameSessionId;
  const { changes, query } = owner.campaignId ? OF_CAMPAIGN : OF_SESSION;
  const source: ListSource<EarlierMessagesQuery, BoardMessageFragment> = {
    query,
    pageIn: ({ page }) => page,
    dataWith: (page) => ({ page }),
  };
  const messages = useLiveList(source, id);
  const subscription = useLiveSubscription(changes, {
    variables: { id },
    onEvent({ boardChanged: { latest, message, deletedId } }) {
      if (latest) messages.replace(latest);
      if (message) messages.add(message);
      if (deletedId) messages.remove(deletedId);
    },
    fallback: {
      query,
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
