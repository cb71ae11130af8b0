import type { EntityManager } from 'typeorm';
import {
  canInCampaign,
  memberIdsWith,
  roleInCampaign,
  type CampaignRole,
} from '../../../../../rules/access/campaign-roles';
import { isRunByCampaign } from '../../../../../rules/access/session-sharing';
import { CAMPAIGN_LIMITS } from '../../../../../rules/campaigns';
import type { Actor, SignedInContext } from '../../../platform/context';
import { invalid, Refusal } from '../../../platform/refusal';
import { Throttle } from '../../../platform/throttle/throttle';
import { isGameMaster, takeOver } from '../../game-sessions/handover/handover';
import { CampaignMemberEntity } from '../../game-sessions/records/campaign-member.entity';
import {
  readUnfinishedSessions,
  saveMember,
  type CampaignWithMembers,
} from '../../game-sessions/records/campaigns';
import { publishSessionUpdates } from '../../game-sessions/records/roster-changes';
import { WaitlistEntryEntity } from '../../game-sessions/records/waitlist-entry.entity';
import { setAdmission } from '../../game-sessions/roster/guests';
import { leaveParty } from '../../game-sessions/roster/membership';
import { removeFromRoster, type Departure } from '../../game-sessions/roster/seats';
import { withdrawOffers } from '../../game-sessions/roster/withdraw-offers';
import { parseReason } from '../../notifications/reason';
import { manageCampaign } from '../manage-campaign';
import { tellOfCampaign } from '../news';

const standingChangesByUser = new Throttle('campaign-members', { attempts: 200, minutes: 60 });

function assertMember(campaign: CampaignWithMembers, userId: string): CampaignRole {
  const role = roleInCampaign(campaign, userId);
  if (!role)
    throw new Refusal({ code: 'NOT_FOUND', field: 'userId', messageKey: 'notInCampaignNow' });
  return role;
}

/** Gives the unfinished sessions that one of a campaign's hosts runs to another. */
export async function passSessions(
  context: Actor,
  transaction: EntityManager,
  { campaignId, fromId, toId }: Record<'campaignId' | 'fromId' | 'toId', string>,
): Promise<void> {
  const unfinished = await readUnfinishedSessions(transaction, campaignId);
  const sessions = unfinished.filter((session) => isGameMaster(session, fromId));
  if (sessions.length === 0) return;
  await withdrawOffers(transaction, sessions);
  await takeOver({ ...context, viewer: { id: toId } }, transaction, sessions);
  await publishSessionUpdates(transaction, sessions);
}

/** A co-host's sessions go to the host when they stop being one. */
export async function stepDown(
  context: Actor,
  transaction: EntityManager,
  campaign: CampaignWithMembers,
  fromId: string,
): Promise<void> {
  const [toId] = memberIdsWith(campaign, ['HOST']);
  if (toId && roleInCampaign(campaign, fromId) === 'CO_HOST')
    await passSessions(context, transaction, { campaignId: campaign.id, fromId, toId });
}

/** Naming a new host makes the old one a co-host. Someone who hosts gives up their seats. */
export async function setCampaignRole(
  context: SignedInContext,
  campaignId: string,
  userId: string,
  role: CampaignRole,
): Promise<CampaignWithMembers | null> {
  await standingChangesByUser.consume(context.db, context.viewer.id);
  return manageCampaign(context, campaignId, 'own', async (transaction, campaign) => {
    const present = assertMember(campaign, userId);
    if (present === role) return;
    if (present === 'HOST') throw invalid('userId', 'hostCannotLeave');
    if (role === 'MEMBER') {
      await stepDown(context, transaction, campaign, userId);
      return saveMember(transaction, { campaignId, userId, standing: role, isApproved: false });
    }
    const max = CAMPAIGN_LIMITS.coHosts;
    if (present === 'MEMBER' && memberIdsWith(campaign, ['CO_HOST']).length >= max)
      throw invalid('role', 'tooManyCoHosts', { max });

    const [fromId] = role === 'HOST' ? memberIdsWith(campaign, ['HOST']) : [];
    if (fromId) await saveMember(transaction, { campaignId, userId: fromId, standing: 'CO_HOST' });
    await saveMember(transaction, { campaignId, userId, standing: role, characterId: null });
    await transaction.delete(WaitlistEntryEntity, { campaignId, playerId: userId });
    const hosted = (await readUnfinishedSessions(transaction, campaignId)).filter(isRunByCampaign);
    await removeFromRoster(context, transaction, hosted, { playerId: userId, how: 'LEFT' });
    if (fromId) await passSessions(context, transaction, { campaignId, fromId, toId: userId });
    const kind = role === 'HOST' ? 'MADE_HOST' : 'MADE_CO_HOST';
    await tellOfCampaign(context, transaction, kind, campaign, { userIds: [userId] });
  });
}

/** Takes away whatever would let someone go on seeing a campaign's unfinished sessions. */
async function leaveSessions(
  context: SignedInContext,
  transaction: EntityManager,
  campaignId: string,
  departure: Departure,
): Promise<void> {
  const { playerId } = departure;
  await transaction.delete(WaitlistEntryEntity, { campaignId, playerId });
  const sessions = await readUnfinishedSessions(transaction, campaignId);
  await setAdmission(transaction, sessions, playerId, null, { keepsBars: true });
  await withdrawOffers(
    transaction,
    sessions.filter(({ nextGameMasterId }) => nextGameMasterId === playerId),
  );
  await removeFromRoster(context, transaction, sessions, departure);
}

/** A co-host cannot remove another, and nobody can remove the host. */
export async function removeCampaignMember(
  context: SignedInContext,
  campaignId: string,
  { userId, bar, ...removal }: { userId: string; bar: boolean; reason?: string | null },
): Promise<CampaignWithMembers | null> {
  await standingChangesByUser.consume(context.db, context.viewer.id);
  return manageCampaign(context, campaignId, 'edit', async (transaction, campaign) => {
    const reason = parseReason(removal.reason);
    const role = assertMember(campaign, userId);
    if (role === 'HOST') throw invalid('userId', 'hostCannotLeave');
    if (role === 'CO_HOST' && !canInCampaign(context.viewer, 'own', campaign))
      throw new Refusal({ code: 'FORBIDDEN', messageKey: 'notCampaignOwner' });
    await stepDown(context, transaction, campaign, userId);
    await leaveParty(transaction, campaignId, userId, bar ? 'BARRED' : 'REMOVED');
    await leaveSessions(context, transaction, campaignId, { playerId: userId, how: 'REMOVED' });
    await tellOfCampaign(context, transaction, 'CAMPAIGN_REMOVED', campaign, {
      userIds: [userId],
      reason,
    });
  });
}

export function leaveCampaign(
  context: SignedInContext,
  campaignId: string,
): Promise<CampaignWithMembers | null> {
  const userId = context.viewer.id;
  return manageCampaign(context, campaignId, 'takePart', async (transaction, campaign) => {
    if (roleInCampaign(campaign, userId) === 'HOST') throw invalid('campaignId', 'hostCannotLeave');
    await stepDown(context, transaction, campaign, userId);
    await transaction.delete(CampaignMemberEntity, { campaignId, userId });
    await leaveSessions(context, transaction, campaignId, { playerId: userId, how: 'LEFT' });
  });
}
