import type { EntityManager } from 'typeorm';
import {
  canInCampaign,
  isHeldInCampaignBy,
  roleInCampaign,
  type CampaignCapability,
} from '../../../../rules/access/campaign-roles';
import type { SignedInContext } from '../../platform/context';
import { fieldChanges } from '../../platform/field-changes';
import { pick } from '../../platform/pick';
import { lockUser } from '../accounts/user-rows';
import { writeAuditLog } from '../audit/audit-log';
import { lockCampaign } from '../game-sessions/access/campaign-access';
import {
  publishPeopleChange,
  readCampaigns,
  type CampaignWithMembers,
} from '../game-sessions/records/campaigns';

/** The audit log has no name or description, which its hosts wrote and can erase. */
function snapshotOf(campaign: CampaignWithMembers): object {
  return {
    ...pick(campaign, ['seating', 'levelling', 'isEnded', 'version']),
    members: campaign.members.map(({ standing, userId }) => `${standing} ${userId}`),
  };
}

/** Runs `work` on a locked campaign, and audits it if it needed an admin's powers. */
export async function auditCampaignIfAdmin(
  context: SignedInContext,
  transaction: EntityManager,
  { campaign, capability }: { campaign: CampaignWithMembers; capability: CampaignCapability },
  work: () => Promise<unknown>,
): Promise<void> {
  const before = snapshotOf(campaign);
  await work();
  const role = roleInCampaign(campaign, context.viewer.id);
  if (isHeldInCampaignBy(capability, role) && !context.actsAsAdmin) return;
  const [changed] = await readCampaigns(transaction, [campaign.id]);
  const after = changed ? snapshotOf(changed) : null;
  if (fieldChanges(before, after).length === 0) return;
  const change = { recordId: campaign.id, recordName: campaign.name, before, after };
  await writeAuditLog(context, transaction, [{ ...change, kind: 'CAMPAIGN' }]);
}

/** Locks a campaign, runs `work`, tells its open pages, and returns it if the viewer still sees it. */
export function manageCampaign(
  context: SignedInContext,
  id: string,
  capability: CampaignCapability,
  work: (transaction: EntityManager, campaign: CampaignWithMembers) => Promise<unknown>,
): Promise<CampaignWithMembers | null> {
  const { db, viewer } = context;
  return db.transaction(async (transaction) => {
    await lockUser(transaction, viewer.id);
    const campaign = await lockCampaign(transaction, viewer, id, capability);
    await auditCampaignIfAdmin(context, transaction, { campaign, capability }, () =>
      work(transaction, campaign),
    );
    await publishPeopleChange(transaction, id);
    const [changed] = await readCampaigns(transaction, [id]);
    return changed && canInCampaign(viewer, 'see', changed) ? changed : null;
  });
}
