import type { Owner } from '../../lib/session-or-campaign';
import type {
  InvitationsOfCampaignFragment,
  InvitationsOfSessionFragment,
} from './invitations-panel.generated';

interface Person {
  id: string;
  displayName: string;
}

/** What the invitations panel shows, of a session or of a campaign. */
export interface Invitations {
  owner: Owner;
  lead: 'lead' | 'seriesLead' | 'campaignLead';
  links: InvitationsOfSessionFragment['invitationLinks'];
  /** Those who are invited, and have no seat yet. */
  invited: Person[];
  barred: Person[];
  removed: Person[];
  /** Those who need no invitation. */
  presentIds: (string | undefined)[];
}

export function invitationsOfSession(session: InvitationsOfSessionFragment): Invitations {
  const seatedIds = session.seats.map(({ player }) => player?.id);
  return {
    owner: { gameSessionId: session.id },
    lead: session.isShared ? 'seriesLead' : 'lead',
    links: session.invitationLinks,
    invited: session.invitedUsers.filter(({ id }) => !seatedIds.includes(id)),
    barred: session.barredUsers,
    removed: session.removedUsers,
    presentIds: [...seatedIds, ...session.invitedUsers.map(({ id }) => id)],
  };
}

export function invitationsOfCampaign(campaign: InvitationsOfCampaignFragment): Invitations {
  return {
    owner: { campaignId: campaign.id },
    lead: 'campaignLead',
    links: campaign.invitationLinks,
    invited: [],
    barred: campaign.barredUsers,
    removed: [],
    presentIds: campaign.members.map(({ user }) => user.id),
  };
}
