// This file says what a campaign's members get in its sessions. The `session_roles` view says the
// same in SQL, and a test compares the two.
import { CAMPAIGN_HOST_ROLES, memberIdsWith, type CampaignPeople } from './campaign-roles';

export const SHARINGS = [
  // It is open to members, unless it is a private session in a public campaign.
  'USUAL',
  'SHARED',
  'HOSTS_ONLY',
  // It was over before it joined the campaign, which gives nobody any part in it.
  'WITHHELD',
] as const;
export type Sharing = (typeof SHARINGS)[number];

export interface SessionInCampaign {
  isPublic: boolean;
  gameMasterId: string | null;
  sharing: Sharing;
  /** `excludedIds` lists those who were barred or removed from this one session. */
  campaign: (CampaignPeople & { excludedIds: readonly string[] }) | null;
}

export function isOpenToMembers({ campaign, sharing, isPublic }: SessionInCampaign): boolean {
  if (!campaign) return false;
  return sharing === 'SHARED' || (sharing === 'USUAL' && (isPublic || !campaign.isPublic));
}

/** This is false for a session that was handed to someone who does not host the campaign. */
export function isRunByCampaign({ campaign, gameMasterId, sharing }: SessionInCampaign): boolean {
  if (!campaign || !gameMasterId || sharing === 'WITHHELD') return false;
  return memberIdsWith(campaign, CAMPAIGN_HOST_ROLES).includes(gameMasterId);
}

export function coHostIdsOf(session: SessionInCampaign): string[] {
  if (!session.campaign || !isRunByCampaign(session)) return [];
  const hostIds = memberIdsWith(session.campaign, CAMPAIGN_HOST_ROLES);
  return hostIds.filter((id) => id !== session.gameMasterId);
}

export function campaignMemberIdsOf(session: SessionInCampaign): string[] {
  const { campaign } = session;
  if (!campaign || !isOpenToMembers(session)) return [];
  return memberIdsWith(campaign).filter((id) => !campaign.excludedIds.includes(id));
}
