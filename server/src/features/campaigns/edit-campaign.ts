import type { EntityManager } from 'typeorm';
import { isOpenToMembers } from '../../../../rules/access/session-sharing';
import { PLAYER_LIMITS } from '../../../../rules/game-sessions';
import { partyOf } from '../../../../rules/party';
import { isSeated } from '../../../../rules/seating';
import type { SignedInContext } from '../../platform/context';
import { invalid } from '../../platform/refusal';
import { Throttle } from '../../platform/throttle/throttle';
import { assertVersion, parseInput } from '../../platform/validation';
import { lockSession } from '../game-sessions/access/lock-game-session';
import { CampaignEntity } from '../game-sessions/records/campaign.entity';
import {
  campaignChanges,
  readUnfinishedSessions,
  type CampaignWithMembers,
} from '../game-sessions/records/campaigns';
import { GameSessionEntity } from '../game-sessions/records/game-session.entity';
import { publishSessionUpdates } from '../game-sessions/records/roster-changes';
import {
  rereadSession,
  type SessionWithRoster,
} from '../game-sessions/records/session-with-roster';
import { leaveParty } from '../game-sessions/roster/membership';
import { seatParty } from '../game-sessions/roster/seat-party';
import { fillSeats } from '../game-sessions/roster/seats';
import { PictureEntity } from '../pictures/picture.entity';
import { readUpload, storePicture } from '../pictures/pictures';
import type { UpdateCampaignInput } from './campaign.type';
import { campaignDetails } from './create-campaign';
import { manageCampaign } from './manage-campaign';

const editsByUser = new Throttle('edit-campaign', { attempts: 300, minutes: 60 });

export async function updateCampaign(
  context: SignedInContext,
  id: string,
  input: UpdateCampaignInput,
  expectedVersion?: number | null,
): Promise<CampaignWithMembers | null> {
  await editsByUser.consume(context.db, context.viewer.id);
  return manageCampaign(context, id, 'edit', async (transaction, campaign) => {
    assertVersion(campaign.version, expectedVersion);
    const changes = parseInput(campaignDetails.partial(), input);
    await transaction.update(CampaignEntity, id, { ...changes, version: campaign.version + 1 });
    if (changes.seating === 'FIXED_PARTY' && campaign.seating === 'OPEN_TABLE')
      await fixParty(context, transaction, campaign);
  });
}

/** An open table can have more players than seats, so its party is those of its next session. */
async function fixParty(
  context: SignedInContext,
  transaction: EntityManager,
  campaign: CampaignWithMembers,
): Promise<void> {
  const [next] = await readUnfinishedSessions(transaction, campaign.id);
  const players = partyOf(campaign);
  const party = next ? players.filter(({ userId }) => isSeated(next, userId)) : players;
  const kept = party.slice(0, PLAYER_LIMITS.max);
  for (const { userId } of players.filter((player) => !kept.includes(player)))
    await leaveParty(transaction, campaign.id, userId);
  await seatParty(context, transaction, await readUnfinishedSessions(transaction, campaign.id));
}

/** Null removes the picture. */
export async function setCampaignPicture(
  context: SignedInContext,
  campaignId: string,
  image: string | null,
): Promise<CampaignWithMembers | null> {
  await editsByUser.consume(context.db, context.viewer.id);
  const picture = image === null ? null : readUpload(image);
  return manageCampaign(context, campaignId, 'edit', async (transaction) => {
    const cover = { campaignId, campaignUse: 'COVER' } as const;
    await transaction.delete(PictureEntity, cover);
    if (picture)
      await storePicture(transaction, { ...picture, ...cover, ownerId: context.viewer.id });
    await transaction.increment(CampaignEntity, { id: campaignId }, 'version', 1);
  });
}

/** Opens a session's listing and recap to its campaign's members, or closes them again. */
export function shareGameSession(
  context: SignedInContext,
  id: string,
  isShared: boolean,
): Promise<SessionWithRoster> {
  return context.db.transaction(async (transaction) => {
    const request = { id, capability: 'invite', purpose: 'booking' } as const;
    const { session } = await lockSession(transaction, context.viewer, request);
    const { campaignId } = session;
    if (!campaignId) throw invalid('gameSessionId', 'notInCampaign');
    if (isShared === isOpenToMembers(session)) return session;
    await transaction.update(GameSessionEntity, id, {
      sharing: isShared ? 'SHARED' : 'HOSTS_ONLY',
    });
    await publishSessionUpdates(transaction, [session]);
    await campaignChanges.publish(transaction, { campaignId });
    if (isShared) await fillSeats(context, transaction, [session]);
    return rereadSession(transaction, id);
  });
}
