import { Any, type EntityManager } from 'typeorm';
import { MAX_WAITING } from '../../../../../rules/game-sessions';
import { waitsForParty } from '../../../../../rules/party';
import { Refusal } from '../../../platform/refusal';
import { eventsOf, logEvents } from '../event-log/log-events';
import { publishPeopleChange } from '../records/campaigns';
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

/** A campaign's entries are in the waitlist of each of its sessions, so all of those are told. */
async function publishWaitlists(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  entries: Pick<WaitlistEntryEntity, 'campaignId'>[],
): Promise<void> {
  await publishSessionUpdates(transaction, sessions);
  for (const campaignId of new Set(entries.flatMap((entry) => entry.campaignId ?? [])))
    await publishPeopleChange(transaction, campaignId);
}

export async function addToWaiting(
  transaction: EntityManager,
  session: SessionWithRoster,
  joiner: PlayerAndCharacter,
  isRequest: boolean,
): Promise<void> {
  const { id: gameSessionId, campaignId } = session;
  const { playerId } = joiner;
  const line = await transaction.findBy(WaitlistEntryEntity, [
    { gameSessionId },
    ...(campaignId ? [{ campaignId }] : []),
  ]);
  // The campaign's line can hold them already, and not count for this date.
  const isForParty =
    waitsForParty(session, playerId) &&
    !session.campaign?.excludedIds.includes(playerId) &&
    !line.some((entry) => entry.playerId === playerId);
  if (isForParty && line.length >= MAX_WAITING)
    throw new Refusal({ code: 'SESSION_FULL', messageKey: 'waitlistFull' });
  const owner = isForParty ? { campaignId } : { gameSessionId, campaignId: null };
  await transaction.insert(WaitlistEntryEntity, {
    ...joiner,
    ...owner,
    isApproved: !isRequest,
    wasRequest: isRequest,
    rank: Math.max(0, ...line.map(({ rank }) => rank)) + 1,
  });
  await logEvents(
    transaction,
    eventsOf(isRequest ? 'REQUESTED' : 'WAITLISTED', [session], playerId),
  );
  await publishWaitlists(transaction, [session], [owner]);
}

export async function removeFromWaiting(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  playerId: string,
): Promise<void> {
  const entries = sessions.flatMap(({ waiting }) =>
    waiting.filter((each) => each.playerId === playerId),
  );
  if (entries.length === 0) return;
  await transaction.delete(WaitlistEntryEntity, { id: Any(entries.map(({ id }) => id)) });
  await publishWaitlists(transaction, sessions, entries);
}

/** Changes the character with which a player waits for these sessions. */
export async function changeWaitingCharacter(
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  joiner: PlayerAndCharacter,
): Promise<void> {
  const entries = sessions.flatMap(({ waiting }) =>
    waiting.filter((each) => each.playerId === joiner.playerId),
  );
  await transaction.update(WaitlistEntryEntity, { id: Any(entries.map(({ id }) => id)) }, joiner);
  await publishWaitlists(transaction, sessions, entries);
}

/** Makes these entries the waitlist, in this order, and approves any that were requests. */
export async function writeWaitlist(
  transaction: EntityManager,
  session: SessionWithRoster,
  entries: WaitlistEntryEntity[],
): Promise<void> {
  // The entries swap ranks among themselves, so a campaign's others keep their places.
  const ranks = entries.map(({ rank }) => rank).sort((a, b) => a - b);
  await transaction.query(
    `UPDATE waitlist_entries SET is_approved = true, rank = line.rank
     FROM unnest($1::uuid[], $2::integer[]) AS line (id, rank) WHERE waitlist_entries.id = line.id`,
    [entries.map(({ id }) => id), ranks],
  );
  const approved = entries.filter(({ isApproved }) => !isApproved);
  await logEvents(
    transaction,
    approved.flatMap(({ playerId }) => eventsOf('WAITLISTED', [session], playerId)),
  );
  await publishWaitlists(transaction, [session], entries);
}

export async function approveAll(
  transaction: EntityManager,
  session: SessionWithRoster,
): Promise<void> {
  const requests = requestsOf(session);
  if (requests.length > 0)
    await writeWaitlist(transaction, session, [...waitlistOf(session), ...requests]);
}
