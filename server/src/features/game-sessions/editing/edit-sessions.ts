import { isDeepStrictEqual } from 'node:util';
import { Any, type EntityManager } from 'typeorm';
import { isFinished, nextStatuses } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { DomainEvent } from '../../../platform/events/domain-events';
import { overlay } from '../../../platform/validation';
import { auditIfAdmin } from '../access/audit-sessions';
import { logEvents } from '../event-log/log-events';
import { announce, type SessionEvent, type SessionEventKind } from '../news/announce';
import { publishCampaignsOf } from '../records/campaigns';
import { GameSessionEntity } from '../records/game-session.entity';
import { publishSessionUpdates } from '../records/roster-changes';
import { SeatEntity } from '../records/seat.entity';
import { NEWS_FIELDS } from '../records/session-fields';
import type { SessionWithRoster } from '../records/session-with-roster';
import { releaseHolds } from '../roster/holds';
import { fillSeats } from '../roster/seats';
import { approveAll } from '../roster/waitlist';
import { eventsOfEdit } from './events-of-edit';
import { followPrivacy } from './follow-privacy';

export type Edit = Partial<GameSessionEntity>;

export interface GroupEdit {
  sessions: SessionWithRoster[];
  edit: Edit;
}

export interface PlayStart {
  gameSessionId: string;
  gameMasterId: string | null;
}

export const playStarted = new DomainEvent<PlayStart>('playStarted');

/** Cancels the locked sessions whose status allows it, and returns how many it cancelled. */
export function cancelSessions(
  context: SignedInContext,
  transaction: EntityManager,
  sessions: SessionWithRoster[],
  reason?: string | null,
): Promise<number> {
  const cancellable = sessions.filter(({ status }) => nextStatuses(status).includes('CANCELLED'));
  return auditIfAdmin(context, transaction, cancellable, () =>
    editSessions(
      context,
      transaction,
      [{ sessions: cancellable, edit: { status: 'CANCELLED' } }],
      reason,
    ),
  );
}

/**
 * Writes validated edits to locked sessions, then notifies players and fills free seats. Returns
 * how many sessions changed.
 */
export async function editSessions(
  context: SignedInContext,
  transaction: EntityManager,
  edits: GroupEdit[],
  reason?: string | null,
): Promise<number> {
  const changed: { before: SessionWithRoster; after: SessionWithRoster }[] = [];
  for (const { sessions, edit } of edits) {
    // Skip unchanged sessions. A new version would cause a false conflict in another open form.
    const changing = sessions.filter((session) => changedColumns(session, edit).length > 0);
    if (changing.length === 0) continue;
    await transaction.update(
      GameSessionEntity,
      { id: Any(changing.map(({ id }) => id)) },
      { ...edit, version: () => 'version + 1', updatedAt: new Date() },
    );
    changed.push(...changing.map((before) => ({ before, after: overlay(before, edit) })));
  }
  await publishSessionUpdates(
    transaction,
    changed.map(({ after }) => after),
  );
  await logEvents(
    transaction,
    changed.flatMap(({ before, after }) => eventsOfEdit(before, after)),
  );

  const events = changed.flatMap(({ before, after }): SessionEvent[] => {
    const kind = eventKindOf(before, after);
    return kind ? [{ kind, session: after, before, reason }] : [];
  });
  for (const { before, after } of changed) {
    if (after.status === 'ACTIVE' && before.status !== 'ACTIVE')
      await context.domainEvents.emit(transaction, playStarted, {
        gameSessionId: after.id,
        gameMasterId: after.gameMasterId,
      });
  }
  const withNewPrivacy = changed.filter(({ before, after }) => before.isPublic !== after.isPublic);
  await followPrivacy(
    transaction,
    withNewPrivacy.map(({ after }) => after),
  );
  await askToReconfirm(transaction, events);
  await announce(context, transaction, events);
  for (const { after } of changed.filter((each) => isFinished(each.after.status))) {
    for (const { userId } of after.holds) await releaseHolds(transaction, [after], userId);
  }
  await publishCampaignsOf(
    transaction,
    changed.map(({ after }) => after),
  );

  const withWaitlist = changed
    .map(({ after }) => after)
    .filter((after) => after.waiting.length > 0 && !isFinished(after.status));
  for (const session of withWaitlist) {
    if (!session.requiresApproval) await approveAll(transaction, session);
  }
  await fillSeats(context, transaction, withWaitlist);
  return changed.length;
}

/** Returns the columns whose values the edit would change. */
export function changedColumns(session: GameSessionEntity, edit: Edit): (keyof Edit)[] {
  const columns = Object.keys(edit) as (keyof Edit)[];
  return columns.filter(
    (column) => edit[column] !== undefined && !isDeepStrictEqual(edit[column], session[column]),
  );
}

function eventKindOf(before: SessionWithRoster, after: SessionWithRoster): SessionEventKind | null {
  if (isFinished(after.status))
    return after.status === 'CANCELLED' && before.status !== 'CANCELLED' ? 'CANCELLED' : null;
  if (before.status === 'CANCELLED') return 'REOPENED';
  if (after.scheduledAt.getTime() !== before.scheduledAt.getTime()) return 'RESCHEDULED';
  return NEWS_FIELDS.some((column) => before[column] !== after[column]) ? 'CHANGED' : null;
}

/** Asks the players of rescheduled or reopened sessions to reconfirm, and resets the reminders. */
async function askToReconfirm(transaction: EntityManager, events: SessionEvent[]): Promise<void> {
  const ids = events
    .filter(({ kind }) => kind === 'RESCHEDULED' || kind === 'REOPENED')
    .map(({ session }) => session.id);
  if (ids.length === 0) return;
  await transaction.update(SeatEntity, { gameSessionId: Any(ids) }, { reconfirmation: 'ASKED' });
  await transaction.update(GameSessionEntity, { id: Any(ids) }, { remindersSent: 0 });
}
