import type { EntityManager } from 'typeorm';
import type { Origin } from '../../../../../rules/sheet/character-sheet';
import type { SignedInContext } from '../../../platform/context';
import { pauseForOtherRequests } from '../../../platform/pacing';
import { CharacterEntity } from '../character.entity';
import type { Character } from '../character.type';
import { toCarriedItem } from '../copy-from-catalog';
import { lockOwnCharacter } from '../lock-own-character';
import { PortraitEntity } from '../sheet/portrait.entity';
import { replacePortrait } from '../sheet/portraits';
import { assertRoomForCharacter, assertTextLimitsKept } from '../storage-limits';
import { toCharacter } from '../to-character';
import { parseCharacterFile, type CharacterFile } from './character-file';

async function insertCopy(
  transaction: EntityManager,
  ownerId: string,
  { picture, inventory, ...columns }: Omit<CharacterFile, 'origin'> & { origin: Origin },
): Promise<Character> {
  const carried = inventory.map((item) => ({ ...toCarriedItem(item), usesLeft: item.usesLeft }));
  const character = await transaction.save(
    transaction.create(CharacterEntity, { ...columns, ownerId, inventory: carried }),
  );
  await assertTextLimitsKept(transaction, character);
  character.portraitId = await replacePortrait(transaction, character.id, picture);
  await transaction.update(CharacterEntity, character.id, { portraitId: character.portraitId });
  return toCharacter(character);
}

export async function importCharacter(
  { db, viewer }: SignedInContext,
  json: string,
): Promise<Character> {
  await pauseForOtherRequests();
  const file = parseCharacterFile(json);
  await pauseForOtherRequests();
  return db.transaction(async (transaction) => {
    await assertRoomForCharacter(transaction, viewer.id);
    return insertCopy(transaction, viewer.id, file);
  });
}

export function duplicateCharacter(
  { db, viewer }: SignedInContext,
  id: string,
): Promise<Character> {
  return db.transaction(async (transaction) => {
    await assertRoomForCharacter(transaction, viewer.id);
    const original = await lockOwnCharacter(transaction, viewer, { id, field: 'characterId' });
    const { id: _id, createdAt: _createdAt, ...columns } = original;
    const portrait = await transaction.findOneBy(PortraitEntity, { characterId: id });
    const picture = portrait && { content: portrait.content, contentType: portrait.contentType };
    return insertCopy(transaction, viewer.id, { ...columns, picture });
  });
}
