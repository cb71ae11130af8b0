import type { EntityManager } from 'typeorm';
import { isFinished } from '../../../../../rules/game-sessions';
import { isUuid } from '../../../platform/ids';
import { Refusal } from '../../../platform/refusal';
import type { Viewer } from '../../../platform/viewer';
import { readSessions, type SessionWithRoster } from '../records/session-with-roster';
import { canEdit, canSee, isMember, SESSION_NOT_FOUND } from './game-session.policy';

/**
 * Whatever changes a session or its roster takes this lock first. A change can reach a session's
 * whole series, so that is locked too. Rows are locked in id order, so that two transactions with
 * several sessions in common cannot deadlock.
 */
export async function lockSessionRows(transaction: EntityManager, ids: string[]): Promise<void> {
  await transaction.query(
    `SELECT FROM game_sessions
     WHERE id = ANY($1) OR series_id = ANY(ARRAY(SELECT series_id FROM game_sessions WHERE id = ANY($1)))
     ORDER BY id FOR UPDATE`,
    [ids],
  );
}

/** Locks these sessions, and reads them. */
export async function lockSessions(
  transaction: EntityManager,
  ids: string[],
): Promise<SessionWithRoster[]> {
  await lockSessionRows(transaction, ids);
  // A second statement, because one that waited for the lock would see the roster from before.
  return readSessions(transaction, ids);
}

type Lock = (
  transaction: EntityManager,
  viewer: Viewer,
  id: string,
  /** The argument to name if the session is not found. */
  field?: string,
) => Promise<SessionWithRoster>;

export const lockVisibleSession: Lock = async (
  transaction,
  viewer,
  id,
  field = 'gameSessionId',
) => {
  const [session] = isUuid(id) ? await lockSessions(transaction, [id]) : [];
  if (!session || !canSee(session, viewer)) throw new Refusal({ ...SESSION_NOT_FOUND, field });
  return session;
};

function lockFor(
  isAllowed: (session: SessionWithRoster, viewer: Viewer) => boolean,
  messageKey: 'notGameMaster' | 'notMember',
): Lock {
  return async (transaction, viewer, id, field) => {
    const session = await lockVisibleSession(transaction, viewer, id, field);
    if (!isAllowed(session, viewer)) throw new Refusal({ code: 'FORBIDDEN', messageKey });
    return session;
  };
}

export const lockEditableSession = lockFor(canEdit, 'notGameMaster');

export const lockMembersSession = lockFor(isMember, 'notMember');

/** For what is the game master's alone, and not even an admin's: invitations and secrets. */
export const lockOwnSession = lockFor(
  (session, viewer) => session.gameMasterId === viewer.id,
  'notGameMaster',
);

export function assertUnfinished(session: SessionWithRoster): void {
  if (isFinished(session.status))
    throw new Refusal({ code: 'SESSION_CLOSED', messageKey: 'sessionFinished' });
}
