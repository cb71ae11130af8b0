import type { EntityManager } from 'typeorm';
import type { EventServices } from '../../platform/events/domain-events';
import type { SessionEvent } from '../game-sessions/news/announce';
import { LAST_REMINDER } from '../game-sessions/news/reminders';
import { readWebhooks, webhookAmong, webhookOwnerIdsOf } from './find-webhook';
import { discordPost, postDetailsOf, type Post } from './post';

function postKindOf({ kind, session }: SessionEvent): Post['kind'] | undefined {
  if (kind === 'REMINDER') return session.remindersSent === LAST_REMINDER ? 'soon' : undefined;
  const kinds: Partial<Record<SessionEvent['kind'], Post['kind']>> = {
    NEW_DATE: 'new',
    CHANGED: 'changed',
    RESCHEDULED: 'changed',
    CANCELLED: 'cancelled',
    REOPENED: 'reopened',
    FILLED: 'full',
  };
  return kinds[kind];
}

export async function queuePosts(
  transaction: EntityManager,
  events: SessionEvent[],
  { jobs }: EventServices,
): Promise<void> {
  const ids = events.filter(postKindOf).flatMap(({ session }) => webhookOwnerIdsOf(session));
  if (ids.length === 0) return;
  const webhooks = await readWebhooks(transaction, ids);

  // A change to a whole series makes one post for each webhook, about the first session changed.
  const posts = new Map<string, Post>();
  for (const event of events) {
    const { session } = event;
    const kind = postKindOf(event);
    const webhook = webhookAmong(webhooks, session);
    const key = [kind, webhook?.url, session.seriesId ?? session.id].join();
    if (!kind || !webhook || webhook.isBroken || posts.has(key)) continue;
    const copy = kind === 'cancelled' ? postDetailsOf(session, webhook.url) : undefined;
    posts.set(key, { gameSessionId: session.id, kind, copy });
  }
  await jobs.enqueueAll(transaction, discordPost, [...posts.values()]);
}
