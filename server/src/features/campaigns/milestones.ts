import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { canInCampaign, type CampaignCapability } from '../../../../rules/access/campaign-roles';
import { partyOf } from '../../../../rules/party';
import { FIRST_LEVEL, MAX_LEVEL, nextLevelAt } from '../../../../rules/sheet/levels';
import type { SignedInContext } from '../../platform/context';
import { isUuid } from '../../platform/ids';
import { invalid, Refusal } from '../../platform/refusal';
import { between, parseInput } from '../../platform/validation';
import type { Viewer } from '../../platform/viewer';
import { lockCharacters, writeChange } from '../characters/sheet/write-change';
import { assertNotEnded, lockCampaign } from '../game-sessions/access/campaign-access';
import {
  campaignChanges,
  readCampaigns,
  type CampaignWithMembers,
} from '../game-sessions/records/campaigns';

const levelSchema = z.object({ level: between({ min: FIRST_LEVEL + 1, max: MAX_LEVEL }) });

/**
 * Gives each character in the party the experience that it lacks for this level. Naming the level,
 * and not a step, makes a second tap harmless and lets a newcomer catch up.
 */
export function reachMilestone(
  context: SignedInContext,
  id: string,
  typedLevel: number,
): Promise<CampaignWithMembers> {
  return context.db.transaction(async (transaction) => {
    const { level } = parseInput(levelSchema, { level: typedLevel });
    // Characters are locked before their campaign, and only for someone who may go on.
    const seen = await findCampaignIn(transaction, context.viewer, id, 'host');
    const ids = seen ? partyOf(seen).map(({ characterId }) => characterId) : [];
    const characters = await lockCharacters(transaction, ids);
    const campaign = await lockCampaign(transaction, context.viewer, id, 'host');
    assertNotEnded(campaign);
    if (campaign.levelling !== 'MILESTONE') throw invalid('campaignId', 'notByMilestone');

    for (const { characterId } of partyOf(campaign)) {
      const character = characters.find((locked) => locked.id === characterId);
      if (!character) throw new Refusal({ code: 'CONFLICT', messageKey: 'recordChanged' });
      const amount = nextLevelAt(level - 1) - character.experience;
      if (amount > 0)
        await writeChange(context, transaction, character, { type: 'awardExperience', amount });
    }
    await campaignChanges.publish(transaction, { campaignId: id });
    return campaign;
  });
}

async function findCampaignIn(
  transaction: EntityManager,
  viewer: Viewer,
  id: string,
  capability: CampaignCapability,
): Promise<CampaignWithMembers | undefined> {
  const found = await readCampaigns(transaction, [id].filter(isUuid));
  return found.find((campaign) => canInCampaign(viewer, capability, campaign));
}
