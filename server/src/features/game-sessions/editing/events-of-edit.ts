import type { GameSessionStatus } from '../../../../../rules/game-sessions';
import type { EventKind } from '../event-log/event-kinds';
import type { NewEvent } from '../event-log/log-events';
import type { GameSessionEntity } from '../records/game-session.entity';
import { SESSION_FIELD_NAMES } from '../records/session-fields';

const KINDS_BY_STATUS: Partial<Record<GameSessionStatus, EventKind>> = {
  ACTIVE: 'STARTED',
  COMPLETED: 'COMPLETED',
  CANCELLED: 'CANCELLED',
};

/** Returns what the event log records of one edit, which can change several things at once. */
export function eventsOfEdit(before: GameSessionEntity, after: GameSessionEntity): NewEvent[] {
  const kinds = new Set<EventKind>();
  const isMoved = before.scheduledAt.getTime() !== after.scheduledAt.getTime();
  const hasChanged = (field: (typeof SESSION_FIELD_NAMES)[number]): boolean =>
    field !== 'scheduledAt' && !(isMoved && field === 'timeZone') && before[field] !== after[field];

  if (SESSION_FIELD_NAMES.some(hasChanged)) kinds.add('UPDATED');
  if (isMoved) kinds.add('RESCHEDULED');
  if (before.status !== after.status)
    kinds.add(
      before.status === 'CANCELLED' ? 'REOPENED' : (KINDS_BY_STATUS[after.status] ?? 'UPDATED'),
    );
  return [...kinds].map((kind) => ({ kind, gameSessionId: after.id }));
}
