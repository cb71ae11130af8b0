import { z } from 'zod';
import type { Subject } from '../../../../../rules/bulk-queries';
import { BULK_MESSAGE_LIMITS, MAX_LENGTH } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { matchesChanged, Refusal } from '../../../platform/refusal';
import { Throttle } from '../../../platform/throttle/throttle';
import { line, notBlank, paragraphs, parseInput } from '../../../platform/validation';
import { writeAuditLog } from '../../audit/audit-log';
import type { BulkOutcome, Selection } from '../bulk-actions/bulk-actions';
import { parseFilter } from '../queries/conditions';
import { peopleIn, tooManyRecipients } from './audience';
import { BulkMessageEntity } from './bulk-message.entity';
import { advanceDelivery } from './delivery';

const messagesByAdmin = new Throttle('bulk-message', {
  attempts: BULK_MESSAGE_LIMITS.perDay,
  minutes: 1440,
});

const messageSchema = z.object({
  subject: notBlank(line(MAX_LENGTH.messageSubject)),
  body: notBlank(paragraphs(MAX_LENGTH.message)),
});

/**
 * Fixes who gets the message, and begins to deliver it. It leaves out suspended accounts, and anyone
 * who has just had the same message.
 */
export async function sendBulkMessage(
  context: SignedInContext,
  rows: Subject,
  { filter, expectedCount }: Selection,
  input: { subject: string; body: string },
): Promise<BulkOutcome> {
  const { db, viewer } = context;
  const text = parseInput(messageSchema, input);
  if (expectedCount > BULK_MESSAGE_LIMITS.recipients) throw tooManyRecipients();
  const userIds = await peopleIn(db.manager, parseFilter(rows, filter));
  if (userIds.length !== expectedCount) throw matchesChanged(userIds.length);
  if (userIds.length === 0) return { matchedCount: 0, changedCount: 0 };
  await messagesByAdmin.consume(db, viewer.id);

  return db.transaction(async (transaction) => {
    // Without this, the same message from two tabs would be new to both.
    await acquireLock(transaction, 'bulkMessages');
    const { id } = await transaction.save(BulkMessageEntity, { ...text });
    // The lock skips an account that is being deleted, where the foreign key would fail.
    const [{ count }] = await transaction.query<[{ count: number }]>(
      `WITH added AS (
         INSERT INTO bulk_message_recipients (message_id, user_id)
         SELECT $1, id FROM users WHERE id = ANY($2) AND suspended_at IS NULL AND id NOT IN (
           SELECT user_id FROM bulk_message_recipients JOIN bulk_messages earlier ON earlier.id = message_id
           WHERE subject = $3 AND body = $4 AND earlier.created_at > now() - interval '1 hour'
         ) FOR KEY SHARE
         RETURNING 1
       ) SELECT count(*)::int FROM added`,
      [id, userIds, text.subject, text.body],
    );
    if (count === 0) throw new Refusal({ code: 'CONFLICT', messageKey: 'nobodyLeftToMessage' });
    const after = { subject: text.subject, text: text.body, recipients: count };
    await writeAuditLog(context, transaction, [
      { kind: 'BULK_MESSAGE', recordId: id, recordName: text.subject, before: null, after },
    ]);
    await advanceDelivery(context, transaction, id);
    return { matchedCount: userIds.length, changedCount: count, messageId: id };
  });
}
