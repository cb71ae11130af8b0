import type { EntityManager } from 'typeorm';
import type { SeatedSession } from '../seated-session';
import type { Sitter } from './character-copy.entity';
import { publishUpdates } from './roster-changes';
import { WaitlistEntryEntity } from './waitlist-entry.entity';

export function lineOf(session: SeatedSession): WaitlistEntryEntity[] {
  return session.waiting.filter(({ isApproved }) => isApproved);
}

export function requestsOf(session: SeatedSession): WaitlistEntryEntity[] {
  return session.waiting.filter(({ isApproved }) => !isApproved);
}

function rankAtTheEnd(session: SeatedSession): number {
  return Math.max(0, ...session.waiting.map(({ rank }) => rank)) + 1;
}

export async function addToWaiting(
  transaction: EntityManager,
  session: SeatedSession,
  sitter: Sitter,
): Promise<void> {
  await transaction.insert(WaitlistEntryEntity, {
    ...sitter,
    gameSessionId: session.id,
    isApproved: !session.requiresApproval,
    rank: rankAtTheEnd(session),
  });
  await publishUpdates(transaction, [session]);
}

/** Makes these entries the line, in this order, approving any that were requests. */
export async function writeLine(
  transaction: EntityManager,
  session: SeatedSession,
  line: WaitlistEntryEntity[],
): Promise<void> {
  await transaction.query(
    `UPDATE waitlist_entries SET is_approved = true, rank = line.place
     FROM unnest($1::uuid[]) WITH ORDINALITY AS line (id, place) WHERE waitlist_entries.id = line.id`,
    [line.map(({ id }) => id)],
  );
  await publishUpdates(transaction, [session]);
}

export async function approveAll(
  transaction: EntityManager,
  session: SeatedSession,
): Promise<void> {
  const requests = requestsOf(session);
  if (requests.length > 0) await writeLine(transaction, session, [...lineOf(session), ...requests]);
}
