import { Any, type EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import type { JobQueue } from '../../../platform/jobs/job-queue';
import { invalid } from '../../../platform/refusal';
import { Throttle } from '../../../platform/throttle/throttle';
import type { Happening, Happenings } from '../../game-sessions/happenings';
import { assertUnfinished, lockOwnSession } from '../../game-sessions/lock-game-session';
import type { SeatedSession } from '../../game-sessions/seated-session';
import { withSameGameMaster } from '../../game-sessions/series/following';
import { LAST_REMINDER } from '../reminders';
import { discordPost, type Post } from './post';
import { WebhookEntity } from './webhook.entity';

/** Nothing else is ever fetched, so a webhook cannot be aimed at another host. */
const WEBHOOK_ADDRESS =
  /^https:\/\/((ptb|canary)\.)?discord(app)?\.com\/api(\/v\d{1,2})?\/webhooks\/\d{1,25}\/[\w-]{1,200}(\?thread_id=\d{1,25})?$/;

const settingsByHost = new Throttle('set-webhook', { attempts: 30, minutes: 60 });

/** Sets or clears the webhook of a session and of the later ones in its series, and announces it. */
export async function setWebhook(
  context: SignedInContext,
  id: string,
  given: string | null,
): Promise<SeatedSession> {
  const { db, viewer, jobs } = context;
  const url = given?.trim() ?? null;
  if (url !== null && !WEBHOOK_ADDRESS.test(url)) throw invalid('url', 'webhookInvalid');
  if (url) await settingsByHost.consume(db, viewer.id);

  return db.transaction(async (transaction) => {
    const session = await lockOwnSession(transaction, viewer, id);
    const ids = (await withSameGameMaster(transaction, session)).map((table) => table.id);
    await transaction.delete(WebhookEntity, { gameSessionId: Any(ids) });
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

function postKindOf({ kind, session }: Happening): Post['kind'] | undefined {
  if (kind === 'REMINDER') return session.remindersSent === LAST_REMINDER ? 'soon' : undefined;
  const kinds: Partial<Record<Happening['kind'], Post['kind']>> = {
    CHANGED: 'changed',
    RESCHEDULED: 'changed',
    HANDED_OVER: 'changed',
    CANCELLED: 'cancelled',
    FILLED: 'full',
  };
  return kinds[kind];
}

export async function postHappenings(
  jobs: JobQueue,
  transaction: EntityManager,
  { happenings }: Happenings,
): Promise<void> {
  // One change to a whole series is one post, about its first session.
  const posts = new Map<string, Post>();
  for (const happening of happenings) {
    const kind = postKindOf(happening);
    const { id, seriesId } = happening.session;
    const key = `${kind} ${seriesId ?? id}`;
    if (kind && !posts.has(key)) posts.set(key, { gameSessionId: id, kind });
  }
  if (posts.size === 0) return;

  const ids = [...posts.values()].map(({ gameSessionId }) => gameSessionId);
  const webhooks = await transaction.findBy(WebhookEntity, {
    gameSessionId: Any(ids),
    isBroken: false,
  });
  const hooked = new Set(webhooks.map(({ gameSessionId }) => gameSessionId));
  await jobs.enqueueAll(
    transaction,
    discordPost,
    [...posts.values()].filter(({ gameSessionId }) => hooked.has(gameSessionId)),
  );
}
