import { canInCampaign } from '../../../../rules/access/campaign-roles';
import type { SignedInContext } from '../../platform/context';
import { defineFeed, type Delivery } from '../../platform/events/live-feed';
import { Refusal } from '../../platform/refusal';
import { refreshViewers } from '../accounts/viewers';
import { CAMPAIGN_NOT_FOUND, findCampaign } from '../game-sessions/access/campaign-access';
import {
  campaignChanges,
  loadCampaign,
  type CampaignChange,
  type CampaignWithMembers,
} from '../game-sessions/records/campaigns';

const subscribe = defineFeed<CampaignChange, CampaignWithMembers>({
  refreshViewers,
  listen: (broadcasts, report) =>
    broadcasts.on(campaignChanges, (change) => report(change.campaignId, change)),
  async prepare(context, id, change) {
    const campaign = await loadCampaign(context, id);
    return (viewer) => {
      if (!campaign || !canInCampaign(viewer, 'takePart', campaign)) return { isOver: true };
      return change?.isSecret && !canInCampaign(viewer, 'host', campaign)
        ? {}
        : { event: campaign };
    };
  },
});

export async function watchCampaign(
  context: SignedInContext,
  id: string,
): Promise<AsyncIterable<Delivery<CampaignWithMembers>>> {
  if (!(await findCampaign(context, id, 'takePart'))) throw new Refusal(CAMPAIGN_NOT_FOUND);
  return subscribe(context, id);
}
