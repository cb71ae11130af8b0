import type { EntityManager } from 'typeorm';
import { endOf } from '../../../../../rules/game-sessions';
import type { Actor } from '../../../platform/context';
import { DomainEvent } from '../../../platform/events/domain-events';
import type { SessionWithRoster } from '../records/session-with-roster';

export type SessionEventKind =
  | 'CHANGED'
  | 'RESCHEDULED'
  | 'CANCELLED'
  | 'FILLED'
  | 'JOINED'
  | 'LEFT'
  | 'REQUESTED'
  | 'APPROVED'
  | 'DECLINED'
  | 'PROMOTED'
  | 'REMOVED'
  | 'INVITED'
  | 'HANDOVER_OFFERED'
  | 'HANDED_OVER'
  | 'REMINDER';

/** Something about a session that people may want to be told. */
export interface SessionEvent {
  kind: SessionEventKind;
  session: SessionWithRoster;
  /** Whom it happened to, where that is one person. */
  playerId?: string;
  reason?: string | null;
}

export interface Happenings {
  /** Who made them happen, and so need not be told. */
  actorId: string | null;
  events: SessionEvent[];
}

export const sessionsHappened = new DomainEvent<Happenings>('sessionsHappened');

export async function announce(
  { domainEvents, viewer }: Actor,
  transaction: EntityManager,
  events: SessionEvent[],
): Promise<void> {
  // A session that was played and never marked as completed still changes, but that is not news.
  const news = events.filter(
    ({ session }) => session.status === 'ACTIVE' || endOf(session) > new Date(),
  );
  if (news.length === 0) return;
  await domainEvents.emit(transaction, sessionsHappened, { actorId: viewer.id, events: news });
}
