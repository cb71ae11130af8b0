import type { EntityManager } from 'typeorm';
import { roleCan, roleIn } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { fieldChanges } from '../../../platform/field-changes';
import { pick } from '../../../platform/pick';
import { writeAuditLog } from '../../audit/audit-log';
import { fieldsWhere } from '../records/session-fields';
import { readSessions, type SessionWithRoster } from '../records/session-with-roster';

/** Returns the snapshot of a session that the audit log stores. */
function snapshotOf(session: SessionWithRoster): object {
  const { seats, waiting, guests } = session;
  const namesOf = (players: { characterName: string }[]): string[] =>
    players.map(({ characterName }) => characterName);
  return {
    // `eraseAuditedSessions` uses this to find the entries about a deleted user's sessions.
    gameMasterId: session.gameMasterId,
    ...pick(session, fieldsWhere('isAudited')),
    scheduledAt: session.scheduledAt.toISOString(),
    status: session.status,
    nextGameMasterId: session.nextGameMasterId,
    seats: namesOf(seats),
    present: namesOf(seats.filter(({ attendance }) => attendance === 'PRESENT')),
    absent: namesOf(seats.filter(({ attendance }) => attendance === 'ABSENT')),
    waitlist: namesOf(waiting.filter(({ isApproved }) => isApproved)),
    requests: namesOf(waiting.filter(({ isApproved }) => !isApproved)),
    guests: guests.map(({ userId, admission }) => `${admission} ${userId}`),
  };
}

/**
 * Runs `work` on these locked sessions, and audits the changes that needed an admin's powers. Those
 * are changes to a session that the viewer's role cannot edit, and all bulk actions.
 */
export async function auditIfAdmin<Result>(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  work: () => Promise<Result>,
): Promise<Result> {
  const audited = sessions
    .filter((session) => context.actsAsAdmin || !roleCan(roleIn(session, context.viewer), 'edit'))
    .map((session) => ({
      recordId: session.id,
      recordName: session.title,
      before: snapshotOf(session),
    }));
  const directionsBefore = new Map(sessions.map(({ id, directions }) => [id, directions]));
  const result = await work();
  if (audited.length === 0) return result;

  const updated = await readSessions(
    transaction,
    audited.map(({ recordId }) => recordId),
  );
  const snapshotAfter = (session: SessionWithRoster): object => {
    // The log says that the directions were replaced, and never what they were or are.
    const isReplaced = session.directions !== directionsBefore.get(session.id);
    return { ...snapshotOf(session), ...(isReplaced && { directionsReplaced: true }) };
  };
  const snapshotsAfter = new Map(updated.map((session) => [session.id, snapshotAfter(session)]));
  const changes = audited
    .map((change) => ({
      ...change,
      kind: 'GAME_SESSION' as const,
      after: snapshotsAfter.get(change.recordId) ?? null,
    }))
    .filter(({ before, after }) => fieldChanges(before, after).length > 0);
  await writeAuditLog(context, transaction, changes);
  return result;
}
