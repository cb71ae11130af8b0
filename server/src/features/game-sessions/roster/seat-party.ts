import { Any, type EntityManager } from 'typeorm';
import {
  canHoldPartySeat,
  isChoosingCharacter,
  isSeatedWithParty,
  partyOf,
} from '../../../../../rules/party';
import type { Actor } from '../../../platform/context';
import { CharacterEntity } from '../../characters/character.entity';
import { playerAndCharacterOf } from '../records/character-copy.entity';
import type { SessionWithRoster } from '../records/session-with-roster';
import { holdSeats } from './holds';
import { fillSeats, insertSeats } from './seats';

/** A player names their topics to avoid once, and not again for each new date. */
async function carryTopics(transaction: EntityManager, ids: string[]): Promise<void> {
  await transaction.query(
    `UPDATE seats SET avoided_topics = coalesce((
       SELECT earlier.avoided_topics FROM seats earlier
       JOIN game_sessions other ON other.id = earlier.game_session_id
       WHERE other.campaign_id = game.campaign_id AND other.id <> ALL($1)
         AND earlier.player_id = seats.player_id
       ORDER BY other.scheduled_at DESC LIMIT 1
     ), '{}')
     FROM game_sessions game
     WHERE game.id = seats.game_session_id AND game.id = ANY($1) AND avoided_topics = '{}'`,
    [ids],
  );
}

/** Keeps a newcomer's place in a fixed party until they choose a character, where there is room. */
export function holdSeatsInParty(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  userId: string,
): Promise<void> {
  return holdSeats(
    transaction,
    sessions.filter((session) => canHoldPartySeat(session, userId)),
    userId,
  );
}

/**
 * Seats a fixed party in these locked sessions of its campaign, as far as they have room, and then
 * whoever is waiting. `isOut` names those who have already said that they cannot come.
 */
export async function seatParty(
  context: Actor,
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  isOut: (session: SessionWithRoster, userId: string) => boolean = () => false,
): Promise<void> {
  const campaign = sessions[0]?.campaign;
  if (campaign?.seating !== 'FIXED_PARTY') return;
  const party = partyOf(campaign);
  const characters = await transaction.find(CharacterEntity, {
    select: { id: true, ownerId: true, name: true, level: true, origin: true },
    where: { id: Any(party.map(({ characterId }) => characterId)) },
  });
  for (const { userId, characterId, isApproved } of party) {
    const character = characters.find(({ id }) => id === characterId);
    if (!character) continue;
    const member = { userId, isApproved, level: character.level };
    const wanted = sessions.filter(
      (each) => !isOut(each, userId) && isSeatedWithParty(each, member),
    );
    if (wanted.length > 0) await insertSeats(transaction, wanted, playerAndCharacterOf(character));
  }
  for (const { userId } of campaign.members.filter(isChoosingCharacter))
    await holdSeatsInParty(
      transaction,
      sessions.filter((each) => !isOut(each, userId)),
      userId,
    );
  await carryTopics(
    transaction,
    sessions.map(({ id }) => id),
  );
  await fillSeats(
    context,
    transaction,
    sessions.filter(({ waiting }) => waiting.length > 0),
  );
}
