import { GraphQLDateTime } from 'graphql-scalars';
import { Extensions, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { PLAYER_LIMITS } from '../../../../rules/game-sessions';
import { POLL_LIMITS, type PollAnswer } from '../../../../rules/polls';
import { defineEnum } from '../../platform/graphql/enums';
import { OptionalField } from '../../platform/graphql/optional-field';
import { Payload } from '../../platform/graphql/payload';
import { UpdateGameSessionInput } from '../game-sessions/editing/game-session.inputs';
import { SeriesInput } from '../game-sessions/series/series.type';

export const PollAnswerEnum = defineEnum<PollAnswer>(
  'PollAnswer',
  'Whether someone can make a date.',
  {
    YES: 'They can.',
    IF_NEED_BE: 'They can, but would rather not.',
    NO: 'They cannot.',
  },
);

@ObjectType({ description: "One person's answer for one date." })
export class PollVote {
  @Field(() => ID, { description: "The id of one of the poll's people." })
  userId!: string;

  @Field(() => PollAnswerEnum, { description: 'Their answer.' })
  answer!: PollAnswer;
}

@ObjectType({ description: 'Someone who is asked in a poll, or has answered it.' })
export class PollPerson {
  @Field(() => ID, { description: 'Their user id.' })
  userId!: string;

  @Field(() => String, { description: 'Their display name.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether they host the game, and so take no seat.' })
  isHost!: boolean;

  @Field(() => Boolean, {
    description: 'Whether they have answered for every date that is still ahead.',
  })
  hasAnswered!: boolean;
}

@ObjectType({ description: 'One date in a poll.' })
export class PollOption {
  @Field(() => ID, { description: "The option's id." })
  id!: string;

  @Field(() => GraphQLDateTime, { description: 'When play would start.' })
  startsAt!: Date;

  @Extensions({ maxLength: PLAYER_LIMITS.max })
  @Field(() => [PollVote], { description: 'At most 100.' })
  answers!: PollVote[];
}

@ObjectType({ description: 'Asks a group which dates they can make.' })
export class Poll {
  @Field(() => ID, { description: "The poll's id. Its page is /polls/ID." })
  id!: string;

  @Field(() => String, { description: 'The title of the session that it is for.' })
  title!: string;

  @Field(() => String, { description: 'The IANA zone that it was planned in.' })
  timeZone!: string;

  @OptionalField(() => GraphQLDateTime, 'When it stops taking answers.')
  closesAt!: Date | null;

  @OptionalField(() => ID, 'The campaign that it finds a date for.')
  campaignId!: string | null;

  @OptionalField(() => ID, 'The session that it moves.')
  gameSessionId!: string | null;

  @OptionalField(() => ID, 'The option that was booked.')
  bookedOptionId!: string | null;

  @Extensions({ maxLength: POLL_LIMITS.options })
  @Field(() => [PollOption], { description: 'The soonest first; at most 30.' })
  options!: PollOption[];
}

@ObjectType({ description: 'The result of a change to a poll.' })
export class PollPayload extends Payload {
  @OptionalField(() => Poll, 'The poll, on success.')
  poll?: Poll | null;
}

@InputType({
  description: 'A new poll. Without a campaign or a session, anyone with its link can answer.',
})
export class CreatePollInput {
  @Field(() => String, { description: 'The title of the session that it is for.' })
  title!: string;

  @Field(() => String, { description: 'The IANA zone that it is planned in.' })
  timeZone!: string;

  @Field(() => [GraphQLDateTime], { description: 'From 1 to 30 starts, all in the future.' })
  options!: Date[];

  @OptionalField(() => ID, "Asks this campaign's members for a new date.")
  campaignId?: string | null;

  @OptionalField(() => ID, "Asks this session's players for a date to move it to.")
  gameSessionId?: string | null;

  @OptionalField(() => GraphQLDateTime, 'When it stops taking answers.')
  closesAt?: Date | null;

  @OptionalField(
    () => Int,
    'How many players get its link, so that the host hears when all have answered.',
  )
  groupSize?: number | null;

  @OptionalField(
    () => UpdateGameSessionInput,
    "The booked session's details, other than its title, start, zone and status. By default it is private, or like its campaign's last.",
  )
  session?: UpdateGameSessionInput | null;
}

@InputType({ description: 'How to book a date.' })
export class BookPollInput {
  @OptionalField(
    () => [ID],
    'Who gets a seat. The default is everyone who can come. Someone who cannot still joins a fixed party.',
  )
  playerIds?: string[] | null;

  @OptionalField(() => SeriesInput, 'Makes it the first of a series.')
  series?: SeriesInput | null;

  @OptionalField(
    () => Boolean,
    'Makes a single session the first of a campaign with a fixed party.',
  )
  startsCampaign?: boolean | null;
}
