import type { EntityManager } from 'typeorm';
import { rolesThatCan, userIdsWith } from '../../../../rules/access/session-roles';
import type { Actor } from '../../platform/context';
import { translator } from '../../platform/translations';
import { sessionParamsOf, type SessionParams } from '../game-sessions/news/session-notification';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { defineNotificationKind } from '../notifications/notification-kind';
import { draftsOf, notify } from '../notifications/notify';
import { readPresentIds } from '../tables/presence';
import type { MessageEntity } from './message.entity';
import { MESSAGE_BATCH_SECONDS, messagesMail } from './messages-mail';
import { isFor } from './whispers';

interface PostedMessage {
  session: SessionWithRoster;
  message: MessageEntity;
  /** Whoever is at the table has heard it there. */
  presentIds: string[];
}

/** While a mail is queued, `unmailedFrom` is the position of the first message that it covers. */
type MessageParams = SessionParams & { unmailedFrom?: number };

/** This kind has no `mail`, because the `messagesMail` job mails messages in batches. */
const newMessages = defineNotificationKind<PostedMessage, MessageParams>({
  name: 'MESSAGES',
  description: "There are new messages on a session's board.",
  gathers: true,
  pathOf: ({ subjectId }) => subjectId && `/sessions/${subjectId}#messages`,
  textOf: (_context, { params }, language) =>
    translator(language)('news.messagesSubject', { title: params.sessionTitle }),
  audience: ({ session, message, presentIds }) =>
    userIdsWith(session, rolesThatCan('talk')).filter(
      (id) => isFor(message, id) && !presentIds.includes(id),
    ),
  detailsOf: ({ session, message }) => ({
    subjectId: session.id,
    params: { ...sessionParamsOf({ session }), unmailedFrom: message.position },
  }),
});

export async function notifyOfMessage(
  actor: Actor,
  transaction: EntityManager,
  session: SessionWithRoster,
  message: MessageEntity,
): Promise<void> {
  const from = message.position;
  const posted = { session, message, presentIds: await readPresentIds(transaction, session.id) };
  const stored = await notify(actor, transaction, draftsOf(newMessages, posted));
  const newBatches = stored
    .filter(({ params }) => (params as MessageParams).unmailedFrom === from)
    .map(({ id }) => ({ notificationId: id, from }));
  await actor.jobs.enqueueAll(transaction, messagesMail, newBatches, {
    delaySeconds: MESSAGE_BATCH_SECONDS,
  });
}
