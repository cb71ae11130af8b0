import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, InputType, Mutation, ObjectType } from 'type-graphql';
import type { CampaignRole } from '../../../../rules/access/campaign-roles';
import type { CampaignSeating, Levelling } from '../../../../rules/campaigns';
import { Auth } from '../../platform/graphql/auth-directive';
import { ConnectionOf } from '../../platform/graphql/connection';
import { defineEnum } from '../../platform/graphql/enums';
import { IdArg } from '../../platform/graphql/id-arg';
import { OptionalField } from '../../platform/graphql/optional-field';
import { Payload } from '../../platform/graphql/payload';
import { Versioned } from '../../platform/graphql/versioned';

export const SeatingEnum = defineEnum<CampaignSeating>(
  'CampaignSeating',
  'How a campaign seats its members.',
  {
    FIXED_PARTY:
      'The party has a seat in every session. Leaving one session frees it for a stand-in.',
    OPEN_TABLE: 'Members join each session that they can come to.',
  },
);

export const LevellingEnum = defineEnum<Levelling>('Levelling', 'How characters gain levels.', {
  EXPERIENCE: 'By the experience awarded after each session.',
  MILESTONE: 'When a host calls reachMilestone.',
});

export const CampaignRoleEnum = defineEnum<CampaignRole>('CampaignRole', 'A part in a campaign.', {
  HOST: 'Runs it, names its co-hosts, and can end it.',
  CO_HOST: 'Runs it with the host, and sees its secrets.',
  MEMBER: 'Plays in it.',
});

@ObjectType({ description: 'A group that plays together, with its sessions and its memory.' })
export class Campaign extends Versioned {
  @Field(() => ID, { description: "The campaign's id." })
  id!: string;

  @Field(() => String, { description: "The campaign's name." })
  name!: string;

  @Field(() => String, { description: 'What it is about, as plain text; may be empty.' })
  description!: string;

  @Field(() => SeatingEnum, { description: 'How it seats its members.' })
  seating!: CampaignSeating;

  @Field(() => LevellingEnum, { description: 'How its characters gain levels.' })
  levelling!: Levelling;

  @Field(() => Boolean, {
    description:
      'Whether it has public sessions, through which anyone can find and join it. Its private sessions are then hidden from members until shared.',
  })
  isPublic!: boolean;

  @Field(() => Boolean, { description: 'An ended campaign can be read, and not changed.' })
  isEnded!: boolean;

  @Field(() => GraphQLDateTime, { description: 'When it was created.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of campaigns.' })
export class CampaignConnection extends ConnectionOf(Campaign) {}

@ObjectType({ description: 'The result of a change to a campaign.' })
export class CampaignPayload extends Payload {
  @OptionalField(() => Campaign, 'The campaign, on success and if the caller may still see it.')
  campaign?: Campaign | null;
}

@InputType()
abstract class CampaignDetailsInput {
  @OptionalField(() => String, 'What it is about, as plain text.')
  description?: string | null;

  @OptionalField(() => SeatingEnum, 'How it seats its members. A new one has a fixed party.')
  seating?: CampaignSeating | null;

  @OptionalField(() => LevellingEnum, 'How characters gain levels. A new one goes by experience.')
  levelling?: Levelling | null;
}

@InputType({ description: 'A new campaign.' })
export class CreateCampaignInput extends CampaignDetailsInput {
  @Field(() => String, { description: "The campaign's name." })
  name!: string;

  @OptionalField(() => ID, 'Takes in this session. Its seated players become members.')
  gameSessionId?: string | null;
}

@InputType({ description: 'Changes to a campaign. What is omitted is kept.' })
export class UpdateCampaignInput extends CampaignDetailsInput {
  @OptionalField(() => String, "The campaign's name.")
  name?: string | null;
}

/** Declares a mutation that needs a sign-in and returns the changed campaign. */
export function CampaignMutation(description: string): MethodDecorator {
  return (target, name, descriptor) => {
    Mutation(() => CampaignPayload, { nullable: true, description })(target, name, descriptor);
    Auth('USER')(target, name, descriptor);
  };
}

export function CampaignIdArg(): ReturnType<typeof IdArg> {
  return IdArg('campaignId', "The campaign's id.");
}
