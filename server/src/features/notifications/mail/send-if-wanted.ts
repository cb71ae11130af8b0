import { siteUrl } from '../../../platform/config';
import type { Services } from '../../../platform/context';
import { sendLetter } from '../../../platform/mail/send-letter';
import { translator } from '../../../platform/translations';
import type { UserEntity } from '../../accounts/user.entity';
import type { MailSetting } from '../mail-settings';
import type { MailContent } from '../notification-kind';
import { unsubscribeKeyOf, unsubscribeUrl } from './unsubscribe';

/**
 * All mail to an account, other than mail about the account itself, goes through here. The caller
 * reads the user as the mail is sent, so a changed setting or address also governs what is queued.
 */
export async function sendIfWanted(
  services: Services,
  user: UserEntity,
  setting: MailSetting,
  content: MailContent,
): Promise<void> {
  if (!user.emailNotifications || !user[setting] || user.suspendedAt) return;
  const key = await unsubscribeKeyOf(services.db, { userId: user.id });

  // An address that is not verified may be mistyped, and belong to a stranger.
  const { email, language, emailVerified } = user;
  const { subject, body, action } =
    emailVerified || content.isInvitation ? content : bareNotice(services, user);
  await sendLetter(services.config, {
    subject,
    body,
    action,
    to: emailVerified ? user : { email, language },
    note: translator(language)('news.note'),
    unsubscribeUrl: unsubscribeUrl(services, key, setting),
  });
}

function bareNotice({ config }: Services, { language }: UserEntity): MailContent {
  const t = translator(language);
  return {
    subject: t('news.unverified.subject'),
    body: t('news.unverified.body'),
    action: { label: t('news.unverified.action'), url: `${siteUrl(config)}/dashboard` },
  };
}
