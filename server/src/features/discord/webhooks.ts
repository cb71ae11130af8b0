import { Any, type EntityManager } from 'typeorm';
import { isOver } from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import { invalid } from '../../platform/refusal';
import { Throttle } from '../../platform/throttle/throttle';
import { assertNotEnded, lockCampaign } from '../game-sessions/access/campaign-access';
import { assertUnfinished, lockSession } from '../game-sessions/access/lock-game-session';
import { readUnfinishedSessions } from '../game-sessions/records/campaigns';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { usesCampaignWebhook } from './find-webhook';
import { discordPost } from './post';
import { parseWebhookAddress } from './webhook-address';
import { WebhookEntity } from './webhook.entity';

const webhookChangesByUser = new Throttle('set-webhook', { attempts: 30, minutes: 60 });

async function parseUrl(
  { db, viewer }: SignedInContext,
  typedUrl: string | null,
): Promise<string | null> {
  const url = typedUrl === null ? null : parseWebhookAddress(typedUrl);
  if (typedUrl !== null && !url) throw invalid('url', 'webhookInvalid');
  if (url) await webhookChangesByUser.consume(db, viewer.id);
  return url;
}

/** Replaces a locked campaign's webhook and its sessions' own, and returns the sessions that use it. */
async function replaceForCampaign(
  transaction: EntityManager,
  campaignId: string,
  url: string | null,
): Promise<SessionWithRoster[]> {
  const sessions = (await readUnfinishedSessions(transaction, campaignId)).filter(
    usesCampaignWebhook,
  );
  await removeWebhooks(transaction, { ids: sessions.map(({ id }) => id) });
  await removeCampaignWebhook(transaction, { campaignId });
  if (url) await transaction.insert(WebhookEntity, { campaignId, url });
  return sessions;
}

/** Sets or clears a session's webhook, which is its campaign's if it has one. Setting it announces the session. */
export async function setWebhook(
  context: SignedInContext,
  id: string,
  typedUrl: string | null,
): Promise<SessionWithRoster> {
  const { db, viewer, jobs } = context;
  const url = await parseUrl(context, typedUrl);
  return db.transaction(async (transaction) => {
    const request = { id, capability: 'connectDiscord', purpose: 'booking' } as const;
    const { session } = await lockSession(transaction, viewer, request);
    if (url) assertUnfinished(session);
    await removeWebhooks(transaction, { ids: [id] });
    if (session.campaignId && usesCampaignWebhook(session))
      await replaceForCampaign(transaction, session.campaignId, url);
    else if (url) await transaction.insert(WebhookEntity, { gameSessionId: id, url });
    if (url) await jobs.enqueue(transaction, discordPost, { gameSessionId: id, kind: 'new' });
    return session;
  });
}

/** Setting it announces the campaign's next session, if it has one. */
export async function setCampaignWebhook(
  context: SignedInContext,
  id: string,
  typedUrl: string | null,
): Promise<void> {
  const { db, viewer, jobs } = context;
  const url = await parseUrl(context, typedUrl);
  await db.transaction(async (transaction) => {
    const campaign = await lockCampaign(transaction, viewer, id, 'host');
    if (url) assertNotEnded(campaign);
    const next = (await replaceForCampaign(transaction, id, url)).find(
      (each) => !isOver(each, new Date()),
    );
    if (url && next)
      await jobs.enqueue(transaction, discordPost, { gameSessionId: next.id, kind: 'new' });
  });
}

export async function removeWebhooks(
  transaction: EntityManager,
  { ids }: { ids: string[] },
): Promise<void> {
  await transaction.delete(WebhookEntity, { gameSessionId: Any(ids) });
}

export async function removeCampaignWebhook(
  transaction: EntityManager,
  { campaignId }: { campaignId: string },
): Promise<void> {
  await transaction.delete(WebhookEntity, { campaignId });
}
