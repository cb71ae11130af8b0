import type { EntityManager } from 'typeorm';
import { isUuid } from '../../platform/ids';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { GameSessionEntity } from './game-session.entity';
import { canEdit, canSee, SESSION_NOT_FOUND } from './game-session.policy';
import { withSeats, type SeatedSession } from './seated-session';

interface SessionArgument {
  id: string;
  /** The argument to name if the session is not found. */
  field: string;
}

/**
 * Whatever changes a session or its seats takes this lock first. Rows are locked in id order, so
 * that two transactions with several sessions in common cannot deadlock.
 */
export async function lockSessions(
  transaction: EntityManager,
  ids: string[],
): Promise<SeatedSession[]> {
  const sessions = await transaction
    .createQueryBuilder(GameSessionEntity, 'game')
    .where('game.id = ANY(:ids)', { ids })
    .orderBy('game.id')
    .setLock('pessimistic_write')
    .getMany();
  // A second statement, because one that waited for the lock would see the seats from before.
  return withSeats(transaction, sessions);
}

export async function lockVisibleSession(
  transaction: EntityManager,
  viewer: Viewer,
  { id, field }: SessionArgument,
): Promise<SeatedSession> {
  const [session] = isUuid(id) ? await lockSessions(transaction, [id]) : [];
  if (!session || !canSee(session, viewer)) throw new Refusal({ ...SESSION_NOT_FOUND, field });
  return session;
}

export async function lockEditableSession(
  transaction: EntityManager,
  viewer: Viewer,
  argument: SessionArgument,
): Promise<SeatedSession> {
  const session = await lockVisibleSession(transaction, viewer, argument);
  if (!canEdit(session, viewer))
    throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notGameMaster' });
  return session;
}
