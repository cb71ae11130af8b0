import { imageSize } from 'image-size';
import type { DataSource } from 'typeorm';
import { AVATAR_LIMITS } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { invalid } from '../../../platform/refusal';
import { changeUser, lockUser } from '../user-rows';
import type { UserEntity } from '../user.entity';
import { AvatarEntity } from './avatar.entity';

/** How each kind of file begins, in hexadecimal. */
const SIGNATURES = {
  'image/png': /^89504e470d0a1a0a/,
  'image/jpeg': /^ffd8ff/,
  'image/webp': /^52494646.{8}57454250/,
};

/** Replaces the viewer's picture with one given in base64, or removes it when given null. */
export async function setAvatar(
  { db, viewer }: SignedInContext,
  image: string | null,
): Promise<UserEntity> {
  const picture = image === null ? null : checkPicture(Buffer.from(image, 'base64'));
  const userId = viewer.id;
  return db.transaction(async (transaction) => {
    await lockUser(transaction, userId);
    await transaction.delete(AvatarEntity, { userId });
    const avatar = picture && (await transaction.save(AvatarEntity, { ...picture, userId }));
    return changeUser(transaction, userId, { avatarId: avatar?.id ?? null });
  });
}

/** Goes by what the bytes are, never by what anyone calls them. */
function checkPicture(content: Buffer): Pick<AvatarEntity, 'content' | 'contentType'> {
  const beginning = content.toString('hex', 0, 12);
  const [contentType] =
    Object.entries(SIGNATURES).find(([, signature]) => signature.test(beginning)) ?? [];
  const longestSide = contentType ? longestSideOf(content) : 0;
  if (!contentType || !longestSide) throw invalid('image', 'imageUnsupported');

  // A small file can still unpack into a picture that freezes a phone.
  if (content.length > AVATAR_LIMITS.kilobytes * 1000 || longestSide > AVATAR_LIMITS.pixels) {
    throw invalid('image', 'imageTooLarge', AVATAR_LIMITS);
  }
  return { content, contentType };
}

function longestSideOf(content: Buffer): number {
  try {
    const { width, height } = imageSize(content);
    return Math.max(width, height);
  } catch {
    return 0;
  }
}

export async function findAvatar(db: DataSource, id: string): Promise<AvatarEntity | null> {
  return isUuid(id) ? db.manager.findOneBy(AvatarEntity, { id }) : null;
}
