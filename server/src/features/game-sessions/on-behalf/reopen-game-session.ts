import { Any, type EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { CharacterEntity } from '../../characters/character.entity';
import { assertNotEnded } from '../access/campaign-access';
import { manageSession } from '../access/manage-session';
import { editSessions } from '../editing/edit-sessions';
import { playerAndCharacterOf } from '../records/character-copy.entity';
import { SeatEntity } from '../records/seat.entity';
import { rereadSession, type SessionWithRoster } from '../records/session-with-roster';
import { WaitlistEntryEntity } from '../records/waitlist-entry.entity';
import { freeSeatsWithoutCharacter } from '../roster/seats';

/** A finished session's roster does not follow its characters, so their names and levels may be old. */
async function refreshCharacterCopies(
  transaction: EntityManager,
  { id: gameSessionId, seats, waiting }: SessionWithRoster,
): Promise<void> {
  const ids = [...seats, ...waiting].flatMap(({ characterId }) => characterId ?? []);
  const characters = await transaction.find(CharacterEntity, {
    select: { id: true, ownerId: true, name: true, level: true, origin: true },
    where: { id: Any(ids) },
  });
  for (const character of characters) {
    const where = { gameSessionId, characterId: character.id };
    await transaction.update(SeatEntity, where, playerAndCharacterOf(character));
    await transaction.update(WaitlistEntryEntity, where, playerAndCharacterOf(character));
  }
}

/** Takes back a cancellation. The players keep their seats, and are asked whether they can still come. */
export function reopenGameSession(
  context: SignedInContext,
  id: string,
): Promise<SessionWithRoster> {
  const asAdmin = { ...context, actsAsAdmin: true };
  return manageSession(asAdmin, { id, withParty: true }, async (transaction, [session]) => {
    if (session.status !== 'CANCELLED')
      throw new Refusal({ code: 'CONFLICT', messageKey: 'notCancelled' });
    if (!session.gameMasterId)
      throw new Refusal({ code: 'INVALID', messageKey: 'needsGameMaster' });

    if (session.campaign) assertNotEnded(session.campaign);
    await freeSeatsWithoutCharacter(transaction, session);
    await refreshCharacterCopies(transaction, session);
    const sessions = [await rereadSession(transaction, id)];
    await editSessions(context, transaction, [{ sessions, edit: { status: 'SCHEDULED' } }]);
  });
}
