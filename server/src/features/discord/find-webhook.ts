import { Any, type EntityManager } from 'typeorm';
import { isOpenToMembers, isRunByCampaign } from '../../../../rules/access/session-sharing';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { WebhookEntity } from './webhook.entity';

/** A session that is closed to its campaign's members is not posted where they read. */
export function usesCampaignWebhook(session: SessionWithRoster): boolean {
  return isRunByCampaign(session) && isOpenToMembers(session);
}

/** Reads the webhooks of these sessions and campaigns. */
export function readWebhooks(manager: EntityManager, ids: string[]): Promise<WebhookEntity[]> {
  return manager.findBy(WebhookEntity, [{ gameSessionId: Any(ids) }, { campaignId: Any(ids) }]);
}

/** Lists whose webhook a session posts to, in order: its own, and then its campaign's. */
export function webhookOwnerIdsOf(session: SessionWithRoster): string[] {
  return session.campaignId && usesCampaignWebhook(session)
    ? [session.id, session.campaignId]
    : [session.id];
}

export function ownerIdOf({ gameSessionId, campaignId }: WebhookEntity): string {
  return gameSessionId ?? campaignId ?? '';
}

export function webhookAmong(
  webhooks: WebhookEntity[],
  session: SessionWithRoster,
): WebhookEntity | undefined {
  return webhookOwnerIdsOf(session).flatMap((id) =>
    webhooks.filter((each) => ownerIdOf(each) === id),
  )[0];
}
