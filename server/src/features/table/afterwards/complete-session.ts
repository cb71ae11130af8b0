import { z } from 'zod';
import { PLAYER_LIMITS } from '../../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { MAX_AWARD } from '../../../../../rules/play';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { invalid, Refusal } from '../../../platform/refusal';
import { between, listOf, paragraphs, parseInput } from '../../../platform/validation';
import { lockCharacters, writeChange } from '../../characters/sheet/write-change';
import { editSessions } from '../../game-sessions/edit-sessions';
import { assertUnfinished, lockOwnSession } from '../../game-sessions/lock-game-session';
import { publishUpdates } from '../../game-sessions/roster/roster-changes';
import { SeatEntity } from '../../game-sessions/roster/seat.entity';
import { rereadSession, type SeatedSession } from '../../game-sessions/seated-session';

const wrapUpSchema = z.object({
  recap: paragraphs(MAX_LENGTH.recap).nullish(),
  awards: listOf(
    z.object({ seatId: z.string(), experience: between({ min: 0, max: MAX_AWARD }) }),
    PLAYER_LIMITS.max,
  ),
});

/**
 * For the game master alone, who never has a seat: so nobody awards themselves. A seat gets its
 * award once. Submitting again can change the recap, and award a seat that was left out.
 */
export function completeSession(
  context: SignedInContext,
  id: string,
  input: object,
): Promise<SeatedSession> {
  return context.db.transaction(async (transaction) => {
    // Characters are locked before their session.
    const expected = isUuid(id) ? await transaction.findBy(SeatEntity, { gameSessionId: id }) : [];
    const characters = await lockCharacters(
      transaction,
      expected.flatMap(({ characterId }) => characterId ?? []),
    );
    const session = await lockOwnSession(transaction, context.viewer, id);
    if (session.status === 'CANCELLED') assertUnfinished(session);
    const { recap, awards } = parseInput(wrapUpSchema, input);

    for (const [index, { seatId, experience }] of awards.entries()) {
      const seat = session.seats.find((candidate) => candidate.id === seatId);
      if (!seat || seat.attendance === 'ABSENT')
        throw invalid(`awards.${index}.seatId`, 'notAttendee');
      if (seat.experienceAwarded !== null || !seat.characterId) continue;
      const character = characters.find((locked) => locked.id === seat.characterId);
      if (!character) throw new Refusal({ code: 'CONFLICT', messageKey: 'sessionChanged' });

      seat.experienceAwarded = experience;
      await transaction.update(SeatEntity, seatId, {
        experienceAwarded: experience,
        attendance: 'PRESENT',
      });
      await writeChange(context, transaction, character, {
        type: 'awardExperience',
        amount: experience,
      });
    }
    await editSessions(context, transaction, [
      { sessions: [session], edit: { status: 'COMPLETED', recap: recap ?? undefined } },
    ]);
    await publishUpdates(transaction, [session]);
    return rereadSession(transaction, id);
  });
}
