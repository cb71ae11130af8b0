import type { EntityManager } from 'typeorm';
import { isMember, runs } from '../../../../rules/access/session-roles';
import { isFinished } from '../../../../rules/game-sessions';
import { withoutTrailingPunctuation } from '../../../../rules/links';
import { admissionOf } from '../../../../rules/seating';
import type { Context, SignedInContext } from '../../platform/context';
import { Refusal, type Problem } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { lockUser } from '../accounts/user-rows';
import { loadUser } from '../accounts/user.loaders';
import { lockSessions } from '../game-sessions/access/lock-game-session';
import { withSameGameMaster } from '../game-sessions/records/following-sessions';
import { loadSession } from '../game-sessions/records/game-session.loaders';
import {
  rereadSession,
  type SessionWithRoster,
} from '../game-sessions/records/session-with-roster';
import { assertRoomToInvite, guestIdsOf, setAdmission } from '../game-sessions/roster/guests';
import { localStartOf } from '../game-sessions/time-zones/zone-rules';
import { InvitationLinkEntity } from './invitation-link.entity';
import type { Invitation } from './invitation.type';
import { predatesRemoval } from './removals';

const INVITATION_GONE: Problem = {
  code: 'NOT_FOUND',
  field: 'token',
  messageKey: 'invitationGone',
};

/** Returns the link, unless someone other than the viewer has used it up. */
async function findLink(
  manager: EntityManager,
  typedToken: string,
  viewer: Viewer | null,
): Promise<InvitationLinkEntity | null> {
  const token = withoutTrailingPunctuation(typedToken);
  const link = /^[\w-]+$/.test(token)
    ? await manager.findOneBy(InvitationLinkEntity, { token })
    : null;
  return link?.acceptedById && link.acceptedById !== viewer?.id ? null : link;
}

function isInvitedOrMember(session: SessionWithRoster, viewer: Viewer): boolean {
  return isMember(session, viewer) || admissionOf(session, viewer.id) === 'INVITED';
}

/** Returns the few details that a visitor needs to decide whether to sign up. */
export async function previewInvitation(
  context: Context,
  token: string,
): Promise<Invitation | null> {
  const { db, viewer } = context;
  const link = await findLink(db.manager, token, viewer);
  const session = link && (await loadSession(context, link.gameSessionId));
  const gameMaster = session?.gameMasterId ? await loadUser(context, session.gameMasterId) : null;
  if (!link || !session || !gameMaster) return null;
  const gameSessionId = viewer && isMember(session, viewer) ? session.id : null;
  if (!gameSessionId && isFinished(session.status)) return null;
  const isOutsider = viewer && !isInvitedOrMember(session, viewer);
  if (isOutsider && link.acceptedById) return null;
  if (isOutsider && (await predatesRemoval(db.manager, link, session, viewer.id))) return null;
  const { title, description, scheduledAt, timeZone } = session;
  const localStart = localStartOf(session);
  const gameMasterName = gameMaster.displayName;
  return { title, description, scheduledAt, localStart, timeZone, gameMasterName, gameSessionId };
}

export function acceptInvitation(
  { db, viewer }: SignedInContext,
  token: string,
): Promise<SessionWithRoster> {
  return db.transaction(async (transaction) => {
    await lockUser(transaction, viewer.id);
    const linkBeforeLock = await findLink(transaction, token, viewer);
    const [session] = await lockSessions(
      transaction,
      linkBeforeLock ? [linkBeforeLock.gameSessionId] : [],
    );
    // Read the link again, because it may have been revoked or used while we waited for the lock.
    const link = await findLink(transaction, token, viewer);
    if (!session || !link || isFinished(session.status)) throw new Refusal(INVITATION_GONE);
    if (runs(session, viewer)) return session;

    const admission = admissionOf(session, viewer.id);
    if (admission === 'BARRED') throw new Refusal({ code: 'FORBIDDEN', messageKey: 'barred' });
    if (link.acceptedById || (await predatesRemoval(transaction, link, session, viewer.id))) {
      // Such a link gives nothing new, but whoever already has access keeps it.
      if (isInvitedOrMember(session, viewer)) return session;
      throw new Refusal(INVITATION_GONE);
    }
    if (!admission) assertRoomToInvite(guestIdsOf(session, 'INVITED').length);
    if (link.email) await useUp(transaction, link, viewer.id);
    const sessions = await withSameGameMaster(transaction, session);
    await setAdmission(transaction, sessions, viewer.id, 'INVITED', { keepsBars: true });
    return rereadSession(transaction, session.id);
  });
}

/** Keeps only a user's latest used link for a session, and drops the address from it. */
async function useUp(
  transaction: EntityManager,
  { id, gameSessionId }: InvitationLinkEntity,
  acceptedById: string,
): Promise<void> {
  await transaction.delete(InvitationLinkEntity, { gameSessionId, acceptedById });
  await transaction.update(InvitationLinkEntity, id, { acceptedById, email: null });
}
