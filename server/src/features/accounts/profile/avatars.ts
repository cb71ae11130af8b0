import type { DataSource } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { checkPicture } from '../../../platform/pictures';
import { changeUser, lockUser } from '../user-rows';
import type { UserEntity } from '../user.entity';
import { AvatarEntity } from './avatar.entity';

/** Replaces the viewer's picture with one given in base64, or removes it when given null. */
export async function setAvatar(
  { db, viewer }: SignedInContext,
  image: string | null,
): Promise<UserEntity> {
  const picture = image === null ? null : checkPicture(image);
  const userId = viewer.id;
  return db.transaction(async (transaction) => {
    await lockUser(transaction, userId);
    await transaction.delete(AvatarEntity, { userId });
    const avatar = picture && (await transaction.save(AvatarEntity, { ...picture, userId }));
    return changeUser(transaction, userId, { avatarId: avatar?.id ?? null });
  });
}

export async function findAvatar(db: DataSource, id: string): Promise<AvatarEntity | null> {
  return isUuid(id) ? db.manager.findOneBy(AvatarEntity, { id }) : null;
}
