import type { Language } from '../../../../../rules/languages';
import type { Services } from '../../../platform/context';
import type { Letter } from '../../../platform/mail/render-letter';
import { sendLetter } from '../../../platform/mail/send-letter';
import { translator } from '../../../platform/translations';
import type { UserEntity } from '../../accounts/user.entity';
import type { MailSetting } from '../audiences';
import { unsubscribeKeyOf, unsubscribeUrl } from './unsubscribe';

export type Content = Pick<Letter, 'subject' | 'body' | 'action'>;

/** Settings are read as the mail is sent, so turning one off also stops what is still queued. */
export async function sendIfWanted(
  services: Services,
  user: UserEntity,
  setting: MailSetting,
  content: Content,
): Promise<void> {
  if (!user.emailNotifications || !user[setting] || user.suspendedAt) return;
  const key = await unsubscribeKeyOf(services.db, { userId: user.id });
  await sendLetter(services.config, {
    ...content,
    to: user,
    note: translator(user.language)('news.note'),
    unsubscribeUrl: unsubscribeUrl(services, key, setting),
  });
}

/** Mail cannot know the reader's zone, so it gives the table's, by name. */
export function tableTime(
  { scheduledAt, timeZone }: { scheduledAt: Date; timeZone: string },
  language: Language,
): string {
  const time = scheduledAt.toLocaleString(language, {
    dateStyle: 'full',
    timeStyle: 'short',
    timeZone,
  });
  return `${time} (${timeZone.replaceAll('_', ' ')})`;
}
