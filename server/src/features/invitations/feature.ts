import { eventHandler } from '../../platform/events/domain-events';
import type { Feature } from '../../platform/feature';
import { replayStoredValue } from '../../platform/graphql/repeat-rule';
import { jobHandler } from '../../platform/jobs/job-worker';
import { campaignHandedOver } from '../game-sessions/handover/follow-handover';
import { sessionsHandedOver } from '../game-sessions/handover/handover';
import { sessionNewsAnnounced } from '../game-sessions/news/announce';
import { deleteCampaignLinks } from './campaign-invitations';
import { InvitationFieldsResolver } from './invitation-fields.resolver';
import { InvitationLinkEntity } from './invitation-link.entity';
import {
  invitationMail,
  inviteeNewsMail,
  sendInvitationMail,
  sendInviteeNews,
} from './invitation-mail';
import { CampaignInvitationsResolver, InvitationsResolver } from './invitations.resolver';
import { deleteInvitationLinks } from './invite';
import { inviteAgain, tellInvitees } from './invitee-news';
import { InvitationListResolver } from './lists/invitation-list.resolver';
import { sendSignUpInvitation, signUpInvitationMail } from './lists/invite-list';
import { invitationsPersonalData } from './personal-data';

export const invitationsFeature: Feature = {
  name: 'invitations',
  publicFiles: [],
  entities: [InvitationLinkEntity],
  resolvers: [
    new InvitationFieldsResolver(),
    new InvitationsResolver(),
    new CampaignInvitationsResolver(),
    new InvitationListResolver(),
  ],
  repeatRules: { InvitationListPayload: replayStoredValue('invitedCount') },
  jobs: [
    jobHandler(invitationMail, sendInvitationMail),
    jobHandler(inviteeNewsMail, sendInviteeNews),
    jobHandler(signUpInvitationMail, sendSignUpInvitation),
  ],
  eventHandlers: [
    eventHandler(sessionsHandedOver, deleteInvitationLinks),
    eventHandler(campaignHandedOver, deleteCampaignLinks),
    eventHandler(sessionNewsAnnounced, tellInvitees),
    eventHandler(sessionNewsAnnounced, inviteAgain),
  ],
  personalData: invitationsPersonalData,
};
