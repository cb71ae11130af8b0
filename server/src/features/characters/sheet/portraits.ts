import type { DataSource, EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { checkPicture, type Picture } from '../../../platform/pictures';
import type { Character } from '../character.type';
import { PortraitEntity } from './portrait.entity';
import { changeOwnSheet } from './write-change';

/** Gives the new portrait's id. */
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
  return changeOwnSheet(context, id, 'PORTRAIT', async (_character, transaction) => ({
    portraitId: await replacePortrait(transaction, id, image === null ? null : checkPicture(image)),
  }));
}

export async function findPortrait(db: DataSource, id: string): Promise<Picture | null> {
  return isUuid(id) ? db.manager.findOneBy(PortraitEntity, { id }) : null;
}
