import type { DataSource, EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { checkPicture, type Picture } from '../../../platform/pictures';
import type { Character } from '../character.type';
import { changeOwnSheet } from './change-own-sheet';
import { PortraitEntity } from './portrait.entity';

/** Returns the new portrait's id, or null if the portrait was only removed. */
export async function replacePortrait(
  transaction: EntityManager,
  characterId: string,
  picture: Picture | null,
): Promise<string | null> {
  await transaction.delete(PortraitEntity, { characterId });
  return picture && (await transaction.save(PortraitEntity, { ...picture, characterId })).id;
}

export function setPortrait(
  context: SignedInContext,
  id: string,
  image: string | null,
): Promise<Character> {
  return changeOwnSheet(context, id, async (_character, transaction) => {
    const picture = image === null ? null : checkPicture(image);
    return { type: 'setPortrait', portraitId: await replacePortrait(transaction, id, picture) };
  });
}

export async function findPortrait(db: DataSource, id: string): Promise<Picture | null> {
  return isUuid(id) ? db.manager.findOneBy(PortraitEntity, { id }) : null;
}
