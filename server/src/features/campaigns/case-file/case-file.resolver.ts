import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { EntryKind } from '../../../../../rules/case-file';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { PageArgs } from '../../../platform/graphql/connection';
import { IdArg } from '../../../platform/graphql/id-arg';
import { DeletePayload, respond } from '../../../platform/graphql/payload';
import type { Page } from '../../../platform/pagination';
import type { CampaignWithMembers } from '../../game-sessions/records/campaigns';
import { Campaign, CampaignIdArg } from '../campaign.type';
import { ImageArg } from '../image-arg';
import {
  CaseEntry,
  CaseEntryConnection,
  CaseEntryInput,
  CaseEntryPayload,
  CaseTextInput,
  EntryKindEnum,
  UpdateCaseEntryInput,
} from './case-entry.type';
import {
  createCaseEntry,
  deleteCaseEntry,
  restoreCaseVersion,
  setCaseEntryPicture,
  updateCaseEntry,
} from './edit-entries';
import { findCaseEntry, listEntries, visibleEntries } from './read-entries';

const LATEST_ENTRIES = 4;
const ENTRY = "The entry's id.";

function EntryMutation(description: string): MethodDecorator {
  return (target, name, descriptor) => {
    Mutation(() => CaseEntryPayload, { nullable: true, description })(target, name, descriptor);
    Auth('USER')(target, name, descriptor);
  };
}

@Resolver(() => Campaign)
export class CaseFileResolver {
  @FieldResolver(() => CaseEntryConnection, {
    description: 'The entries that the caller may see. Empty except for its members.',
  })
  caseFile(
    @Ctx() context: SignedInContext,
    @Root() campaign: CampaignWithMembers,
    @Arg('search', () => String, {
      nullable: true,
      description: 'Words, each in the title or the text. Case and accents are ignored.',
    })
    search: string | null | undefined,
    @Arg('kind', () => EntryKindEnum, { nullable: true, description: 'Only this kind.' })
    kind: EntryKind | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<CaseEntry>> {
    return listEntries(context, campaign, { search, kind }, page);
  }

  @FieldResolver(() => [CaseEntry], {
    description: 'The 4 entries that were last added, shown or changed, leaving out hidden ones.',
  })
  latestEntries(
    @Ctx() context: SignedInContext,
    @Root() campaign: CampaignWithMembers,
  ): Promise<CaseEntry[]> {
    return visibleEntries(context, campaign)
      .andWhere({ isHidden: false })
      .orderBy('entry.changedAt', 'DESC')
      .limit(LATEST_ENTRIES)
      .getMany();
  }

  @Auth('USER')
  @Query(() => CaseEntry, {
    nullable: true,
    description: 'One entry of a case file; null if it is missing or the caller may not see it.',
  })
  caseEntry(
    @Ctx() context: SignedInContext,
    @IdArg('id', ENTRY) id: string,
  ): Promise<CaseEntry | null> {
    return findCaseEntry(context, id);
  }

  @EntryMutation("Adds an entry to a campaign's case file. For its members.")
  createCaseEntry(
    @Ctx() context: SignedInContext,
    @CampaignIdArg() campaignId: string,
    @Arg('input', () => CaseEntryInput, { description: 'The new entry.' }) input: CaseEntryInput,
  ): Promise<CaseEntryPayload> {
    return respond(context, 'entry', createCaseEntry(context, campaignId, input));
  }

  @EntryMutation("Changes an entry. For the campaign's members.")
  updateCaseEntry(
    @Ctx() context: SignedInContext,
    @IdArg('id', ENTRY) id: string,
    @Arg('input', () => UpdateCaseEntryInput, { description: 'The changes.' })
    input: UpdateCaseEntryInput,
    @Arg('base', () => CaseTextInput, {
      nullable: true,
      description:
        'The texts that the edit began from. If someone has changed one since, both texts are kept.',
    })
    base: CaseTextInput | null | undefined,
  ): Promise<CaseEntryPayload> {
    return respond(context, 'entry', updateCaseEntry(context, id, input, base ?? {}));
  }

  @EntryMutation("Brings back one of an entry's earlier versions.")
  restoreCaseVersion(
    @Ctx() context: SignedInContext,
    @IdArg('id', ENTRY) id: string,
    @IdArg('versionId', "The version's id.") versionId: string,
  ): Promise<CaseEntryPayload> {
    return respond(context, 'entry', restoreCaseVersion(context, id, versionId));
  }

  @EntryMutation("Sets an entry's picture.")
  setCaseEntryPicture(
    @Ctx() context: SignedInContext,
    @IdArg('id', ENTRY) id: string,
    @ImageArg() image: string | null | undefined,
  ): Promise<CaseEntryPayload> {
    return respond(context, 'entry', setCaseEntryPicture(context, id, image ?? null));
  }

  @Auth('USER')
  @Mutation(() => DeletePayload, {
    nullable: true,
    description: 'Deletes an entry. If a member does so, the hosts keep it as a hidden one.',
  })
  deleteCaseEntry(
    @Ctx() context: SignedInContext,
    @IdArg('id', ENTRY) id: string,
  ): Promise<DeletePayload> {
    return respond(context, 'deletedId', deleteCaseEntry(context, id));
  }
}
