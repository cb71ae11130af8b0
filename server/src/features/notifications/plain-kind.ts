import type { Language } from '../../../../rules/languages';
import { siteUrl } from '../../platform/config';
import type { Services } from '../../platform/context';
import { translator, type TranslationKey } from '../../platform/translations';
import { UserEntity } from '../accounts/user.entity';
import { loadUser } from '../accounts/user.loaders';
import type { MailSetting } from './mail-settings';
import { defineNotificationKind, type NotificationKind } from './notification-kind';
import type { NotificationEntity } from './notification.entity';

/** News that needs no more than a title and who caused it. */
export interface PlainNews {
  subjectId: string;
  title: string;
  userIds: string[];
  reason?: string | null;
}

export type PlainNotification = NotificationEntity<{ title: string }>;

type WordedName = {
  [Key in TranslationKey]: Key extends `news.${infer Name}.subject` ? Name : never;
}[TranslationKey];

interface Definition {
  description: string;
  /** Without this, the notification leads nowhere. */
  pathOf?: (subjectId: string) => string;
  setting: MailSetting;
  /** Decides whether the mail is still worth sending when it is due. */
  isStillTrue: (services: Services, subjectId: string, user: UserEntity) => Promise<boolean>;
}

/** Defines a mailed kind whose words are under `news` in the server's translations. */
export function definePlainKind(
  name: WordedName,
  { description, setting, isStillTrue, ...definition }: Definition,
): NotificationKind<PlainNews, { title: string }> {
  function word(
    { params, reason }: PlainNotification,
    actor: { displayName: string } | null,
    language: Language,
  ): Record<'subject' | 'body', string> {
    const t = translator(language);
    const words = { title: params.title, name: actor?.displayName ?? t('news.someone') };
    const sentences = [t(`news.${name}.body`, words), reason && t('news.reason', { reason })];
    return { subject: t(`news.${name}.subject`, words), body: sentences.filter(Boolean).join(' ') };
  }
  const pathOf = ({ subjectId }: PlainNotification): string | null =>
    subjectId && (definition.pathOf?.(subjectId) ?? null);

  return defineNotificationKind<PlainNews, { title: string }>({
    name,
    description,
    pathOf,
    audience: ({ userIds }) => userIds,
    detailsOf: ({ subjectId, title, reason }) => ({ subjectId, params: { title }, reason }),
    async textOf(context, notification, language) {
      const actor = notification.actorId ? await loadUser(context, notification.actorId) : null;
      return word(notification, actor, language).body;
    },
    mail: {
      setting,
      async write(services, notification, user) {
        const { subjectId, actorId } = notification;
        if (!subjectId || !(await isStillTrue(services, subjectId, user))) return null;
        const actor = actorId
          ? await services.db.manager.findOneBy(UserEntity, { id: actorId })
          : null;
        const url = siteUrl(services.config) + (pathOf(notification) ?? '/dashboard');
        const action = { label: translator(user.language)('news.openSite'), url };
        return { ...word(notification, actor, user.language), action };
      },
    },
  });
}
