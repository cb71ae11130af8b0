import {
  Arg,
  Args,
  Ctx,
  Int,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
  type SubscribeResolverData,
} from 'type-graphql';
import { CAMPAIGN_ROLES } from '../../../../rules/access/campaign-roles';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { PageArgs } from '../../platform/graphql/connection';
import { ExpectedVersionArg } from '../../platform/graphql/expected-version-arg';
import { IdArg } from '../../platform/graphql/id-arg';
import { DeletePayload, respond } from '../../platform/graphql/payload';
import { paginate, type Page } from '../../platform/pagination';
import { findCampaign } from '../game-sessions/access/campaign-access';
import type { GameSessionPayload } from '../game-sessions/game-session.type';
import { CampaignEntity } from '../game-sessions/records/campaign.entity';
import { SessionIdArg, SessionMutation } from '../game-sessions/session-mutation';
import { watchCampaign } from './campaign-feed';
import {
  Campaign,
  CampaignConnection,
  CampaignIdArg,
  CampaignMutation,
  CreateCampaignInput,
  UpdateCampaignInput,
  type CampaignPayload,
} from './campaign.type';
import { createCampaign } from './create-campaign';
import { setCampaignPicture, shareGameSession, updateCampaign } from './edit-campaign';
import { deleteCampaign, setCampaignEnded } from './end-campaign';
import { ImageArg } from './image-arg';
import { reachMilestone } from './milestones';

type WatchRequest = SubscribeResolverData<unknown, { campaignId: string }, SignedInContext>;

@Resolver()
export class CampaignsResolver {
  @Auth('USER')
  @Query(() => Campaign, {
    nullable: true,
    description: 'One campaign; null if it is missing or the caller may not see it.',
  })
  campaign(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The campaign's id.") id: string,
  ): Promise<Campaign | null> {
    return findCampaign(context, id);
  }

  @Auth('USER')
  @Query(() => CampaignConnection, {
    nullable: true,
    description: 'The campaigns that the caller hosts or belongs to, the newest first.',
  })
  async campaigns(
    @Ctx() context: SignedInContext,
    @Args(() => PageArgs) request: PageArgs,
  ): Promise<Page<Campaign>> {
    const query = context.db.manager.createQueryBuilder(CampaignEntity, 'campaign').where(
      `campaign.id IN (
         SELECT campaign_id FROM campaign_members WHERE user_id = :userId AND standing = ANY(:roles)
       )`,
      { userId: context.viewer.id, roles: CAMPAIGN_ROLES },
    );
    const page = await paginate(
      query,
      { by: 'createdAt', kind: 'instant', direction: 'DESC' },
      request,
    );
    const nodes = await Promise.all(page.nodes.map(({ id }) => findCampaign(context, id)));
    return { ...page, nodes: nodes.filter((campaign) => campaign !== null) };
  }

  @CampaignMutation('Creates a campaign with the caller as its host.')
  createCampaign(
    @Ctx() context: SignedInContext,
    @Arg('input', () => CreateCampaignInput, { description: 'The new campaign.' })
    input: CreateCampaignInput,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', createCampaign(context, input));
  }

  @CampaignMutation(
    "Changes a campaign. For its hosts and admins. When an open table becomes a fixed party, that is the next session's players.",
  )
  updateCampaign(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
    @Arg('input', () => UpdateCampaignInput, { description: 'The changes.' })
    input: UpdateCampaignInput,
    @ExpectedVersionArg() expectedVersion: number | null | undefined,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', updateCampaign(context, id, input, expectedVersion));
  }

  @CampaignMutation("Sets a campaign's picture. For its hosts and admins.")
  setCampaignPicture(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
    @ImageArg() image: string | null | undefined,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', setCampaignPicture(context, id, image ?? null));
  }

  @CampaignMutation(
    'Ends a campaign and cancels its future sessions, or resumes it. For its host and admins.',
  )
  setCampaignEnded(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
    @Arg('isEnded', () => Boolean, { description: 'False to resume it.' }) isEnded: boolean,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', setCampaignEnded(context, id, isEnded));
  }

  @Auth('USER')
  @Mutation(() => DeletePayload, {
    nullable: true,
    description:
      'Deletes a campaign with its board, case file and purse. Its sessions stay. For its host and admins.',
  })
  deleteCampaign(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
  ): Promise<DeletePayload> {
    return respond(context, 'deletedId', deleteCampaign(context, id));
  }

  @CampaignMutation(
    "Gives the party's characters the experience that they lack for a level. For its hosts.",
  )
  reachMilestone(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() id: string,
    @Arg('level', () => Int, { description: 'From 2 to 10.' }) level: number,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', reachMilestone(context, id, level));
  }

  @SessionMutation("Opens a session's listing and recap to its campaign's members. For its hosts.")
  shareGameSession(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('isShared', () => Boolean, {
      defaultValue: true,
      description: 'False to close them again.',
    })
    isShared: boolean,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', shareGameSession(context, id, isShared));
  }

  @Auth('USER')
  @Subscription(() => Campaign, {
    description:
      'A campaign: at once, and whenever its details, members, dates, polls, case file or purse change. The stream ends when the subscriber is no longer a member.',
    subscribe: ({ context, args }: WatchRequest) => watchCampaign(context, args.campaignId),
  })
  campaignChanged(@Root() campaign: Campaign, @CampaignIdArg() _id: string): Campaign {
    return campaign;
  }
}
