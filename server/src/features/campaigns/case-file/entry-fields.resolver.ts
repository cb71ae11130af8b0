import { Ctx, Extensions, FieldResolver, Resolver, Root } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { loadUser } from '../../accounts/user.loaders';
import { CAMPAIGN_NOT_FOUND } from '../../game-sessions/access/campaign-access';
import { findGameSession } from '../../game-sessions/access/find-game-session';
import { loadCampaign, type CampaignWithMembers } from '../../game-sessions/records/campaigns';
import { SessionReference } from '../../game-sessions/series/series.type';
import { pictureUrlOf } from '../../pictures/pictures';
import type { CaseEntryEntity } from './case-entry.entity';
import { CaseEntry, CaseEntryReference, CaseLink, CaseVersion } from './case-entry.type';
import { backlinksOf, isHostOf, linksOf, versionsOf } from './read-entries';

const TYPICAL_LINKS = { maxLength: 20 };

async function campaignOf(
  context: SignedInContext,
  { campaignId }: CaseEntryEntity,
): Promise<CampaignWithMembers> {
  const campaign = await loadCampaign(context, campaignId);
  if (!campaign) throw new Refusal(CAMPAIGN_NOT_FOUND);
  return campaign;
}

@Resolver(() => CaseEntry)
export class CaseEntryFieldsResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description: "Markdown, which may be empty. Null except for the campaign's hosts.",
  })
  async secret(
    @Ctx() context: SignedInContext,
    @Root() entry: CaseEntryEntity,
  ): Promise<string | null> {
    return isHostOf(context, await campaignOf(context, entry)) ? entry.secret : null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "The path of its picture, which needs the caller's cookie or token.",
  })
  pictureUrl(@Root() { pictureId }: CaseEntryEntity): string | null {
    return pictureUrlOf(pictureId);
  }

  @FieldResolver(() => SessionReference, {
    nullable: true,
    description: 'The session in which the party met it, if the caller may see that.',
  })
  metIn(
    @Ctx() context: SignedInContext,
    @Root() { gameSessionId }: CaseEntryEntity,
  ): Promise<SessionReference | null> | null {
    return gameSessionId ? findGameSession(context, gameSessionId) : null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Who last wrote its title or body; null for a deleted account.',
  })
  async authorName(
    @Ctx() context: SignedInContext,
    @Root() { authorId }: CaseEntryEntity,
  ): Promise<string | null> {
    return (authorId && (await loadUser(context, authorId))?.displayName) ?? null;
  }

  @Extensions(TYPICAL_LINKS)
  @FieldResolver(() => [CaseLink], {
    description: 'What the first 50 names that each text mentions lead to.',
  })
  async links(
    @Ctx() context: SignedInContext,
    @Root() entry: CaseEntryEntity,
  ): Promise<CaseLink[]> {
    return linksOf(context, await campaignOf(context, entry), entry);
  }

  @Extensions(TYPICAL_LINKS)
  @FieldResolver(() => [CaseEntryReference], { description: 'Up to 50 entries that mention it.' })
  async backlinks(
    @Ctx() context: SignedInContext,
    @Root() entry: CaseEntryEntity,
  ): Promise<CaseEntryReference[]> {
    return backlinksOf(context, await campaignOf(context, entry), entry);
  }

  @FieldResolver(() => [CaseVersion], {
    description:
      'Its last 5 versions, the latest first. Hosts get up to 5 more that players cannot see.',
  })
  async versions(
    @Ctx() context: SignedInContext,
    @Root() entry: CaseEntryEntity,
  ): Promise<CaseVersion[]> {
    return versionsOf(context, await campaignOf(context, entry), entry.id);
  }
}
