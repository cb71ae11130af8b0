import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { userIdsWith } from '../../../../rules/access/session-roles';
import { LEVELLINGS, SEATINGS } from '../../../../rules/campaigns';
import { isOver } from '../../../../rules/game-sessions';
import { MAX_LENGTH } from '../../../../rules/limits';
import type { SignedInContext } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { Throttle } from '../../platform/throttle/throttle';
import { line, notBlank, paragraphs, parseInput } from '../../platform/validation';
import { confirmDisplayName } from '../accounts/profile/update-profile';
import { lockSession } from '../game-sessions/access/lock-game-session';
import { CampaignEntity } from '../game-sessions/records/campaign.entity';
import {
  insertCampaign,
  rereadCampaign,
  saveMember,
  type CampaignWithMembers,
} from '../game-sessions/records/campaigns';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { publishSessionUpdates } from '../game-sessions/records/roster-changes';
import { campaignsLimit } from '../game-sessions/records/storage-limits';
import { WaitlistEntryEntity } from '../game-sessions/records/waitlist-entry.entity';
import { guestIdsOf } from '../game-sessions/roster/guests';
import type { CreateCampaignInput } from './campaign.type';
import { tellOfCampaign } from './news';

const campaignsCreatedByUser = new Throttle('create-campaign', { attempts: 100, minutes: 60 });

export const campaignDetails = z.object({
  name: notBlank(line(MAX_LENGTH.sessionTitle)),
  description: paragraphs(MAX_LENGTH.sessionDescription)
    .nullable()
    .transform((text) => text ?? ''),
  seating: z.enum(SEATINGS),
  levelling: z.enum(LEVELLINGS),
});

export async function createCampaign(
  context: SignedInContext,
  { gameSessionId, ...input }: CreateCampaignInput,
): Promise<CampaignWithMembers> {
  const { db, viewer } = context;
  const details = parseInput(campaignDetails, {
    ...input,
    description: input.description ?? '',
    seating: input.seating ?? 'FIXED_PARTY',
    levelling: input.levelling ?? 'EXPERIENCE',
  });
  await campaignsCreatedByUser.consume(db, viewer.id);
  return db.transaction(async (transaction) => {
    await confirmDisplayName(transaction, viewer.id);
    const id = await insertCampaign(transaction, viewer.id, details);
    await campaignsLimit.assertWithinLimit(transaction, viewer.id);
    if (typeof gameSessionId === 'string')
      await takeIn(context, transaction, { ...details, id }, gameSessionId);
    return rereadCampaign(transaction, id);
  });
}

/** Makes a session the first of a new campaign, with its players as the party. */
async function takeIn(
  context: SignedInContext,
  transaction: EntityManager,
  campaign: Pick<CampaignEntity, 'id' | 'name' | 'seating'>,
  id: string,
): Promise<void> {
  const request = { id, capability: 'invite', purpose: 'booking', withParty: true } as const;
  const { session } = await lockSession(transaction, context.viewer, request);
  if (session.campaignId)
    throw new Refusal({
      code: 'CONFLICT',
      field: 'gameSessionId',
      messageKey: 'alreadyInCampaign',
    });

  const campaignId = campaign.id;
  const isPast = isOver(session, new Date());
  await transaction.update(GameSessionEntity, id, {
    campaignId,
    sharing: isPast ? 'WITHHELD' : 'USUAL',
  });
  await transaction.update(CampaignEntity, campaignId, { isPublic: session.isPublic && !isPast });
  for (const { playerId: userId, characterId } of session.seats) {
    if (!userId) continue;
    await saveMember(transaction, {
      campaignId,
      userId,
      characterId,
      standing: 'MEMBER',
      isApproved: true,
    });
  }
  for (const userId of guestIdsOf(session, 'BARRED'))
    await saveMember(transaction, { campaignId, userId, standing: 'BARRED' });
  if (campaign.seating === 'FIXED_PARTY' && !isPast) {
    const line = { campaignId, gameSessionId: null, wasRequest: session.requiresApproval };
    await transaction.update(WaitlistEntryEntity, { gameSessionId: id }, line);
  }
  await publishSessionUpdates(transaction, [session]);
  const userIds = userIdsWith(session, ['PLAYER']);
  await tellOfCampaign(context, transaction, 'CAMPAIGN_INVITED', campaign, { userIds });
}
