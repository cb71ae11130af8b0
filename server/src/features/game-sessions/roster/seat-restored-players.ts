import type { EntityManager } from 'typeorm';
import { FINISHED_STATUSES } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { lockSessions } from '../access/lock-game-session';
import { fillSeats } from './seats';

/** A suspended player keeps their place in line, so a seat may be free when they are restored. */
export async function seatRestoredPlayers(
  context: SignedInContext,
  transaction: EntityManager,
  userIds: string[],
): Promise<void> {
  const waitedFor = await transaction.query<{ id: string }[]>(
    `SELECT DISTINCT game.id FROM session_waitlists JOIN game_sessions game ON game.id = listed_in_id
     WHERE player_id = ANY($1) AND is_approved AND seats_taken < max_players AND status <> ALL($2)`,
    [userIds, FINISHED_STATUSES],
  );
  if (waitedFor.length === 0) return;
  const ids = waitedFor.map(({ id }) => id);
  await fillSeats(context, transaction, await lockSessions(transaction, ids));
}
