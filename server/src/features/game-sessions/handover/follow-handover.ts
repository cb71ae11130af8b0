import type { EntityManager } from 'typeorm';
import { roleInCampaign } from '../../../../../rules/access/campaign-roles';
import type { Actor } from '../../../platform/context';
import { DomainEvent } from '../../../platform/events/domain-events';
import { readUnfinishedSessions, saveMember } from '../records/campaigns';
import type { SessionWithRoster } from '../records/session-with-roster';
import { WaitlistEntryEntity } from '../records/waitlist-entry.entity';

export const campaignHandedOver = new DomainEvent<{ campaignId: string }>('campaignHandedOver');

/**
 * A campaign goes to whoever takes over all that is left of its series from its host, who stays a
 * member. A single date that is handed over is only run by a guest.
 */
export async function followHandover(
  { domainEvents }: Actor,
  transaction: EntityManager,
  handedOver: SessionWithRoster[],
  newHostId: string,
): Promise<void> {
  const [first, second] = handedOver;
  const campaign = first?.campaign;
  if (!campaign || !second || campaign.isEnded || !first.gameMasterId) return;
  if (roleInCampaign(campaign, first.gameMasterId) !== 'HOST') return;
  const campaignId = campaign.id;
  const unfinished = await readUnfinishedSessions(transaction, campaignId);
  if (unfinished.some(({ gameMasterId }) => gameMasterId !== newHostId)) return;

  await saveMember(transaction, {
    campaignId,
    userId: first.gameMasterId,
    standing: 'MEMBER',
    isApproved: false,
  });
  await saveMember(transaction, {
    campaignId,
    userId: newHostId,
    standing: 'HOST',
    characterId: null,
  });
  await transaction.delete(WaitlistEntryEntity, { campaignId, playerId: newHostId });
  await domainEvents.emit(transaction, campaignHandedOver, { campaignId });
}
