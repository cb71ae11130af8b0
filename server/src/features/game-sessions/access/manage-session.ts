import type { EntityManager } from 'typeorm';
import { can } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import {
  readFollowingSessions,
  readLaterSessions,
  type SeriesScope,
} from '../records/following-sessions';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import { auditIfAdmin } from './audit-sessions';
import { lockSession, type LockRequest } from './lock-game-session';

/** The requested session, followed by any later ones of its series. */
export type SessionsInScope = [SessionWithRoster, ...SessionWithRoster[]];

type Target = SeriesScope &
  Pick<LockRequest, 'field' | 'withParty'> & {
    /** With this, `andFollowing` reaches the later sessions of the whole campaign. */
    isAboutPeople?: boolean;
  };

/**
 * Locks a session that the viewer may edit, and returns it. With `andFollowing`, it also returns
 * the later sessions of the series that they may edit.
 */
export async function lockSessionsInScope(
  transaction: EntityManager,
  { viewer }: SignedInContext,
  { andFollowing, isAboutPeople, ...target }: Target,
): Promise<SessionsInScope> {
  const { session } = await lockSession(transaction, viewer, {
    ...target,
    capability: 'edit',
    purpose: 'booking',
  });
  const readFollowing = isAboutPeople ? readLaterSessions : readFollowingSessions;
  const following = andFollowing ? await readFollowing(transaction, session) : [];
  return [session, ...following.filter((later) => can(viewer, 'edit', later))];
}

/** Locks the sessions, runs `work`, audits any admin action, and returns the updated session. */
export function manageSession(
  context: SignedInContext,
  target: Target,
  work: (transaction: EntityManager, sessions: SessionsInScope) => Promise<unknown>,
): Promise<SessionWithRoster> {
  return context.db.transaction(async (transaction) => {
    const sessions = await lockSessionsInScope(transaction, context, target);
    await auditIfAdmin(context, transaction, sessions, () => work(transaction, sessions));
    return rereadSession(transaction, target.id);
  });
}
