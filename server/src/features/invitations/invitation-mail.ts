import { isFinished } from '../../../../rules/game-sessions';
import type { Language } from '../../../../rules/languages';
import type { Services } from '../../platform/context';
import { JobKind } from '../../platform/jobs/job-queue';
import { sendLetter } from '../../platform/mail/send-letter';
import { translator } from '../../platform/translations';
import { hashToken } from '../accounts/secrets';
import { UserEntity } from '../accounts/user.entity';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { formatStart } from '../game-sessions/time-zones/format-start';
import { sendIfWanted } from '../notifications/mail/send-if-wanted';
import { unsubscribeKeyOf, unsubscribeUrl } from '../notifications/mail/unsubscribe';
import type { MailContent } from '../notifications/notification-kind';
import { InvitationLinkEntity } from './invitation-link.entity';
import { invitationUrl } from './invitation.type';

export const invitationMail = new JobKind<{ linkId: string }>('invitationMail');

/**
 * Uses the recipient's language and mail settings if they have an account. Otherwise it uses the
 * sender's language.
 */
export async function sendInvitationMail(
  services: Services,
  { linkId }: { linkId: string },
): Promise<void> {
  const { db, config } = services;
  const link = await db.manager.findOneBy(InvitationLinkEntity, { id: linkId });
  const session =
    link && (await db.manager.findOneBy(GameSessionEntity, { id: link.gameSessionId }));
  if (!link?.email || !session?.gameMasterId || isFinished(session.status)) return;
  const sender = await db.manager.findOneByOrFail(UserEntity, { id: session.gameMasterId });

  const contentIn = (language: Language): MailContent => {
    const t = translator(language);
    const params = {
      title: session.title,
      time: formatStart(session, language),
      name: sender.displayName,
    };
    return {
      subject: t('news.INVITED.subject', params),
      body: t('news.INVITED.body', params),
      action: { label: t('news.openInvitation'), url: invitationUrl(config, link.token) },
      isInvitation: true,
    };
  };

  const user = await db.manager.findOneBy(UserEntity, { email: link.email });
  if (user) return sendIfWanted(services, user, 'gameInvites', contentIn(user.language));

  const key = await unsubscribeKeyOf(db, { addressHash: hashToken(link.email) });
  if (key.refusesInvitations) return;
  await sendLetter(config, {
    ...contentIn(sender.language),
    to: { email: link.email, language: sender.language },
    note: translator(sender.language)('news.strangerNote'),
    unsubscribeUrl: unsubscribeUrl(services, key, 'gameInvites'),
  });
}
