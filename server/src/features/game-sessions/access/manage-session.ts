import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import { followingOf, type SeriesScope } from '../series/following';
import { auditIfAdmin } from './audit-sessions';
import { canEdit } from './game-session.policy';
import { lockEditableSession } from './lock-game-session';
import { lockSeatedCharacters } from './lock-seated-characters';

export type SessionsInScope = [SessionWithRoster, ...SessionWithRoster[]];

/** Locks a session that the viewer may edit. After it come the later ones that they asked to include. */
export async function lockSessionsInScope(
  transaction: EntityManager,
  { viewer }: SignedInContext,
  { id, andFollowing }: SeriesScope,
  field?: string,
): Promise<SessionsInScope> {
  const session = await lockEditableSession(transaction, viewer, id, field);
  const following = andFollowing ? await followingOf(transaction, session) : [];
  return [session, ...following.filter((later) => canEdit(later, viewer))];
}

/** The frame of whatever a game master or an admin does to a session. Gives it as it then is. */
export function manageSession(
  context: SignedInContext,
  scope: SeriesScope & { field?: string; changesCharacters?: boolean },
  work: (transaction: EntityManager, sessions: SessionsInScope) => Promise<unknown>,
): Promise<SessionWithRoster> {
  return context.db.transaction(async (transaction) => {
    if (scope.changesCharacters) await lockSeatedCharacters(transaction, scope.id);
    const sessions = await lockSessionsInScope(transaction, context, scope, scope.field);
    await auditIfAdmin(context, transaction, sessions, () => work(transaction, sessions));
    return rereadSession(transaction, scope.id);
  });
}
