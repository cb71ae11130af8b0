import type { EntityManager } from 'typeorm';
import {
  CAMPAIGN_ROLES,
  roleInCampaign,
  type CampaignRole,
} from '../../../../rules/access/campaign-roles';
import type { Actor, Services } from '../../platform/context';
import { readCampaigns } from '../game-sessions/records/campaigns';
import { draftsOf, notify } from '../notifications/notify';
import { definePlainKind, type PlainNews } from '../notifications/plain-kind';

export function campaignPath(id: string): string {
  return `/campaigns/${id}`;
}

function hasRole(
  ...roles: (CampaignRole | null)[]
): (services: Services, id: string, user: { id: string }) => Promise<boolean> {
  return async ({ db }, id, user) => {
    const [campaign] = await readCampaigns(db.manager, [id]);
    return campaign !== undefined && roles.includes(roleInCampaign(campaign, user.id));
  };
}

const KINDS = {
  CAMPAIGN_INVITED: definePlainKind('CAMPAIGN_INVITED', {
    description: 'A host has added them to a campaign.',
    pathOf: campaignPath,
    setting: 'gameInvites',
    isStillTrue: hasRole(...CAMPAIGN_ROLES),
  }),
  MADE_CO_HOST: definePlainKind('MADE_CO_HOST', {
    description: 'They are now a co-host of a campaign.',
    pathOf: campaignPath,
    setting: 'emailNotifications',
    isStillTrue: hasRole('CO_HOST'),
  }),
  MADE_HOST: definePlainKind('MADE_HOST', {
    description: 'They are now the host of a campaign.',
    pathOf: campaignPath,
    setting: 'emailNotifications',
    isStillTrue: hasRole('HOST'),
  }),
  CAMPAIGN_REMOVED: definePlainKind('CAMPAIGN_REMOVED', {
    description: 'They were removed from a campaign.',
    setting: 'emailNotifications',
    isStillTrue: hasRole(null),
  }),
  CAMPAIGN_ENDED: definePlainKind('CAMPAIGN_ENDED', {
    description: 'A campaign of theirs has ended. They can still read it.',
    pathOf: campaignPath,
    setting: 'emailNotifications',
    isStillTrue: hasRole(...CAMPAIGN_ROLES),
  }),
};

export async function tellOfCampaign(
  actor: Actor,
  transaction: EntityManager,
  kind: keyof typeof KINDS,
  campaign: { id: string; name: string },
  { userIds, reason }: Pick<PlainNews, 'userIds' | 'reason'>,
): Promise<void> {
  const news = { subjectId: campaign.id, title: campaign.name, userIds, reason };
  await notify(actor, transaction, draftsOf(KINDS[kind], news));
}
