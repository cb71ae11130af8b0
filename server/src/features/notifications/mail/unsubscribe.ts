import type { DataSource } from 'typeorm';
import { withoutTrailingPunctuation } from '../../../../../rules/links';
import { siteUrl } from '../../../platform/config';
import type { Services } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { invalid } from '../../../platform/refusal';
import { changeUser } from '../../accounts/user-rows';
import { MAIL_SETTINGS, type MailSetting } from '../mail-settings';
import { UnsubscribeKeyEntity } from './unsubscribe-key.entity';

/** Returns the owner's key, creating it if there is none yet. */
export async function unsubscribeKeyOf(
  db: DataSource,
  owner: { userId: string } | { addressHash: string },
): Promise<UnsubscribeKeyEntity> {
  await db
    .createQueryBuilder()
    .insert()
    .into(UnsubscribeKeyEntity)
    .values({ ...owner })
    .orIgnore()
    .execute();
  return db.manager.findOneByOrFail(UnsubscribeKeyEntity, owner);
}

export function unsubscribeUrl(
  { config }: Services,
  key: UnsubscribeKeyEntity,
  setting: MailSetting,
): string {
  return `${siteUrl(config)}/unsubscribe?token=${key.id}&setting=${setting}`;
}

export function unsubscribe(db: DataSource, token: unknown, settingName: unknown): Promise<void> {
  return db.transaction(async (transaction) => {
    const setting = MAIL_SETTINGS.find(
      (known) => known === withoutTrailingPunctuation(String(settingName)),
    );
    const key =
      typeof token === 'string' &&
      isUuid(token) &&
      (await transaction.findOneBy(UnsubscribeKeyEntity, { id: token }));
    if (!key || !setting) throw invalid('token', 'linkExpired');

    if (key.userId) await changeUser(transaction, key.userId, { [setting]: false });
    else await transaction.update(UnsubscribeKeyEntity, key.id, { refusesInvitations: true });
  });
}
