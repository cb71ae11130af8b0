import type { EntityManager } from 'typeorm';
import { endOf } from '../../../../rules/game-sessions';
import type { Actor } from '../../platform/context';
import { DomainEvent } from '../../platform/events/domain-events';
import type { SeatedSession } from './seated-session';

export type HappeningKind =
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
export interface Happening {
  kind: HappeningKind;
  session: SeatedSession;
  /** Whom it happened to, where that is one person. */
  playerId?: string;
  reason?: string | null;
}

export interface Happenings {
  /** Who made them happen, and so need not be told. */
  actorId: string | null;
  happenings: Happening[];
}

export const sessionsHappened = new DomainEvent<Happenings>('sessionsHappened');

export async function announce(
  { domainEvents, viewer }: Actor,
  transaction: EntityManager,
  happenings: Happening[],
): Promise<void> {
  // A session that was played and never marked as completed still changes, but that is not news.
  const news = happenings.filter(
    ({ session }) => session.status === 'ACTIVE' || endOf(session) > new Date(),
  );
  if (news.length === 0) return;
  await domainEvents.emit(transaction, sessionsHappened, { actorId: viewer.id, happenings: news });
}
