import { Any, type EntityManager } from 'typeorm';
import type { SignedInContext } from '../../platform/context';
import type { EventServices } from '../../platform/events/domain-events';
import { invalid } from '../../platform/refusal';
import { Throttle } from '../../platform/throttle/throttle';
import { assertUnfinished, lockSession } from '../game-sessions/access/lock-game-session';
import type { SessionEvent } from '../game-sessions/news/announce';
import { LAST_REMINDER } from '../game-sessions/news/reminders';
import { withSameGameMaster } from '../game-sessions/records/following-sessions';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { discordPost, postDetailsOf, type Post } from './post';
import { parseWebhookAddress } from './webhook-address';
import { WebhookEntity } from './webhook.entity';

const webhookChangesByUser = new Throttle('set-webhook', { attempts: 30, minutes: 60 });

/**
 * Sets or clears the webhook of a session, and of the later ones in its series that have the same
 * game master. Setting a webhook also announces the session on Discord.
 */
export async function setWebhook(
  context: SignedInContext,
  id: string,
  typedUrl: string | null,
): Promise<SessionWithRoster> {
  const { db, viewer, jobs } = context;
  const url = typedUrl === null ? null : parseWebhookAddress(typedUrl);
  if (typedUrl !== null && !url) throw invalid('url', 'webhookInvalid');
  if (url) await webhookChangesByUser.consume(db, viewer.id);

  return db.transaction(async (transaction) => {
    const { session } = await lockSession(transaction, viewer, {
      id,
      capability: 'connectDiscord',
      purpose: 'booking',
    });
    const sessions = await withSameGameMaster(transaction, session);
    const ids = sessions.map((each) => each.id);
    await removeWebhooks(transaction, { ids });
    if (url) {
      assertUnfinished(session);
      await transaction.insert(
        WebhookEntity,
        ids.map((gameSessionId) => ({ gameSessionId, url })),
      );
      await jobs.enqueue(transaction, discordPost, { gameSessionId: id, kind: 'new' });
    }
    return session;
  });
}

function postKindOf({ kind, session }: SessionEvent): Post['kind'] | undefined {
  if (kind === 'REMINDER') return session.remindersSent === LAST_REMINDER ? 'soon' : undefined;
  const kinds: Partial<Record<SessionEvent['kind'], Post['kind']>> = {
    CHANGED: 'changed',
    RESCHEDULED: 'changed',
    CANCELLED: 'cancelled',
    REOPENED: 'reopened',
    FILLED: 'full',
  };
  return kinds[kind];
}

export async function removeWebhooks(
  transaction: EntityManager,
  { ids }: { ids: string[] },
): Promise<void> {
  await transaction.delete(WebhookEntity, { gameSessionId: Any(ids) });
}

export async function queuePosts(
  transaction: EntityManager,
  events: SessionEvent[],
  { jobs }: EventServices,
): Promise<void> {
  const ids = events.filter(postKindOf).map(({ session }) => session.id);
  if (ids.length === 0) return;
  const webhooks = await transaction.findBy(WebhookEntity, {
    gameSessionId: Any(ids),
    isBroken: false,
  });
  const urls = new Map(webhooks.map(({ gameSessionId, url }) => [gameSessionId, url]));

  // A change to a whole series makes one post for each webhook, about the first session changed.
  const posts = new Map<string, Post>();
  for (const event of events) {
    const { session } = event;
    const kind = postKindOf(event);
    const url = urls.get(session.id);
    const key = [kind, url, session.seriesId ?? session.id].join();
    if (!kind || !url || posts.has(key)) continue;
    const copy = kind === 'cancelled' ? postDetailsOf(session, url) : undefined;
    posts.set(key, { gameSessionId: session.id, kind, copy });
  }
  await jobs.enqueueAll(transaction, discordPost, [...posts.values()]);
}
