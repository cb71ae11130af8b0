import type { EntityManager } from 'typeorm';
import { eventsOf, logEvents } from '../event-log/log-events';
import type { PlayerAndCharacter } from '../records/character-copy.entity';
import { publishSessionUpdates } from '../records/roster-changes';
import type { SessionWithRoster } from '../records/session-with-roster';
import { WaitlistEntryEntity } from '../records/waitlist-entry.entity';

export function waitlistOf(session: SessionWithRoster): WaitlistEntryEntity[] {
  return session.waiting.filter(({ isApproved }) => isApproved);
}

export function requestsOf(session: SessionWithRoster): WaitlistEntryEntity[] {
  return session.waiting.filter(({ isApproved }) => !isApproved);
}

function rankAtTheEnd(session: SessionWithRoster): number {
  return Math.max(0, ...session.waiting.map(({ rank }) => rank)) + 1;
}

export async function addToWaiting(
  transaction: EntityManager,
  session: SessionWithRoster,
  joiner: PlayerAndCharacter,
): Promise<void> {
  await transaction.insert(WaitlistEntryEntity, {
    ...joiner,
    gameSessionId: session.id,
    isApproved: !session.requiresApproval,
    rank: rankAtTheEnd(session),
  });
  const kind = session.requiresApproval ? 'REQUESTED' : 'WAITLISTED';
  await logEvents(transaction, eventsOf(kind, [session], joiner.playerId));
  await publishSessionUpdates(transaction, [session]);
}

/** Makes these entries the waitlist, in this order, and approves any that were requests. */
export async function writeWaitlist(
  transaction: EntityManager,
  session: SessionWithRoster,
  entries: WaitlistEntryEntity[],
): Promise<void> {
  await transaction.query(
    `UPDATE waitlist_entries SET is_approved = true, rank = line.place
     FROM unnest($1::uuid[]) WITH ORDINALITY AS line (id, place) WHERE waitlist_entries.id = line.id`,
    [entries.map(({ id }) => id)],
  );
  const approved = entries.filter(({ isApproved }) => !isApproved);
  await logEvents(
    transaction,
    approved.flatMap(({ playerId }) => eventsOf('WAITLISTED', [session], playerId)),
  );
  await publishSessionUpdates(transaction, [session]);
}

export async function approveAll(
  transaction: EntityManager,
  session: SessionWithRoster,
): Promise<void> {
  const requests = requestsOf(session);
  if (requests.length > 0)
    await writeWaitlist(transaction, session, [...waitlistOf(session), ...requests]);
}
