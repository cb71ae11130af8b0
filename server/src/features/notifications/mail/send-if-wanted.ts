import { siteUrl } from '../../../platform/config';
import type { Services } from '../../../platform/context';
import type { Letter } from '../../../platform/mail/render-letter';
import { sendLetter } from '../../../platform/mail/send-letter';
import { translator } from '../../../platform/translations';
import type { UserEntity } from '../../accounts/user.entity';
import type { MailSetting } from '../audiences';
import { unsubscribeKeyOf, unsubscribeUrl } from './unsubscribe';

export type Content = Pick<Letter, 'subject' | 'body' | 'action'> & {
  /** An invitation is written for someone outside the session, so it can go to any address. */
  isInvitation?: boolean;
};

/**
 * All mail to an account, other than mail about the account itself, goes through here. The caller
 * reads the user as the mail is sent, so a changed setting or address also governs what is queued.
 */
export async function sendIfWanted(
  services: Services,
  user: UserEntity,
  setting: MailSetting,
  content: Content,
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

function bareNotice({ config }: Services, { language }: UserEntity): Content {
  const t = translator(language);
  return {
    subject: t('news.unverified.subject'),
    body: t('news.unverified.body'),
    action: { label: t('news.unverified.action'), url: `${siteUrl(config)}/dashboard` },
  };
}
