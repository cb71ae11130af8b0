import { NARRATIVE_CONTROL } from '../../../../rules/play';
import type { Services } from '../../platform/context';
import { JobKind } from '../../platform/jobs/job-queue';
import { lockCharacters, writeChange } from '../characters/sheet/write-change';
import { SeatEntity } from '../game-sessions/roster/seat.entity';

interface Start {
  gameSessionId: string;
  gameMasterId: string | null;
}

/** A job, because starting play holds the session's lock, and characters are locked before sessions. */
export const freshNarrativeControl = new JobKind<Start>('freshNarrativeControl');

export function giveFreshNarrativeControl(
  { db, domainEvents }: Services,
  { gameSessionId, gameMasterId }: Start,
): Promise<void> {
  return db.transaction(async (transaction) => {
    const seats = await transaction.findBy(SeatEntity, { gameSessionId });
    for (const character of await lockCharacters(
      transaction,
      seats.flatMap(({ characterId }) => characterId ?? []),
    )) {
      const actor = { domainEvents, viewer: { id: gameMasterId ?? character.ownerId } };
      await writeChange(actor, transaction, character, 'NEW_SESSION', {
        narrativeControl: NARRATIVE_CONTROL.start,
      });
    }
  });
}
