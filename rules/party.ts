// How a seat in one session leads to a place in its campaign.
import { memberIdsWith, roleInCampaign, type Standing } from './access/campaign-roles';
import { isMember } from './access/session-roles';
import { isOpenToMembers, isRunByCampaign } from './access/session-sharing';
import { CAMPAIGN_LIMITS } from './campaigns';
import {
  admissionOf,
  admitsLevel,
  hasFreeSeat,
  hasSeatFor,
  isHeldFor,
  isSeated,
  isWaiting,
  nextInLine,
  type Seating,
} from './seating';

interface PartyMember {
  standing: Standing;
  characterId: string | null;
}

/** The party is the members who play a character. */
export function partyOf<Member extends PartyMember>(campaign: {
  members: readonly Member[];
}): (Member & { characterId: string })[] {
  return campaign.members.filter(
    (member): member is Member & { characterId: string } =>
      member.standing === 'MEMBER' && member.characterId !== null,
  );
}

export function isInFixedParty({ campaign }: Seating, userId: string): boolean {
  if (campaign?.seating !== 'FIXED_PARTY') return false;
  return partyOf(campaign).some((member) => member.userId === userId);
}

/** Only a session that the campaign's hosts run, and its members can see, brings anyone in. */
export function leadsIntoCampaign(session: Seating): boolean {
  return isRunByCampaign(session) && isOpenToMembers(session) && !session.campaign?.isEnded;
}

/**
 * Whether the campaign has a place for someone who joins this session. If it has none they are a
 * stand-in, who gets that one session. A fixed party is as large as the table.
 */
export function hasPlaceInCampaign(session: Seating, userId: string): boolean {
  const { campaign, holds, maxPlayers } = session;
  if (!campaign || !leadsIntoCampaign(session)) return false;
  const isFull = memberIdsWith(campaign).length >= CAMPAIGN_LIMITS.members;
  if (isFull && !roleInCampaign(campaign, userId)) return false;
  if (campaign.seating === 'OPEN_TABLE') return true;
  const placedIds = new Set([...partyOf(campaign), ...holds].map((each) => each.userId));
  return placedIds.has(userId) || placedIds.size < maxPlayers;
}

/** Whoever waits for a seat with a fixed party, and is not in it, waits for every date. */
export function waitsForParty(session: Seating, userId: string): boolean {
  const isFixed = session.campaign?.seating === 'FIXED_PARTY';
  return isFixed && leadsIntoCampaign(session) && !isInFixedParty(session, userId);
}

/** A host invited them to play, and they have no character in the campaign. */
export function isChoosingCharacter(member: PartyMember & { isApproved: boolean }): boolean {
  return member.standing === 'MEMBER' && member.isApproved && member.characterId === null;
}

export function canHoldPartySeat(session: Seating, userId: string): boolean {
  const hasPlace = [isSeated, isHeldFor, isWaiting].some((has) => has(session, userId));
  return (
    !hasPlace &&
    waitsForParty(session, userId) &&
    hasPlaceInCampaign(session, userId) &&
    hasFreeSeat(session) &&
    !session.campaign?.excludedIds.includes(userId)
  );
}

/** Someone whom a host has let into a fixed party does not ask again. */
export function needsApproval(session: Seating, userId: string): boolean {
  const { campaign, requiresApproval } = session;
  if (!requiresApproval || isHeldFor(session, userId)) return false;
  const member = campaign?.members.find((each) => each.userId === userId);
  const isExcluded = campaign?.excludedIds.includes(userId);
  return !(member?.isApproved && isInFixedParty(session, userId) && !isExcluded);
}

/** Whether a member of a fixed party is given a seat in this session without asking for one. */
export function isSeatedWithParty(
  session: Seating,
  { userId, level, isApproved }: { userId: string; level: number; isApproved: boolean },
): boolean {
  const isHeld = isHeldFor(session, userId);
  const admission = admissionOf(session, userId);
  const isLetIn = isOpenToMembers(session) && !session.campaign?.excludedIds.includes(userId);
  const isAdmitted = admission ? admission === 'INVITED' : isHeld || isLetIn;
  const next = nextInLine(session);
  const isJumpingLine = !isHeld && next?.campaignId === null && next.playerId !== userId;
  return (
    isAdmitted &&
    !isJumpingLine &&
    (isApproved || isHeld || !session.requiresApproval) &&
    !isMember(session, { id: userId }) &&
    hasSeatFor(session, userId) &&
    admitsLevel(session, level)
  );
}
