import { Any, MoreThanOrEqual, Not } from 'typeorm';
import { siteUrl } from '../../../platform/config';
import type { Services } from '../../../platform/context';
import { JobKind } from '../../../platform/jobs/job-queue';
import { translator } from '../../../platform/translations';
import { UserEntity } from '../../accounts/user.entity';
import { MessageEntity } from '../../game-sessions/board/message.entity';
import { isMember } from '../../game-sessions/game-session.policy';
import { NotificationEntity } from '../notification.entity';
import { readSubject } from './notification-mail';
import { sendIfWanted } from './send-if-wanted';

/** How long messages gather before they are mailed. Reading them meanwhile stops the mail. */
export const MESSAGE_BATCH_SECONDS = 900;
const MESSAGES_QUOTED = 20;

interface Batch {
  notificationId: string;
  /** The position of its first message. */
  from: number;
}

export const messagesMail = new JobKind<Batch>('messagesMail');

export async function sendMessagesMail(
  services: Services,
  { notificationId, from }: Batch,
): Promise<void> {
  const { manager } = services.db;
  // From here on, a new message starts a new batch.
  await manager.update(
    NotificationEntity,
    { id: notificationId, unmailedFrom: from },
    { unmailedFrom: null },
  );
  const subject = await readSubject(services, notificationId);
  if (!subject?.session) return;
  const { notification, user, session } = subject;
  if (notification.isRead || !isMember(session, user)) return;

  const [messages, total] = await manager.findAndCount(MessageEntity, {
    where: { gameSessionId: session.id, position: MoreThanOrEqual(from), authorId: Not(user.id) },
    order: { position: 'ASC' },
    take: MESSAGES_QUOTED,
  });
  if (total === 0) return;

  const t = translator(user.language);
  const authors = await manager.findBy(UserEntity, {
    id: Any(messages.map(({ authorId }) => authorId)),
  });
  const quotes = messages.map(({ authorId, body }) => {
    const name = authors.find(({ id }) => id === authorId)?.displayName ?? t('news.someone');
    return t('news.quote', { name, body });
  });
  await sendIfWanted(services, user, 'messageNotifications', {
    subject: t('news.messagesSubject', { title: session.title }),
    body: [...quotes, ...(total > messages.length ? [t('news.moreMessages')] : [])].join('\n\n'),
    action: { label: t('news.open'), url: `${siteUrl(services.config)}/sessions/${session.id}` },
  });
}
