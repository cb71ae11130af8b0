export const SEATINGS = ['FIXED_PARTY', 'OPEN_TABLE'] as const;
export type CampaignSeating = (typeof SEATINGS)[number];

export const LEVELLINGS = ['EXPERIENCE', 'MILESTONE'] as const;
export type Levelling = (typeof LEVELLINGS)[number];

export const CAMPAIGN_LIMITS = {
  /** Hosts count as members. */
  members: 100,
  coHosts: 5,
  sessions: 500,
  entries: 5000,
  /** Earlier versions of one case-file entry. */
  versions: 5,
  stashItems: 100,
  /** The oldest lines of the purse's log are deleted. */
  transfers: 500,
} as const;
