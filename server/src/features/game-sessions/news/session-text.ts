import type { Language } from '../../../../../rules/languages';
import type { Context } from '../../../platform/context';
import { translator, type TranslationKey } from '../../../platform/translations';
import { loadUser } from '../../accounts/user.loaders';
import type { NotificationEntity } from '../../notifications/notification.entity';
import { formatStart } from '../time-zones/format-start';
import type { SessionParams } from './session-notification';

/** The kinds that have a body under `news` in the server's translations. */
export type WordedKind = {
  [Key in TranslationKey]: Key extends `news.${infer Kind}.body` ? Kind : never;
}[TranslationKey];

export async function writeSessionText(
  context: Context,
  kind: WordedKind,
  { actorId, count, reason, params }: NotificationEntity<SessionParams>,
  language: Language,
): Promise<string> {
  const t = translator(language);
  const actor = actorId ? await loadUser(context, actorId) : null;
  const sentences = [
    t(`news.${kind}.body`, {
      title: params.sessionTitle,
      time: formatStart({ ...params, scheduledAt: new Date(params.scheduledAt) }, language),
      name: actor?.displayName ?? t('news.someone'),
    }),
    count > 1 && t('news.series'),
    reason && t('news.reason', { reason }),
  ];
  return sentences.filter(Boolean).join(' ');
}
