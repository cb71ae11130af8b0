import { GraphQLDateTime } from 'graphql-scalars';
import { Field, InputType } from 'type-graphql';
import { OptionalField } from '../../platform/graphql/optional-field';

@InputType({ description: "One of the community's pages elsewhere." })
class SocialLinkInput {
  @Field(() => String, { description: "The service's name." })
  label!: string;

  @Field(() => String, { description: 'An http(s) address.' })
  url!: string;
}

@InputType({ description: 'One of the people who made the game.' })
class CreditInput {
  @Field(() => String, { description: 'Their name.' })
  name!: string;

  @Field(() => String, { description: 'What they did.' })
  role!: string;
}

@InputType({ description: 'A gathering for the community page.' })
class CommunityEventInput {
  @Field(() => String, { description: "The event's name." })
  title!: string;

  @OptionalField(() => String, 'What happens there.')
  description?: string | null;

  @OptionalField(() => String, 'Where it is held.')
  location?: string | null;

  @OptionalField(() => GraphQLDateTime, 'Null until a date is settled.')
  startsAt?: Date | null;

  @OptionalField(() => String, 'Where to register.')
  registrationUrl?: string | null;

  @OptionalField(() => String, 'Where to get tickets.')
  ticketUrl?: string | null;

  @OptionalField(() => Boolean, 'True if it only shows what an event looks like.')
  isExample?: boolean | null;
}

@InputType({ description: 'Changes to the settings. A list that is given replaces the old list.' })
export class SiteSettingsInput {
  @OptionalField(() => String, "An invitation to the community's chat.")
  chatInviteUrl?: string | null;

  @OptionalField(() => String, "A sheet template to offer instead of the site's own.")
  characterSheetUrl?: string | null;

  @OptionalField(() => [SocialLinkInput], 'The links in the footer.')
  socialLinks?: SocialLinkInput[] | null;

  @OptionalField(() => [CreditInput], 'The people whom the About page names.')
  credits?: CreditInput[] | null;

  @OptionalField(() => [CommunityEventInput], 'All events, past ones too.')
  events?: CommunityEventInput[] | null;
}
