import type { EntityManager } from 'typeorm';
import { can } from '../../../../rules/access/session-roles';
import type { SignedInContext } from '../../platform/context';
import { defineFeed, type Delivery } from '../../platform/events/live-feed';
import { Refusal } from '../../platform/refusal';
import { refreshViewers } from '../accounts/viewers';
import { findGameSession } from '../game-sessions/access/find-game-session';
import { SESSION_NOT_FOUND } from '../game-sessions/access/game-session.policy';
import { loadSession } from '../game-sessions/records/game-session.loaders';
import { rosterChanges } from '../game-sessions/records/roster-changes';
import { MessageEntity } from './message.entity';
import type { BoardEvent } from './message.type';
import { messageChanges, type MessageChange } from './messages';
import { isFor } from './whispers';

type Change = MessageChange | 'membersChanged';

async function eventOf(
  manager: EntityManager,
  gameSessionId: string,
  change: Change | null,
): Promise<BoardEvent | undefined> {
  if (change === 'membersChanged') return undefined;
  if (!change) return { gameSessionId, kind: 'SNAPSHOT' };
  const { kind, messageId } = change;
  if (kind === 'DELETED') return { gameSessionId, kind, deletedId: messageId };
  const message = await manager.findOneBy(MessageEntity, { id: messageId });
  return message ? { gameSessionId, kind, message } : undefined;
}

const subscribe = defineFeed<Change, BoardEvent>({
  refreshViewers,
  listen(broadcasts, report) {
    broadcasts.on(messageChanges, (change) => report(change.gameSessionId, change));
    broadcasts.on(rosterChanges, ({ gameSessionId }) => report(gameSessionId, 'membersChanged'));
  },
  async prepare(context, gameSessionId, change) {
    const event = await eventOf(context.db.manager, gameSessionId, change);
    // Read the roster second, so that a player removed before the message was posted never gets it.
    const session = await loadSession(context, gameSessionId);
    return (viewer) => {
      if (!session || !can(viewer, 'talk', session)) return { isOver: true };
      const isOthersWhisper = change && change !== 'membersChanged' && !isFor(change, viewer.id);
      return isOthersWhisper ? {} : { event };
    };
  },
});

export async function watchMessages(
  context: SignedInContext,
  gameSessionId: string,
): Promise<AsyncIterable<Delivery<BoardEvent>>> {
  if (!(await findGameSession(context, gameSessionId, 'talk')))
    throw new Refusal(SESSION_NOT_FOUND);
  return subscribe(context, gameSessionId);
}
