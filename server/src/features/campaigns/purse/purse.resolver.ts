import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Extensions,
  Field,
  FieldResolver,
  ID,
  Int,
  Resolver,
  Root,
} from 'type-graphql';
import { canInCampaign } from '../../../../../rules/access/campaign-roles';
import { CAMPAIGN_LIMITS } from '../../../../../rules/campaigns';
import type { SignedInContext } from '../../../platform/context';
import { PageArgs } from '../../../platform/graphql/connection';
import { IdArg } from '../../../platform/graphql/id-arg';
import { OptionalField } from '../../../platform/graphql/optional-field';
import { respond } from '../../../platform/graphql/payload';
import { paginate, type Page } from '../../../platform/pagination';
import { loadUser } from '../../accounts/user.loaders';
import type { CampaignWithMembers } from '../../game-sessions/records/campaigns';
import { Campaign, CampaignMutation, type CampaignPayload } from '../campaign.type';
import { loadStash } from './load-stash';
import { StashItem, Transfer, TransferConnection } from './purse.type';
import { TransferEntity } from './transfer.entity';
import { moveMoney, stashItem, takeStashedItem } from './transfers';

@Resolver(() => Transfer)
export class TransferResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description: 'Who did it; null for a deleted account.',
  })
  async actorName(
    @Ctx() context: SignedInContext,
    @Root() { actorId }: TransferEntity,
  ): Promise<string | null> {
    return (actorId && (await loadUser(context, actorId))?.displayName) ?? null;
  }
}

@ArgsType()
class PartiesArgs {
  @Field(() => ID, { description: "The campaign's id." })
  campaignId!: string;

  @OptionalField(
    () => ID,
    "The caller's character in it. Without one, the party spends, or a host rewards it.",
  )
  characterId?: string | null;
}

@Resolver(() => Campaign)
export class PurseResolver {
  @FieldResolver(() => Int, {
    nullable: true,
    description: "The party's money. Null except for its members.",
  })
  purse(@Ctx() { viewer }: SignedInContext, @Root() campaign: CampaignWithMembers): number | null {
    return canInCampaign(viewer, 'takePart', campaign) ? campaign.purse : null;
  }

  @Extensions({ maxLength: CAMPAIGN_LIMITS.stashItems })
  @FieldResolver(() => [StashItem], {
    description: "The party's items. Empty except for its members.",
  })
  async stash(
    @Ctx() context: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): Promise<StashItem[]> {
    return canInCampaign(context.viewer, 'takePart', campaign)
      ? loadStash(context, campaign.id)
      : [];
  }

  @FieldResolver(() => TransferConnection, {
    description: 'The last 500 changes to the purse and stash. Empty except for its members.',
  })
  transfers(
    @Ctx() { db, viewer }: SignedInContext,
    @Root() campaign: CampaignWithMembers,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Transfer>> {
    const query = db.manager
      .createQueryBuilder(TransferEntity, 'transfer')
      .where({ campaignId: campaign.id });
    if (!canInCampaign(viewer, 'takePart', campaign)) query.andWhere('false');
    return paginate(query, { by: 'createdAt', kind: 'instant', direction: 'DESC' }, page);
  }

  @CampaignMutation("Moves money into or out of the party's purse. For its members.")
  moveMoney(
    @Ctx() context: SignedInContext,
    @Args(() => PartiesArgs) parties: PartiesArgs,
    @Arg('amount', () => Int, { description: 'What the purse gains. Negative to take from it.' })
    amount: number,
    @Arg('note', () => String, { nullable: true, description: 'What it is for.' })
    note: string | null | undefined,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', moveMoney(context, parties, { amount, note }));
  }

  @CampaignMutation("Puts an item in the party's stash. For its members.")
  stashItem(
    @Ctx() context: SignedInContext,
    @Args(() => PartiesArgs) parties: PartiesArgs,
    @Arg('itemId', () => ID, {
      nullable: true,
      description: "With characterId: its id in that character's inventory.",
    })
    itemId: string | null | undefined,
    @Arg('itemName', () => String, {
      nullable: true,
      description: 'Without characterId: the name of a new item.',
    })
    itemName: string | null | undefined,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', stashItem(context, parties, { itemId, itemName }));
  }

  @CampaignMutation("Takes an item out of the party's stash. For its members.")
  takeStashedItem(
    @Ctx() context: SignedInContext,
    @Args(() => PartiesArgs) parties: PartiesArgs,
    @IdArg('stashItemId', 'Its id in the stash.') id: string,
  ): Promise<CampaignPayload> {
    return respond(context, 'campaign', takeStashedItem(context, parties, id));
  }
}
