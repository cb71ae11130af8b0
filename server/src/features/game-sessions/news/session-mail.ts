import { isSeated } from '../../../../../rules/seating';
import { siteUrl } from '../../../platform/config';
import type { Services } from '../../../platform/context';
import { translator, type TranslationKey } from '../../../platform/translations';
import { UserEntity } from '../../accounts/user.entity';
import type { MailContent } from '../../notifications/notification-kind';
import type { NotificationEntity } from '../../notifications/notification.entity';
import type { SessionWithRoster } from '../records/session-with-roster';
import { formatStart } from '../time-zones/format-start';
import type { SessionParams } from './session-notification';

/** The kinds that have a subject and a body under `news` in the server's translations. */
export type MailedKind = {
  [Key in TranslationKey]: Key extends `news.${infer Kind}.subject` ? Kind : never;
}[TranslationKey];

/** A notification whose mail is due. `session` is undefined if deleted or hidden from the user. */
export interface DueMail {
  notification: NotificationEntity<SessionParams>;
  user: UserEntity;
  session: SessionWithRoster | undefined;
}

/** The mail links to the session, or to the session search if the user can no longer see it. */
export async function writeSessionMail(
  { db, config }: Services,
  kind: MailedKind,
  { notification, user, session }: DueMail,
): Promise<MailContent> {
  const { actorId, reason, count, params } = notification;
  const t = translator(user.language);
  const actor = actorId ? await db.manager.findOneBy(UserEntity, { id: actorId }) : null;
  const start = session ?? { ...params, scheduledAt: new Date(params.scheduledAt) };
  const placeholders = {
    title: params.sessionTitle,
    time: formatStart(start, user.language),
    name: actor?.displayName ?? t('news.someone'),
  };
  const paragraphs = [
    t(`news.${kind}.body`, placeholders),
    kind === 'RESCHEDULED' && session && isSeated(session, user.id) && t('news.reconfirm'),
    count > 1 && t('news.series'),
    reason && t('news.reason', { reason }),
  ];
  const path = session ? `/sessions/${session.id}` : '/sessions/find';
  return {
    subject: t(`news.${kind}.subject`, placeholders),
    body: paragraphs.filter(Boolean).join('\n\n'),
    action: { label: t(session ? 'news.open' : 'news.findAnother'), url: siteUrl(config) + path },
    isInvitation: kind === 'INVITED',
  };
}
