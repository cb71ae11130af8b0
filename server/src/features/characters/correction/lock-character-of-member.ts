import type { EntityManager } from 'typeorm';
import { isUuid } from '../../../platform/ids';
import { Refusal } from '../../../platform/refusal';
import { lockUser } from '../../accounts/user-rows';
import type { UserEntity } from '../../accounts/user.entity';
import { CharacterEntity } from '../character.entity';
import { lockCharacters } from '../sheet/write-change';

/** Locks anyone's character, and its player before it. Only an admin's use case may call this. */
export async function lockCharacterOfMember(
  transaction: EntityManager,
  id: string,
): Promise<{ member: UserEntity; character: CharacterEntity }> {
  const found =
    isUuid(id) &&
    (await transaction.findOne(CharacterEntity, {
      select: { id: true, ownerId: true },
      where: { id },
    }));
  const member = found && (await lockUser(transaction, found.ownerId));
  const [character] = member ? await lockCharacters(transaction, [id]) : [];
  if (member && character) return { member, character };
  throw new Refusal({ code: 'NOT_FOUND', field: 'characterId', messageKey: 'characterNotFound' });
}
