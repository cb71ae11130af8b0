import type { EntityManager } from 'typeorm';
import { isUuid } from '../../platform/ids';
import { Refusal } from '../../platform/refusal';
import type { Viewer } from '../../platform/viewer';
import { CharacterEntity } from './character.entity';

/** Locks one of the viewer's characters. If there is none, it refuses and blames `field`. */
export async function lockOwnCharacter(
  transaction: EntityManager,
  viewer: Viewer,
  { id, field }: { id: string; field: string },
): Promise<CharacterEntity> {
  const character =
    isUuid(id) &&
    (await transaction.findOne(CharacterEntity, {
      where: { id, ownerId: viewer.id },
      // This weaker lock still lets another transaction move the character from a waitlist to a
      // seat.
      lock: { mode: 'for_no_key_update' },
    }));
  if (!character) throw new Refusal({ code: 'NOT_FOUND', field, messageKey: 'characterNotFound' });
  return character;
}
