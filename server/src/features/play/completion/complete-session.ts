import { z } from 'zod';
import { PLAYER_LIMITS } from '../../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../../rules/limits';
import { MAX_AWARD } from '../../../../../rules/play';
import type { SignedInContext } from '../../../platform/context';
import { invalid, Refusal } from '../../../platform/refusal';
import { between, listOf, paragraphs, parseInput } from '../../../platform/validation';
import { writeChange } from '../../characters/sheet/write-change';
import { assertUnfinished, lockSession } from '../../game-sessions/access/lock-game-session';
import { editSessions } from '../../game-sessions/editing/edit-sessions';
import { publishSessionUpdates } from '../../game-sessions/records/roster-changes';
import { SeatEntity } from '../../game-sessions/records/seat.entity';
import {
  rereadSession,
  type SessionWithRoster,
} from '../../game-sessions/records/session-with-roster';
import type { CompleteGameSessionInput } from './completion.inputs';

const completionSchema = z.object({
  recap: paragraphs(MAX_LENGTH.recap).nullish(),
  awards: listOf(
    z.object({
      seatId: z.string(),
      experience: between({ min: 0, max: MAX_AWARD }),
      replaces: z.number().nullish(),
    }),
    PLAYER_LIMITS.max,
  ),
});

/**
 * Completes a session and awards experience. Only the game master may, and they have no seat, so
 * nobody can award themselves. Each seat is awarded once. Calling this again can change the recap,
 * award a seat that was left out, and correct an award by naming the amount that it `replaces`.
 */
export function completeSession(
  context: SignedInContext,
  id: string,
  input: CompleteGameSessionInput,
): Promise<SessionWithRoster> {
  return context.db.transaction(async (transaction) => {
    const { session, party } = await lockSession(transaction, context.viewer, {
      id,
      capability: 'runGame',
      purpose: 'booking',
      withParty: true,
    });
    if (session.status === 'CANCELLED') assertUnfinished(session);
    const { recap, awards } = parseInput(completionSchema, input);

    for (const [index, { seatId, experience, replaces }] of awards.entries()) {
      const seat = session.seats.find((candidate) => candidate.id === seatId);
      if (!seat || seat.attendance === 'ABSENT')
        throw invalid(`awards.${index}.seatId`, 'notAttendee');
      const awarded = seat.experienceAwarded;
      const isSettled = awarded !== null && (awarded === experience || (replaces ?? null) === null);
      if (isSettled || !seat.characterId) continue;
      const character = party.find((locked) => locked.id === seat.characterId);
      if (!character || awarded !== (replaces ?? null))
        throw new Refusal({ code: 'CONFLICT', messageKey: 'sessionChanged' });

      seat.experienceAwarded = experience;
      await transaction.update(SeatEntity, seatId, {
        experienceAwarded: experience,
        attendance: 'PRESENT',
      });
      await writeChange(context, transaction, character, {
        type: 'awardExperience',
        amount: experience - (awarded ?? 0),
      });
    }
    await editSessions(context, transaction, [
      { sessions: [session], edit: { status: 'COMPLETED', recap: recap ?? undefined } },
    ]);
    await publishSessionUpdates(transaction, [session]);
    return rereadSession(transaction, id);
  });
}
