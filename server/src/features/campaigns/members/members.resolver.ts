import { Arg, Ctx, Extensions, FieldResolver, Resolver, Root } from 'type-graphql';
import {
  canInCampaign,
  memberIdsWith,
  type CampaignRole,
} from '../../../../../rules/access/campaign-roles';
import { CAMPAIGN_LIMITS } from '../../../../../rules/campaigns';
import type { SignedInContext } from '../../../platform/context';
import { IdArg } from '../../../platform/graphql/id-arg';
import { respond } from '../../../platform/graphql/payload';
import { loadUser } from '../../accounts/user.loaders';
import { User } from '../../accounts/user.type';
import type { CampaignWithMembers } from '../../game-sessions/records/campaigns';
import {
  Campaign,
  CampaignIdArg,
  CampaignMutation,
  CampaignRoleEnum,
  type CampaignPayload,
} from '../campaign.type';
import { setCampaignCharacter } from './choose-character';
import { CampaignMember } from './member.type';
import { leaveCampaign, removeCampaignMember, setCampaignRole } from './members';
import { readMembers } from './read-members';

const USER = "The member's user id.";

@Resolver(() => Campaign)
export class MembersResolver {
  @Extensions({ maxLength: CAMPAIGN_LIMITS.members })
  @FieldResolver(() => [CampaignMember], {
    description:
      'Its hosts, and then the others in order of joining. Empty except for its members and admins.',
  })
  async members(
    @Ctx() context: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): Promise<CampaignMember[]> {
    return canInCampaign(context.viewer, 'seeMembers', campaign)
      ? readMembers(context, campaign)
      : [];
  }

  @Extensions({ maxLength: CAMPAIGN_LIMITS.members })
  @FieldResolver(() => [User], {
    description: 'Up to 100 who are barred. Empty except for those who may edit it.',
  })
  async barredUsers(
    @Ctx() context: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): Promise<User[]> {
    if (!canInCampaign(context.viewer, 'edit', campaign)) return [];
    const ids = memberIdsWith(campaign, ['BARRED']).slice(-CAMPAIGN_LIMITS.members);
    const users = await Promise.all(ids.map((id) => loadUser(context, id)));
    return users.filter((user) => user !== null);
  }

  @CampaignMutation(
    'Names a co-host, makes one a member again, or hands the campaign over, which makes the old host a co-host. For its host and admins.',
  )
  setCampaignRole(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
    @IdArg('userId', USER) userId: string,
    @Arg('role', () => CampaignRoleEnum, {
      description: 'Their new part. A host gives up their seats.',
    })
    role: CampaignRole,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', setCampaignRole(context, id, userId, role));
  }

  @CampaignMutation(
    'Removes a member from a campaign and its unfinished sessions. For its hosts and admins.',
  )
  removeCampaignMember(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
    @IdArg('userId', USER) userId: string,
    @Arg('reason', () => String, { nullable: true, description: 'Told to the member alone.' })
    reason: string | null | undefined,
    @Arg('bar', () => Boolean, { defaultValue: false, description: 'Stops them joining again.' })
    bar: boolean,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', removeCampaignMember(context, id, { userId, reason, bar }));
  }

  @CampaignMutation(
    'Leaves a campaign and its unfinished sessions. Its host must hand it over first.',
  )
  leaveCampaign(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', leaveCampaign(context, id));
  }

  @CampaignMutation(
    'Sets the character that the caller plays. In a fixed party, the first one gets a seat in each session with room.',
  )
  setCampaignCharacter(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
    @IdArg('characterId', "One of the caller's characters.") characterId: string,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', setCampaignCharacter(context, id, characterId));
  }
}
