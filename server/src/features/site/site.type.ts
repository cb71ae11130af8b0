import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ObjectType } from 'type-graphql';

@ObjectType({ description: "One of the community's pages elsewhere." })
export class SocialLink {
  @Field(() => String, { description: "The service's name." })
  label!: string;

  @Field(() => String, { description: 'An http(s) address.' })
  url!: string;
}

@ObjectType({ description: 'One of the people who made the game.' })
export class Credit {
  @Field(() => String, { description: 'Their name.' })
  name!: string;

  @Field(() => String, { description: 'What they did.' })
  role!: string;
}

@ObjectType({ description: 'A gathering that the community page lists.' })
export class CommunityEvent {
  @Field(() => String, { description: "The event's name." })
  title!: string;

  @Field(() => String, { description: 'What happens there.' })
  description!: string;

  @Field(() => String, { description: 'Where it is held.' })
  location!: string;

  @Field(() => GraphQLDateTime, { nullable: true, description: 'Null until a date is settled.' })
  startsAt!: Date | null;

  @Field(() => String, { nullable: true, description: 'Where to register.' })
  registrationUrl!: string | null;

  @Field(() => String, { nullable: true, description: 'Where to get tickets.' })
  ticketUrl!: string | null;

  @Field(() => Boolean, { description: 'True if it only shows what an event looks like.' })
  isExample!: boolean;
}

@ObjectType({ description: 'What differs from one installation to the next.' })
export class Site {
  @Field(() => Boolean, { description: 'Whether the operator has set up Google sign-in.' })
  offersGoogleSignIn!: boolean;

  @Field(() => Boolean, {
    description: 'False if the operator has set no mail server, so no mail arrives.',
  })
  sendsMail!: boolean;

  @Field(() => String, { nullable: true, description: "An invitation to the community's chat." })
  chatInviteUrl!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "A sheet template to offer instead of the site's own.",
  })
  characterSheetUrl!: string | null;

  @Field(() => [SocialLink], { description: 'The links in the footer.' })
  socialLinks!: SocialLink[];

  @Field(() => [Credit], { description: 'The people whom the About page names.' })
  credits!: Credit[];

  @Field(() => [CommunityEvent], { description: 'Events that are not over, soonest first.' })
  upcomingEvents!: CommunityEvent[];
}
