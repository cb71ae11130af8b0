import { Any, type EntityManager } from 'typeorm';
import {
  CAMPAIGN_ROLES,
  memberIdsWith,
  roleInCampaign,
} from '../../../../../rules/access/campaign-roles';
import type { SignedInContext } from '../../../platform/context';
import { paced } from '../../../platform/pacing';
import { lockCampaigns } from '../../game-sessions/access/campaign-access';
import { campaignHandedOver } from '../../game-sessions/handover/follow-handover';
import { CampaignMemberEntity } from '../../game-sessions/records/campaign-member.entity';
import {
  publishPeopleChange,
  saveMember,
  type CampaignWithMembers,
} from '../../game-sessions/records/campaigns';
import { deleteLockedCampaign, endLockedCampaign } from '../end-campaign';
import { tellOfCampaign } from '../news';
import { passSessions, stepDown } from './members';

/** The co-host who joined first inherits. Without one it ends, or goes if nobody else is in it. */
async function replaceHost(
  context: SignedInContext,
  transaction: EntityManager,
  campaign: CampaignWithMembers,
): Promise<void> {
  const { id: campaignId } = campaign;
  const fromId = context.viewer.id;
  if (memberIdsWith(campaign).length === 1) return deleteLockedCampaign(transaction, campaign);
  const [toId] = memberIdsWith(campaign, ['CO_HOST']);
  if (!toId) {
    await endLockedCampaign(context, transaction, campaign);
    return context.domainEvents.emit(transaction, campaignHandedOver, { campaignId });
  }
  await saveMember(transaction, { campaignId, userId: fromId, standing: 'CO_HOST' });
  await saveMember(transaction, { campaignId, userId: toId, standing: 'HOST' });
  await passSessions(context, transaction, { campaignId, fromId, toId });
  await tellOfCampaign(context, transaction, 'MADE_HOST', campaign, { userIds: [toId] });
}

/** Takes the viewer's account, which is about to be deleted, out of all its campaigns. */
export async function withdrawFromCampaigns(
  transaction: EntityManager,
  context: SignedInContext,
): Promise<void> {
  const userId = context.viewer.id;
  const memberships = await transaction.find(CampaignMemberEntity, {
    where: { userId, standing: Any([...CAMPAIGN_ROLES]) },
    order: { campaignId: 'ASC' },
  });
  for await (const { campaignId } of paced(memberships)) {
    const [campaign] = await lockCampaigns(transaction, [campaignId]);
    if (!campaign) continue;
    if (roleInCampaign(campaign, userId) === 'HOST')
      await replaceHost(context, transaction, campaign);
    else await stepDown(context, transaction, campaign, userId);
    await transaction.delete(CampaignMemberEntity, { campaignId, userId });
    await publishPeopleChange(transaction, campaignId);
  }
}
