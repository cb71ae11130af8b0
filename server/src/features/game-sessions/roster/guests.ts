import { Any, type EntityManager } from 'typeorm';
import type { Admission } from '../../../../../rules/access/session-roles';
import { admissionOf } from '../../../../../rules/seating';
import { Refusal } from '../../../platform/refusal';
import { GuestEntity } from '../records/guest.entity';
import { publishSessionUpdates } from '../records/roster-changes';
import type { SessionWithRoster } from '../records/session-with-roster';

export const MAX_INVITATIONS = 100;

export function assertRoomToInvite(invited: number): void {
  if (invited < MAX_INVITATIONS) return;
  throw new Refusal({
    code: 'INVALID',
    messageKey: 'tooManyInvitations',
    params: { max: MAX_INVITATIONS },
  });
}

export function guestIdsOf(session: SessionWithRoster, admission: Admission): string[] {
  return session.guests
    .filter((guest) => guest.admission === admission)
    .map(({ userId }) => userId);
}

/** Invites or bars a user in these locked sessions. Null clears the invitation or the bar. */
export async function setAdmission(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  userId: string,
  admission: Admission | null,
  { keepsBars = false } = {},
): Promise<void> {
  const changing = sessions.filter((session) => {
    const current = admissionOf(session, userId) ?? null;
    return current !== admission && !(keepsBars && current === 'BARRED');
  });
  if (changing.length === 0) return;

  const ids = changing.map(({ id }) => id);
  await transaction.delete(GuestEntity, { gameSessionId: Any(ids), userId });
  if (admission)
    await transaction.insert(
      GuestEntity,
      ids.map((gameSessionId) => ({ gameSessionId, userId, admission })),
    );
  await publishSessionUpdates(transaction, changing);
}
