import { Any, type EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { unlinkNotifications } from '../../notifications/notify';
import { auditIfAdmin } from '../access/audit-sessions';
import { lockSessionsInScope } from '../access/manage-session';
import { deletionOf, logEvents } from '../event-log/log-events';
import { announce } from '../news/announce';
import { eraseChanges } from '../news/session-changes';
import { publishCampaignsOf } from '../records/campaigns';
import type { SeriesScope } from '../records/following-sessions';
import { GameSessionEntity } from '../records/game-session.entity';
import { rosterChanges } from '../records/roster-changes';
import type { SessionWithRoster } from '../records/session-with-roster';

export function deleteGameSession(context: SignedInContext, scope: SeriesScope): Promise<string> {
  return context.db.transaction(async (transaction) => {
    const sessions = await lockSessionsInScope(transaction, context, { ...scope, field: 'id' });
    await deleteSessions(context, transaction, sessions);
    return scope.id;
  });
}

/** Deletes these locked sessions, and returns how many it deleted. */
export async function deleteSessions(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SessionWithRoster[],
): Promise<number> {
  // Players are told that an unfinished session was cancelled, since to them it is the same.
  const unfinished = sessions.filter(({ status }) => !isFinished(status));
  await announce(
    context,
    transaction,
    unfinished.map((session) => ({ kind: 'CANCELLED', session })),
  );

  const ids = sessions.map(({ id }) => id);
  await auditIfAdmin(context, transaction, sessions, () =>
    transaction.delete(GameSessionEntity, { id: Any(ids) }),
  );
  await logEvents(transaction, sessions.map(deletionOf));
  await publishCampaignsOf(transaction, sessions);
  await eraseChanges(transaction, ids);
  await unlinkNotifications(transaction, ids);
  await rosterChanges.publishAll(
    transaction,
    ids.map((gameSessionId) => ({ gameSessionId, kind: 'DELETED' })),
  );
  return sessions.length;
}
