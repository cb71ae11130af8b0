// A message goes out in small steps, first to every bell and then by mail. No step holds the
// database for long, and the job queue stays short however many people there are.
import { Any, Not, type EntityManager } from 'typeorm';
import { siteUrl } from '../../../platform/config';
import type { Services } from '../../../platform/context';
import { FinalFailure } from '../../../platform/jobs/job-failures';
import { JobKind } from '../../../platform/jobs/job-queue';
import { rowLoader } from '../../../platform/loaders';
import { translator } from '../../../platform/translations';
import { UserEntity } from '../../accounts/user.entity';
import { sendIfWanted } from '../../notifications/mail/send-if-wanted';
import { defineNotificationKind } from '../../notifications/notification-kind';
import { draftsOf, notify } from '../../notifications/notify';
import { BulkMessageEntity } from './bulk-message.entity';
import { RecipientEntity, type Stage } from './recipient.entity';

const NOTIFIED_PER_STEP = 200;
/** A larger batch would get a lower priority than the next step, and the queue would fill up. */
const MAILED_PER_STEP = 10;

interface DueMail {
  messageId: string;
  /** Deleting an account removes its id from queued jobs. */
  userId: string | null;
}

export const deliveryStep = new JobKind<{ messageId: string }>('bulkMessageStep', 'bulkMail');
export const bulkMessageMail = new JobKind<DueMail>('bulkMessageMail', 'bulkMail');

const loadMessage = rowLoader((manager, ids) =>
  manager.findBy(BulkMessageEntity, { id: Any(ids) }),
);

const adminMessage = defineNotificationKind<{ messageId: string; userIds: string[] }, object>({
  name: 'ADMIN_MESSAGE',
  description: 'An admin has written to them. The first line of its text is the subject.',
  audience: ({ userIds }) => userIds,
  detailsOf: ({ messageId }) => ({ subjectId: messageId, params: {} }),
  pathOf: () => null,
  async textOf(context, { subjectId }) {
    const message = subjectId ? await loadMessage(context, subjectId) : null;
    return message ? `${message.subject}\n\n${message.body}` : '';
  },
});

/** Moves some recipients on to the next stage, and returns their user ids. */
async function moveOn(
  transaction: EntityManager,
  messageId: string,
  { from, to, limit }: { from: Stage; to: Stage; limit: number },
): Promise<string[]> {
  const moved = await transaction.query<{ userId: string }[]>(
    `WITH moved AS (
       UPDATE bulk_message_recipients SET stage = $3 WHERE message_id = $1 AND user_id = ANY(ARRAY(
         SELECT user_id FROM bulk_message_recipients WHERE message_id = $1 AND stage = $2
         LIMIT ${limit} FOR UPDATE
       )) RETURNING user_id
     ) SELECT user_id AS "userId" FROM moved`,
    [messageId, from, to],
  );
  return moved.map(({ userId }) => userId);
}

/** Takes one step, and queues the next unless nothing was left to do. */
export async function advanceDelivery(
  { jobs }: Pick<Services, 'jobs'>,
  transaction: EntityManager,
  messageId: string,
): Promise<void> {
  const toNotify = { from: 'WAITING', to: 'NOTIFIED', limit: NOTIFIED_PER_STEP } as const;
  const userIds = await moveOn(transaction, messageId, toNotify);
  if (userIds.length > 0) {
    // With no viewer, an admin who is among the recipients gets it like everyone else.
    await notify(
      { jobs, viewer: null },
      transaction,
      draftsOf(adminMessage, { messageId, userIds }),
    );
  } else {
    const toMail = { from: 'NOTIFIED', to: 'MAIL_QUEUED', limit: MAILED_PER_STEP } as const;
    const due = (await moveOn(transaction, messageId, toMail)).map((userId) => ({
      messageId,
      userId,
    }));
    if (due.length === 0) return;
    await jobs.enqueueAll(transaction, bulkMessageMail, due);
  }
  await jobs.enqueue(transaction, deliveryStep, { messageId });
}

export function takeDeliveryStep(
  services: Services,
  { messageId }: { messageId: string },
): Promise<void> {
  return services.db.transaction((transaction) =>
    advanceDelivery(services, transaction, messageId),
  );
}

export async function sendBulkMessageMail(
  services: Services,
  { messageId, userId }: DueMail,
): Promise<void> {
  const { manager } = services.db;
  if (!userId) return;
  const recipient = { messageId, userId, stage: 'MAIL_QUEUED' as const };
  if (!(await manager.existsBy(RecipientEntity, recipient))) return;
  const { subject, body } = await manager.findOneByOrFail(BulkMessageEntity, { id: messageId });
  const user = await manager.findOneByOrFail(UserEntity, { id: userId });

  const label = translator(user.language)('news.openSite');
  const action = { label, url: `${siteUrl(services.config)}/dashboard` };
  const finish = (): Promise<unknown> =>
    manager.update(RecipientEntity, recipient, { stage: 'DONE' });
  try {
    await sendIfWanted(services, user, 'messageNotifications', { subject, body, action });
  } catch (error) {
    if (error instanceof FinalFailure) await finish();
    throw error;
  }
  await finish();
}

/** Call this when the steps' jobs are discarded, or the messages would seem to be under way for ever. */
export async function abandonDeliveries(transaction: EntityManager): Promise<void> {
  await transaction.delete(RecipientEntity, { stage: 'WAITING' });
  await transaction.update(RecipientEntity, { stage: Not('DONE') }, { stage: 'DONE' });
}
