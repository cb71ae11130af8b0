import { Any, MoreThanOrEqual, Not, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { siteUrl } from '../../platform/config';
import type { Services } from '../../platform/context';
import { JobKind } from '../../platform/jobs/job-queue';
import { Loaders } from '../../platform/loaders';
import { translator } from '../../platform/translations';
import { UserEntity } from '../accounts/user.entity';
import { readNotification } from '../notifications/mail/notification-mail';
import { sendIfWanted } from '../notifications/mail/send-if-wanted';
import { boardPath, loadBoard, type Board } from './boards';
import { MessageEntity } from './message.entity';
import { IS_FOR_USER } from './whispers';

/** How long messages collect before they are mailed. Reading them in time cancels the mail. */
export const MESSAGE_BATCH_SECONDS = 900;
const MESSAGES_QUOTED = 20;

interface Batch {
  notificationId: string;
  /** The position of the batch's first message. */
  from: number;
}

export const messagesMail = new JobKind<Batch>('messagesMail');

export async function sendMessagesMail(
  services: Services,
  { notificationId, from }: Batch,
): Promise<void> {
  const { db, jobs } = services;
  const found = await readNotification(services, notificationId);
  if (!found) return;
  const { notification, user } = found;
  const { subjectId, isRead } = notification;
  const board = subjectId ? await loadBoard({ loaders: new Loaders(db) }, subjectId) : null;
  const isWanted = !isRead && board?.readerIds.includes(user.id);
  const messagesFrom = (
    manager: EntityManager,
    position: number,
  ): SelectQueryBuilder<MessageEntity> =>
    manager
      .createQueryBuilder(MessageEntity, 'message')
      .where({
        ...board?.owner,
        position: MoreThanOrEqual(position),
        authorId: Not(user.id),
      })
      .andWhere(IS_FOR_USER, { userId: user.id })
      .orderBy('message.position');

  const messages = isWanted ? await messagesFrom(db.manager, from).getMany() : [];
  const last = messages.at(-1);
  if (board && last) await sendBatch(services, user, board, messages);

  // Close the batch only after sending, so that messages posted during retries join the same mail.
  await db.transaction(async (transaction) => {
    await setUnmailedFrom(transaction, notificationId, null);
    const next =
      last &&
      (await messagesFrom(transaction, last.position + 1)
        .limit(1)
        .getOne());
    if (!next) return;
    await setUnmailedFrom(transaction, notificationId, next.position);
    const batch = { notificationId, from: next.position };
    await jobs.enqueueAll(transaction, messagesMail, [batch], {
      delaySeconds: MESSAGE_BATCH_SECONDS,
    });
  });
}

/**
 * Call this when the batches' jobs are discarded. A batch that stayed open without its job would
 * stop later messages from being mailed.
 */
export async function closeAllMessageBatches(transaction: EntityManager): Promise<void> {
  await transaction.query(
    "UPDATE notifications SET params = params - 'unmailedFrom' WHERE params ? 'unmailedFrom'",
  );
}

/** Null removes the param, so that the next message starts a new batch. */
async function setUnmailedFrom(
  transaction: EntityManager,
  notificationId: string,
  unmailedFrom: number | null,
): Promise<void> {
  await transaction.query(
    'UPDATE notifications SET params = jsonb_strip_nulls(params || $2::text::jsonb) WHERE id = $1',
    [notificationId, JSON.stringify({ unmailedFrom })],
  );
}

async function sendBatch(
  services: Services,
  user: UserEntity,
  { id: boardId, title, session }: Board,
  batch: MessageEntity[],
): Promise<void> {
  const { manager } = services.db;
  const messages = batch.slice(0, MESSAGES_QUOTED);
  const t = translator(user.language);
  const authors = await manager.findBy(UserEntity, {
    id: Any(messages.map(({ authorId }) => authorId)),
  });
  const paragraphs = messages.map(({ authorId, toUserId, body }) => {
    const name = authors.find(({ id }) => id === authorId)?.displayName ?? t('news.someone');
    return t(toUserId ? 'feed.whispered' : 'news.quote', { name, body: body || t('feed.picture') });
  });
  if (batch.length > messages.length) paragraphs.push(t('news.moreMessages'));
  await sendIfWanted(services, user, 'messageNotifications', {
    subject: t('news.messagesSubject', { title }),
    body: paragraphs.join('\n\n'),
    action: {
      label: t(session ? 'news.open' : 'news.openSite'),
      url: siteUrl(services.config) + boardPath(boardId, { isOfSession: session !== null }),
    },
  });
}
