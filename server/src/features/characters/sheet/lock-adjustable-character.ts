import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { Refusal } from '../../../platform/refusal';
import type { CharacterEntity } from '../character.entity';
import { canAdjustSheet, readSheetManagers } from '../character.policy';
import { lockCharacters } from './write-change';

/** Locks a character for its player, or for the game master of a session in which it has a seat. */
export async function lockAdjustableCharacter(
  transaction: EntityManager,
  { viewer }: SignedInContext,
  id: string,
): Promise<CharacterEntity> {
  const [character] = await lockCharacters(transaction, [id].filter(isUuid));
  const managers = character ? await readSheetManagers(transaction, [character.id]) : [];
  if (character && canAdjustSheet(viewer, character, managers)) return character;
  throw new Refusal({ code: 'NOT_FOUND', field: 'characterId', messageKey: 'characterNotFound' });
}
