import type { EntityManager } from 'typeorm';
import {
  canInCampaign,
  isHeldInCampaignBy,
  type CampaignCapability,
} from '../../../../../rules/access/campaign-roles';
import type { SignedInContext } from '../../../platform/context';
import { isUuid } from '../../../platform/ids';
import { Refusal, type Problem } from '../../../platform/refusal';
import type { Viewer } from '../../../platform/viewer';
import { loadCampaign, readCampaigns, type CampaignWithMembers } from '../records/campaigns';

export const CAMPAIGN_NOT_FOUND: Problem = { code: 'NOT_FOUND', messageKey: 'campaignNotFound' };

/** Returns null both for a missing campaign and for one where the viewer lacks the capability. */
export async function findCampaign(
  context: SignedInContext,
  id: string,
  capability: CampaignCapability = 'see',
): Promise<CampaignWithMembers | null> {
  const campaign = isUuid(id) ? await loadCampaign(context, id) : null;
  return campaign && canInCampaign(context.viewer, capability, campaign) ? campaign : null;
}

/**
 * Locks these campaigns, and reads them. A campaign's lock is the booking lock of all its sessions,
 * and comes after those of users and characters. The caller checks access.
 */
export async function lockCampaigns(
  transaction: EntityManager,
  ids: string[],
): Promise<CampaignWithMembers[]> {
  await transaction.query(
    'SELECT FROM campaigns WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE',
    [ids],
  );
  return readCampaigns(transaction, ids);
}

/** Refuses a campaign that the viewer may not see in the same words as one that does not exist. */
export async function lockCampaign(
  transaction: EntityManager,
  viewer: Viewer,
  id: string,
  capability: CampaignCapability,
): Promise<CampaignWithMembers> {
  const [campaign] = await lockCampaigns(transaction, [id].filter(isUuid));
  if (!campaign || !canInCampaign(viewer, 'see', campaign))
    throw new Refusal({ ...CAMPAIGN_NOT_FOUND, field: 'campaignId' });
  if (canInCampaign(viewer, capability, campaign)) return campaign;
  throw new Refusal({ code: 'FORBIDDEN', messageKey: whoMayNot(capability) });
}

function whoMayNot(capability: CampaignCapability): Problem['messageKey'] {
  if (isHeldInCampaignBy(capability, 'MEMBER')) return 'notCampaignMember';
  return isHeldInCampaignBy(capability, 'CO_HOST') ? 'notCampaignHost' : 'notCampaignOwner';
}

export function assertNotEnded({ isEnded }: { isEnded: boolean }): void {
  if (isEnded) throw new Refusal({ code: 'CONFLICT', messageKey: 'campaignEnded' });
}
