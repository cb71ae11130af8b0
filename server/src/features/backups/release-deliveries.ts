import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../platform/context';
import { DeliveryHoldEntity } from '../../platform/jobs/delivery-hold.entity';
import { jobEnqueued } from '../../platform/jobs/job-queue';
import { HELD_QUEUES } from '../../platform/jobs/queues';
import { countWaitingJobs, deleteWaitingJobs } from '../../platform/jobs/waiting-jobs';
import { Refusal } from '../../platform/refusal';
import { abandonDeliveries } from '../admin/bulk-messages/delivery';
import { writeAuditLog } from '../audit/audit-log';
import { closeAllMessageBatches } from '../messages/messages-mail';

export interface HeldCounts {
  mailCount: number;
  discordPostCount: number;
}

export async function countHeld(manager: EntityManager): Promise<HeldCounts> {
  return {
    mailCount:
      (await countWaitingJobs(manager, 'mail')) + (await countWaitingJobs(manager, 'bulkMail')),
    discordPostCount: await countWaitingJobs(manager, 'discord'),
  };
}

/**
 * Resumes the mail and Discord posts that a restore paused. The waiting ones are sent, unless
 * `discardHeld` is true.
 */
export function releaseDeliveries(context: SignedInContext, discardHeld: boolean): Promise<void> {
  return context.db.transaction(async (transaction) => {
    // Without this, a second admin's stale page would discard mail that was never held.
    const { affected } = await transaction.delete(DeliveryHoldEntity, { id: true });
    if (!affected) throw new Refusal({ code: 'CONFLICT', messageKey: 'nothingHeld' });

    const { mailCount, discordPostCount } = await countHeld(transaction);
    if (discardHeld) await discard(transaction);
    else await jobEnqueued.publishAll(transaction, HELD_QUEUES);

    const outcome = discardHeld ? 'discarded' : 'released';
    await writeAuditLog(context, transaction, [
      {
        kind: 'BACKUP',
        recordId: null,
        recordName: null,
        before: { mail: `${mailCount} held`, discordPosts: `${discordPostCount} held` },
        after: { mail: outcome, discordPosts: outcome },
      },
    ]);
  });
}

async function discard(transaction: EntityManager): Promise<void> {
  await deleteWaitingJobs(transaction, HELD_QUEUES);
  await closeAllMessageBatches(transaction);
  await abandonDeliveries(transaction);
}
