import type { EntityManager } from 'typeorm';
import { endOf } from '../../../../../rules/game-sessions';
import { DomainEvent, type EventServices } from '../../../platform/events/domain-events';
import { draftsOf, notify } from '../../notifications/notify';
import { NEWS_KINDS } from './news-kinds';
import type { SessionNews } from './session-notification';

/** FILLED means that the last seat was taken. It makes no notification, but Discord is told. */
export type SessionEventKind = keyof typeof NEWS_KINDS | 'FILLED';

/** Something that happened to a session, which people may need to be told about. */
export interface SessionEvent extends SessionNews {
  kind: SessionEventKind;
}

export const sessionNewsAnnounced = new DomainEvent<SessionEvent[]>('sessionNewsAnnounced');

/** Notifies whoever should hear of these events. The viewer, who caused them, is not told. */
export async function announce(
  actor: EventServices & { viewer: { id: string } | null },
  transaction: EntityManager,
  events: SessionEvent[],
): Promise<void> {
  // Skip sessions that are in the past. They can still change if nobody marked them completed.
  const news = events.filter(
    ({ session }) => session.status === 'ACTIVE' || endOf(session) > new Date(),
  );
  if (news.length === 0) return;

  const drafts = news.flatMap(({ kind, ...event }) =>
    kind === 'FILLED' ? [] : draftsOf(NEWS_KINDS[kind], event),
  );
  await notify(actor, transaction, drafts);
  await actor.domainEvents.emit(transaction, sessionNewsAnnounced, news);
}
