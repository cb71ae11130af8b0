// Works out the edit to each session that an update affects. Saving and previewing both use this.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { GAME_SESSION_STATUSES, nextStatuses } from '../../../../../rules/game-sessions';
import type { SessionWithRoster } from '../records/session-with-roster';
import { localStartOf } from '../time-zones/zone-rules';
import { changedColumns, type Edit, type GroupEdit } from './edit-sessions';
import { rescheduleLaterSession } from './move-series';
import { sessionDetails, startOf } from './session-details';

export const changesSchema = sessionDetails
  .extend({ status: z.enum(GAME_SESSION_STATUSES) })
  .partial();
export type Changes = z.output<typeof changesSchema>;

/** Returns the edit to the session that the update names. */
export function editOf(session: SessionWithRoster, changes: Changes): Edit {
  const { localStart: _localStart, ...columns } = changes;
  return { ...columns, scheduledAt: newStart(session, changes) };
}

/**
 * Returns the edit to a later session of the series. It includes every value in the update, even
 * one that `session` already has.
 */
export function editOfLater(
  later: SessionWithRoster,
  session: SessionWithRoster,
  edit: Edit,
): Edit {
  // Starting or completing one session does not start or complete the later ones.
  const isPlayed = edit.status === 'ACTIVE' || edit.status === 'COMPLETED';
  const allowedStatus = nextStatuses(later.status).find((next) => next === edit.status);
  const status = isPlayed ? undefined : allowedStatus;
  return { ...edit, ...rescheduleLaterSession(later, session, edit), status };
}

/**
 * Drops the values that each session already has, and groups the sessions whose remaining changes
 * are equal. A long text is then written once, or not at all.
 */
export function groupedByChanges(edits: { target: SessionWithRoster; edit: Edit }[]): GroupEdit[] {
  const groups: GroupEdit[] = [];
  for (const { target, edit } of edits) {
    const columns = changedColumns(target, edit);
    const changes: Edit = Object.fromEntries(columns.map((column) => [column, edit[column]]));
    const sameGroup = groups.find((group) => isDeepStrictEqual(group.edit, changes));
    if (sameGroup) sameGroup.sessions.push(target);
    else groups.push({ sessions: [target], edit: changes });
  }
  return groups;
}

function newStart(session: SessionWithRoster, changes: Changes): Date | undefined {
  const { scheduledAt, localStart, timeZone = session.timeZone } = changes;
  if (scheduledAt === undefined && localStart === undefined) return undefined;
  // A form sends back the local time that it showed. Converting that again could lose the seconds
  // or, if a clock change repeats the hour, move the session an hour earlier.
  const isAsShown = timeZone === session.timeZone && localStart === localStartOf(session);
  return isAsShown && !scheduledAt ? session.scheduledAt : startOf(changes, timeZone);
}
