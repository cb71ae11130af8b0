import type { EntityManager } from 'typeorm';
import type { Actor } from '../../platform/context';
import { translator } from '../../platform/translations';
import { sessionParamsOf, type SessionParams } from '../game-sessions/news/session-notification';
import { defineNotificationKind } from '../notifications/notification-kind';
import { draftsOf, notify } from '../notifications/notify';
import { readPresentIds } from '../tables/presence';
import { boardPath, type Board } from './boards';
import type { MessageEntity } from './message.entity';
import { MESSAGE_BATCH_SECONDS, messagesMail } from './messages-mail';
import { isFor } from './whispers';

interface PostedMessage {
  board: Board;
  message: MessageEntity;
  /** Whoever is at the table has heard it there. */
  presentIds: string[];
}

/** While a mail is queued, `unmailedFrom` is the position of the first message that it covers. */
type MessageParams = Partial<SessionParams> & { title?: string; unmailedFrom?: number };

/** This kind has no `mail`, because the `messagesMail` job mails messages in batches. */
const newMessages = defineNotificationKind<PostedMessage, MessageParams>({
  name: 'MESSAGES',
  description: "There are new messages on a session's or a campaign's board.",
  gathers: true,
  pathOf: ({ subjectId, params }) =>
    subjectId && boardPath(subjectId, { isOfSession: 'sessionTitle' in params }),
  textOf: (_context, { params }, language) =>
    translator(language)('news.messagesSubject', {
      title: params.sessionTitle ?? params.title ?? '',
    }),
  audience: ({ board, message, presentIds }) =>
    board.readerIds.filter((id) => isFor(message, id) && !presentIds.includes(id)),
  detailsOf: ({ board: { id, session, title }, message }) => ({
    subjectId: id,
    params: {
      ...(session ? sessionParamsOf({ session }) : { title }),
      unmailedFrom: message.position,
    },
  }),
});

export async function notifyOfMessage(
  actor: Actor,
  transaction: EntityManager,
  board: Board,
  message: MessageEntity,
): Promise<void> {
  const from = message.position;
  const presentIds = board.session ? await readPresentIds(transaction, board.id) : [];
  const stored = await notify(
    actor,
    transaction,
    draftsOf(newMessages, { board, message, presentIds }),
  );
  const newBatches = stored
    .filter(({ params }) => (params as MessageParams).unmailedFrom === from)
    .map(({ id }) => ({ notificationId: id, from }));
  await actor.jobs.enqueueAll(transaction, messagesMail, newBatches, {
    delaySeconds: MESSAGE_BATCH_SECONDS,
  });
}
