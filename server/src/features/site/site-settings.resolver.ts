import { Arg, Ctx, Field, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { ExpectedVersionArg } from '../../platform/graphql/expected-version-arg';
import { OptionalField } from '../../platform/graphql/optional-field';
import { Payload, respond } from '../../platform/graphql/payload';
import { Versioned } from '../../platform/graphql/versioned';
import { toEvent } from './read-site';
import type { SiteSettingsEntity } from './site-settings.entity';
import { SiteSettingsInput } from './site-settings.inputs';
import { CommunityEvent, Credit, SocialLink } from './site.type';
import { readSiteSettings, updateSiteSettings } from './update-site-settings';

@ObjectType({ description: "The site's links, credits and events, as admins edit them." })
class SiteSettings extends Versioned {
  @OptionalField(() => String, "An invitation to the community's chat.")
  chatInviteUrl!: string | null;

  @OptionalField(() => String, "A sheet template to offer instead of the site's own.")
  characterSheetUrl!: string | null;

  @Field(() => [SocialLink], { description: 'The links in the footer.' })
  socialLinks!: SocialLink[];

  @Field(() => [Credit], { description: 'The people whom the About page names.' })
  credits!: Credit[];

  @Field(() => [CommunityEvent], { description: 'All events, past ones too.' })
  events!: CommunityEvent[];
}

@ObjectType({ description: "The result of changing the site's settings." })
class SiteSettingsPayload extends Payload {
  @OptionalField(() => SiteSettings, 'The settings, on success.')
  siteSettings?: SiteSettings;
}

function toSiteSettings(settings: SiteSettingsEntity): SiteSettings {
  return { ...settings, events: settings.events.map(toEvent) };
}

@Resolver()
export class SiteSettingsResolver {
  @Auth('ADMIN')
  @Query(() => SiteSettings, { nullable: true, description: 'The settings behind `site`.' })
  siteSettings(@Ctx() { db }: SignedInContext): Promise<SiteSettings> {
    return readSiteSettings(db.manager).then(toSiteSettings);
  }

  @Auth('ADMIN')
  @Mutation(() => SiteSettingsPayload, {
    nullable: true,
    description: "Changes the site's links, credits and events.",
  })
  updateSiteSettings(
    @Ctx() context: SignedInContext,
    @Arg('input', () => SiteSettingsInput, { description: 'The changes.' })
    input: SiteSettingsInput,
    @ExpectedVersionArg() expectedVersion: number | null | undefined,
  ): Promise<SiteSettingsPayload> {
    const updated = updateSiteSettings(context, input, expectedVersion).then(toSiteSettings);
    return respond(context, 'siteSettings', updated);
  }
}
