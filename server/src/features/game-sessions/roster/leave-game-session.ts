import { can } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { whyNotLeave } from '../access/game-session.policy';
import { lockSession } from '../access/lock-game-session';
import { readLaterSessions, type SeriesScope } from '../records/following-sessions';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import { leaveParty } from './membership';
import { removeFromRoster } from './seats';

/** Returns the updated session, or null if it is private and the viewer can no longer see it. */
export function leaveGameSession(
  context: SignedInContext,
  { id, andFollowing }: SeriesScope,
): Promise<SessionWithRoster | null> {
  const { db, viewer } = context;
  return db.transaction(async (transaction) => {
    const { session } = await lockSession(transaction, viewer, {
      id,
      capability: 'see',
      purpose: 'booking',
    });
    const problem = whyNotLeave(session, viewer.id);
    if (problem) throw new Refusal(problem);

    const following = andFollowing ? await readLaterSessions(transaction, session) : [];
    if (andFollowing && session.campaignId)
      await leaveParty(transaction, session.campaignId, viewer.id);
    await removeFromRoster(context, transaction, [session, ...following], {
      playerId: viewer.id,
      how: 'LEFT',
    });
    const updated = await rereadSession(transaction, id);
    return can(viewer, 'see', updated) ? updated : null;
  });
}
