import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../platform/context';
import { defineFeed, type Delivery } from '../../platform/events/live-feed';
import { Refusal } from '../../platform/refusal';
import { refreshViewers } from '../accounts/viewers';
import { ownerOf, type SessionOrCampaignArgs } from '../campaigns/session-or-campaign';
import { CAMPAIGN_NOT_FOUND } from '../game-sessions/access/campaign-access';
import { SESSION_NOT_FOUND } from '../game-sessions/access/game-session.policy';
import { campaignChanges } from '../game-sessions/records/campaigns';
import { rosterChanges } from '../game-sessions/records/roster-changes';
import { findBoard, loadBoard } from './boards';
import { MessageEntity } from './message.entity';
import type { BoardEvent } from './message.type';
import { messageChanges, type MessageChange } from './messages';
import { isFor } from './whispers';

type Change = MessageChange | 'membersChanged';

async function eventOf(
  manager: EntityManager,
  change: Change | null,
): Promise<Omit<BoardEvent, 'owner'> | undefined> {
  if (change === 'membersChanged') return undefined;
  if (!change) return { kind: 'SNAPSHOT' };
  const { kind, messageId } = change;
  if (kind === 'DELETED') return { kind, deletedId: messageId };
  const message = await manager.findOneBy(MessageEntity, { id: messageId });
  return message ? { kind, message } : undefined;
}

const subscribe = defineFeed<Change, BoardEvent>({
  refreshViewers,
  listen(broadcasts, report) {
    broadcasts.on(messageChanges, (change) => report(change.boardId, change));
    broadcasts.on(rosterChanges, ({ gameSessionId }) => report(gameSessionId, 'membersChanged'));
    broadcasts.on(campaignChanges, ({ campaignId }) => report(campaignId, 'membersChanged'));
  },
  async prepare(context, boardId, change) {
    const event = await eventOf(context.db.manager, change);
    // Read the board second, so that a player removed before the message was posted never gets it.
    const board = await loadBoard(context, boardId);
    return (viewer) => {
      if (!board?.readerIds.includes(viewer.id)) return { isOver: true };
      const isOthersWhisper = change && change !== 'membersChanged' && !isFor(change, viewer.id);
      return isOthersWhisper ? {} : { event: event && { ...event, owner: board.owner } };
    };
  },
});

export async function watchMessages(
  context: SignedInContext,
  args: SessionOrCampaignArgs,
): Promise<AsyncIterable<Delivery<BoardEvent>>> {
  const board = await findBoard(context, ownerOf(args));
  if (!board) throw new Refusal(args.campaignId ? CAMPAIGN_NOT_FOUND : SESSION_NOT_FOUND);
  return subscribe(context, board.id);
}
