import type { EntityManager } from 'typeorm';
import { endOf } from '../../../../../rules/game-sessions';
import { DomainEvent, type EventServices } from '../../../platform/events/domain-events';
import { type Draft, draftsOf, notify } from '../../notifications/notify';
import type { SessionWithRoster } from '../records/session-with-roster';
import { NEWS_KINDS } from './news-kinds';
import type { SessionNews } from './session-notification';

/** FILLED means that the last seat was taken. It makes no notification, but Discord is told. */
export type SessionEventKind = keyof typeof NEWS_KINDS | 'FILLED';

/** Something that happened to a session, which people may need to be told about. */
export interface SessionEvent extends SessionNews {
  kind: SessionEventKind;
}

export const sessionNewsAnnounced = new DomainEvent<SessionEvent[]>('sessionNewsAnnounced');

/** A member is told what an admin did on their behalf, however long ago the session was. */
const ALWAYS_NEWS: SessionEventKind[] = ['SEATED', 'MOVED', 'MADE_GAME_MASTER', 'REOPENED'];

/** Notifies whoever should hear of these events. The viewer, who caused them, is not told. */
export async function announce(
  actor: EventServices & { viewer: { id: string } | null },
  transaction: EntityManager,
  events: SessionEvent[],
): Promise<void> {
  // A past session can still change if nobody marked it completed. That is not news, unless the
  // change is what moved it into the past.
  const isAhead = (session?: SessionWithRoster): boolean =>
    session !== undefined && (session.status === 'ACTIVE' || endOf(session) > new Date());
  const news = events.filter(
    ({ kind, session, before }) =>
      ALWAYS_NEWS.includes(kind) || isAhead(session) || isAhead(before),
  );
  if (news.length === 0) return;

  const drafts = news.flatMap(({ kind, ...event }) =>
    kind === 'FILLED' ? [] : draftsOf(NEWS_KINDS[kind], event),
  );
  await notify(actor, transaction, drafts);
  await actor.domainEvents.emit(transaction, sessionNewsAnnounced, news);
}

/** Returns a notification for one user, whether or not they are in the kind's usual audience. */
export function draftFor(userId: string, kind: keyof typeof NEWS_KINDS, news: SessionNews): Draft {
  return { ...NEWS_KINDS[kind].detailsOf(news), kind, userId, isGathering: false };
}
