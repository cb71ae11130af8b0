import { Any, type EntityManager } from 'typeorm';
import { memberIdsWith } from '../../../../rules/access/campaign-roles';
import { isRunByCampaign } from '../../../../rules/access/session-sharing';
import type { SignedInContext } from '../../platform/context';
import { invalid } from '../../platform/refusal';
import { cancelSessions } from '../game-sessions/editing/edit-sessions';
import { CampaignEntity } from '../game-sessions/records/campaign.entity';
import {
  publishPeopleChange,
  readUnfinishedSessions,
  type CampaignWithMembers,
} from '../game-sessions/records/campaigns';
import { readSessions } from '../game-sessions/records/session-with-roster';
import { WaitlistEntryEntity } from '../game-sessions/records/waitlist-entry.entity';
import { setAdmission } from '../game-sessions/roster/guests';
import { unlinkNotifications } from '../notifications/notify';
import { manageCampaign } from './manage-campaign';
import { tellOfCampaign } from './news';

/** Ends a locked campaign, and cancels the sessions that its hosts have yet to run. */
export async function endLockedCampaign(
  context: SignedInContext,
  transaction: EntityManager,
  campaign: CampaignWithMembers,
): Promise<void> {
  if (campaign.isEnded) return;
  const campaignId = campaign.id;
  const unfinished = await readUnfinishedSessions(transaction, campaignId);
  // A session that was played and never marked as completed keeps its chance of a recap.
  const ahead = unfinished.filter((each) => isRunByCampaign(each) && each.scheduledAt > new Date());
  await cancelSessions(context, transaction, ahead);
  await transaction.delete(WaitlistEntryEntity, { campaignId });
  await transaction.update(CampaignEntity, campaignId, { isEnded: true });
  await publishPeopleChange(transaction, campaignId);
  const userIds = memberIdsWith(campaign);
  await tellOfCampaign(context, transaction, 'CAMPAIGN_ENDED', campaign, { userIds });
}

export function setCampaignEnded(
  context: SignedInContext,
  id: string,
  isEnded: boolean,
): Promise<CampaignWithMembers | null> {
  return manageCampaign(context, id, 'own', async (transaction, campaign) => {
    if (isEnded) return endLockedCampaign(context, transaction, campaign);
    if (memberIdsWith(campaign, ['HOST']).length === 0) throw invalid('campaignId', 'needsHost');
    await transaction.update(CampaignEntity, id, { isEnded });
  });
}

/** Its sessions stay, with their rosters and its bars. Its board, case file and purse go with it. */
export async function deleteLockedCampaign(
  transaction: EntityManager,
  campaign: CampaignWithMembers,
): Promise<void> {
  const campaignId = campaign.id;
  const unfinished = await readUnfinishedSessions(transaction, campaignId);
  const [next] = unfinished;
  // Whoever is in line goes on waiting for the next session.
  const line = next?.waiting.filter((entry) => entry.campaignId).map(({ id }) => id) ?? [];
  const forNext = { campaignId: null, gameSessionId: next?.id };
  await transaction.update(WaitlistEntryEntity, { id: Any(line) }, forNext);
  await publishPeopleChange(transaction, campaignId);
  await transaction.delete(CampaignEntity, campaignId);
  await unlinkNotifications(transaction, [campaignId]);

  const remaining = await readSessions(
    transaction,
    unfinished.map(({ id }) => id),
  );
  for (const userId of memberIdsWith(campaign, ['BARRED']))
    await setAdmission(transaction, remaining, userId, 'BARRED');
}

export async function deleteCampaign(context: SignedInContext, id: string): Promise<string> {
  await manageCampaign(context, id, 'own', deleteLockedCampaign);
  return id;
}
