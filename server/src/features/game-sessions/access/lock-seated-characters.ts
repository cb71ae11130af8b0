import type { EntityManager } from 'typeorm';
import { isUuid } from '../../../platform/ids';
import type { CharacterEntity } from '../../characters/character.entity';
import { lockCharacters } from '../../characters/sheet/write-change';
import { SeatEntity } from '../records/seat.entity';

/** Characters are locked before their session, so call this before locking that. */
export async function lockSeatedCharacters(
  transaction: EntityManager,
  gameSessionId: string,
): Promise<CharacterEntity[]> {
  if (!isUuid(gameSessionId)) return [];
  const seats = await transaction.findBy(SeatEntity, { gameSessionId });
  return lockCharacters(
    transaction,
    seats.flatMap(({ characterId }) => characterId ?? []),
  );
}
