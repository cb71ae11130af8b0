import type { SignedInContext } from '../../../platform/context';
import { Throttle } from '../../../platform/throttle/throttle';

const MINUTES_PER_DAY = 1440;

export const MAX_INVITED_AT_ONCE = 50;

const bySender = new Throttle('invite-sender', {
  attempts: MAX_INVITED_AT_ONCE,
  minutes: MINUTES_PER_DAY,
});
const byAddress = new Throttle('invite-address', { attempts: 200, minutes: MINUTES_PER_DAY });
const byPair = new Throttle('invite-pair', { attempts: 5, minutes: MINUTES_PER_DAY });
/** Every recipient that is tried adds a `byPair` row, even if refused. This limits those rows. */
const attemptsBySender = new Throttle('invite-attempt', { attempts: 500, minutes: 60 });

/** Throttles invitations, so that they cannot be used to flood someone or to send bulk mail. */
export async function throttleInvitations(
  { db, viewer, client }: SignedInContext,
  recipients: string[],
): Promise<void> {
  await attemptsBySender.consume(db, viewer.id, recipients.length);
  for (const recipient of recipients) await byPair.consume(db, `${viewer.id} ${recipient}`);
  await bySender.consume(db, viewer.id, recipients.length);
  await byAddress.consume(db, client.address, recipients.length);
}
