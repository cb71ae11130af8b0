import { Any, Not, type EntityManager } from 'typeorm';
import { isRunByCampaign } from '../../../../../rules/access/session-sharing';
import { CampaignEntity } from '../records/campaign.entity';
import { campaignChanges, readUnfinishedSessions } from '../records/campaigns';
import { GameSessionEntity } from '../records/game-session.entity';

/**
 * Call this after changing whether these sessions are public. A campaign is then public if a
 * stranger can still join it. Members who came in as strangers never gain a private session by that.
 */
export async function followPrivacy(
  transaction: EntityManager,
  changed: Pick<GameSessionEntity, 'id' | 'campaignId'>[],
): Promise<void> {
  const ids = changed.map(({ id }) => id);
  for (const campaignId of new Set(changed.flatMap((session) => session.campaignId ?? []))) {
    const isPrivate = { campaignId, isPublic: false };
    // What was shared while it was public may now hold someone's address.
    const madePrivate = { ...isPrivate, id: Any(ids), sharing: 'SHARED' } as const;
    await transaction.update(GameSessionEntity, madePrivate, { sharing: 'USUAL' });

    // What a guest does with the one date that they run says nothing about the campaign.
    const run = (await readUnfinishedSessions(transaction, campaignId)).filter(isRunByCampaign);
    if (!run.some(({ id }) => ids.includes(id))) continue;
    const isPublic = run.some((session) => session.isPublic);
    const wasOtherwise = { id: campaignId, isPublic: !isPublic };
    const { affected } = await transaction.update(CampaignEntity, wasOtherwise, { isPublic });
    if (!affected) continue;
    await campaignChanges.publish(transaction, { campaignId });
    if (isPublic) continue;
    const alreadyPrivate = { ...isPrivate, id: Not(Any(ids)), sharing: 'USUAL' } as const;
    await transaction.update(GameSessionEntity, alreadyPrivate, { sharing: 'HOSTS_ONLY' });
  }
}
