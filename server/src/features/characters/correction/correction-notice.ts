import type { Language } from '../../../../../rules/languages';
import { siteUrl } from '../../../platform/config';
import { translator } from '../../../platform/translations';
import { defineNotificationKind } from '../../notifications/notification-kind';
import type { NotificationEntity } from '../../notifications/notification.entity';
import type { CharacterEntity } from '../character.entity';

interface Params {
  characterName: string;
}

function describe({ params, reason }: NotificationEntity<Params>, language: Language): string {
  const t = translator(language);
  const text = t('correction.body', { name: params.characterName });
  return reason ? `${text} ${t('news.reason', { reason })}` : text;
}

export const characterCorrected = defineNotificationKind<
  { character: CharacterEntity; reason: string | null },
  Params
>({
  name: 'CHARACTER_CORRECTED',
  description: 'An admin has corrected one of their characters.',
  audience: ({ character }) => [character.ownerId],
  detailsOf: ({ character, reason }) => ({
    subjectId: character.id,
    params: { characterName: character.name },
    reason,
  }),
  pathOf: ({ subjectId }) => subjectId && `/characters/${subjectId}`,
  textOf: (_context, notification, language) => describe(notification, language),
  mail: {
    setting: 'emailNotifications',
    write({ config }, notification, { language }) {
      const { subjectId, params } = notification;
      if (!subjectId) return Promise.resolve(null);
      const t = translator(language);
      return Promise.resolve({
        subject: t('correction.subject', { name: params.characterName }),
        body: describe(notification, language),
        action: {
          label: t('correction.action'),
          url: `${siteUrl(config)}/characters/${subjectId}`,
        },
      });
    },
  },
});
