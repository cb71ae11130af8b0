import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../platform/context';
import { isUuid } from '../../platform/ids';
import { Refusal } from '../../platform/refusal';
import type { CharacterEntity } from './character.entity';
import type { Tables } from './character.policy';
import { lockCharacters } from './sheet/write-change';

/** Locks a character for its player, or for the game master of a session in which it has a seat. */
export async function lockAdjustableCharacter(
  transaction: EntityManager,
  { viewer }: SignedInContext,
  tables: Tables,
  id: string,
): Promise<CharacterEntity> {
  const [character] = await lockCharacters(transaction, [id].filter(isUuid));
  if (
    character &&
    (character.ownerId === viewer.id || (await tables.runsTableWith(transaction, viewer.id, id)))
  )
    return character;
  throw new Refusal({ code: 'NOT_FOUND', field: 'characterId', messageKey: 'characterNotFound' });
}
