import { eventHandler } from '../../platform/events/domain-events';
import type { Feature } from '../../platform/feature';
import { replayById } from '../../platform/graphql/repeat-rule';
import { findCampaign } from '../game-sessions/access/campaign-access';
import { accountWithdrawing } from '../game-sessions/personal-data/withdraw-from-sessions';
import { CampaignFieldsResolver } from './campaign-fields.resolver';
import { CampaignsResolver } from './campaigns.resolver';
import { CaseEntryEntity } from './case-file/case-entry.entity';
import { CaseFileResolver } from './case-file/case-file.resolver';
import { CaseVersionEntity } from './case-file/case-version.entity';
import { CaseEntryFieldsResolver } from './case-file/entry-fields.resolver';
import { findCaseEntry } from './case-file/read-entries';
import { MembersResolver } from './members/members.resolver';
import { withdrawFromCampaigns } from './members/withdraw-account';
import { campaignsPersonalData } from './personal-data';
import { PurseResolver, TransferResolver } from './purse/purse.resolver';
import { StashItemEntity } from './purse/stash-item.entity';
import { TransferEntity } from './purse/transfer.entity';
import { SessionCampaignResolver, SessionPayloadResolver } from './session-fields.resolver';

export const campaignsFeature: Feature = {
  name: 'campaigns',
  publicFiles: [
    'campaign.type',
    'case-file/file-from-table',
    'case-file/read-entries',
    'end-campaign',
    'export/export-campaign',
    'manage-campaign',
    'news',
    'session-or-campaign',
  ],
  entities: [CaseEntryEntity, CaseVersionEntity, StashItemEntity, TransferEntity],
  resolvers: [
    new CampaignsResolver(),
    new CampaignFieldsResolver(),
    new SessionCampaignResolver(),
    new SessionPayloadResolver(),
    new MembersResolver(),
    new CaseFileResolver(),
    new CaseEntryFieldsResolver(),
    new PurseResolver(),
    new TransferResolver(),
  ],
  repeatRules: {
    CampaignPayload: replayById('campaign', findCampaign),
    CaseEntryPayload: replayById('entry', findCaseEntry),
  },
  eventHandlers: [eventHandler(accountWithdrawing, withdrawFromCampaigns)],
  personalData: campaignsPersonalData,
};
