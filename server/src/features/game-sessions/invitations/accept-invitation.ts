import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import { admissionOf } from '../../../../../rules/seating';
import type { Context, SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { lockUser } from '../../accounts/user-rows';
import { loadUser } from '../../accounts/user.loaders';
import { loadSeatedSession } from '../game-session.loaders';
import { lockSessions } from '../lock-game-session';
import { rereadSession, type SeatedSession } from '../seated-session';
import { withSameGameMaster } from '../series/following';
import { assertRoomToInvite, guestIdsOf, setAdmission } from './guests';
import { InvitationLinkEntity } from './invitation-link.entity';
import type { Invitation } from './invitation.type';

async function findLink(
  manager: EntityManager,
  token: string,
): Promise<InvitationLinkEntity | null> {
  return /^[\w-]+$/.test(token) ? manager.findOneBy(InvitationLinkEntity, { token }) : null;
}

/** As much as someone needs to decide whether to sign up. */
export async function previewInvitation(
  context: Context,
  token: string,
): Promise<Invitation | null> {
  const link = await findLink(context.db.manager, token);
  const session = link && (await loadSeatedSession(context, link.gameSessionId));
  const gameMaster = session?.gameMasterId ? await loadUser(context, session.gameMasterId) : null;
  if (!session || !gameMaster || isFinished(session.status)) return null;
  const { title, scheduledAt, timeZone } = session;
  return { title, scheduledAt, timeZone, gameMasterName: gameMaster.displayName };
}

export function acceptInvitation(
  { db, viewer }: SignedInContext,
  token: string,
): Promise<SeatedSession> {
  return db.transaction(async (transaction) => {
    await lockUser(transaction, viewer.id);
    const sought = await findLink(transaction, token);
    const [session] = await lockSessions(transaction, sought ? [sought.gameSessionId] : []);
    // Looked up again: it may have been revoked or used while we waited for the lock.
    const link = await findLink(transaction, token);
    if (!session || !link || isFinished(session.status))
      throw new Refusal({ code: 'NOT_FOUND', field: 'token', messageKey: 'invitationGone' });
    if (session.gameMasterId === viewer.id) return session;

    const admission = admissionOf(session, viewer.id);
    if (admission === 'BARRED') throw new Refusal({ code: 'FORBIDDEN', messageKey: 'barred' });
    if (!admission) assertRoomToInvite(guestIdsOf(session, 'INVITED').length);
    if (link.email) await transaction.delete(InvitationLinkEntity, link.id);
    const sessions = await withSameGameMaster(transaction, session);
    await setAdmission(transaction, sessions, viewer.id, 'INVITED', { keepsBars: true });
    return rereadSession(transaction, session.id);
  });
}
