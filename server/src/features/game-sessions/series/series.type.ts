import { GraphQLDateTime } from 'graphql-scalars';
import { Arg, Extensions, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { GameSessionStatus } from '../../../../../rules/game-sessions';
import { SERIES_LENGTH, type Frequency } from '../../../../../rules/scheduling/series';
import { defineEnum } from '../../../platform/graphql/enums';
import { StatusEnum } from '../game-session.enums';

const FrequencyEnum = defineEnum<Frequency>('Frequency', 'How often a series meets.', {
  WEEKLY: 'Every week.',
  FORTNIGHTLY: 'Every second week.',
  MONTHLY: 'On the same day of each month, or on the last of a month that is too short.',
});

const CARRIES_PARTY =
  'Whether its campaign has a fixed party, where taking a seat also takes one in each later session that has room.';

export function AndFollowingArg(): ReturnType<typeof Arg> {
  return Arg('andFollowing', () => Boolean, {
    defaultValue: false,
    description: 'Also in the unfinished sessions that follow this one in its series.',
  });
}

@InputType({ description: 'Repeats a session at the same wall-clock time in its zone.' })
export class SeriesInput {
  @Field(() => FrequencyEnum, { description: 'How often.' })
  frequency!: Frequency;

  @Field(() => Int, { description: 'How many sessions in all, from 2 to 52.' })
  count!: number;

  @Field(() => Boolean, { defaultValue: false, description: CARRIES_PARTY })
  carriesParty!: boolean;
}

@ObjectType({ description: 'Enough of a session to list it and link to it.' })
export class SessionReference {
  @Field(() => ID, { description: "The session's id." })
  id!: string;

  @Field(() => String, { description: "The session's title." })
  title!: string;

  @Field(() => GraphQLDateTime, { description: 'When play starts.' })
  scheduledAt!: Date;

  @Field(() => String, { description: 'The IANA zone that it was planned in.' })
  timeZone!: string;

  @Field(() => StatusEnum, { description: 'How far along it is.' })
  status!: GameSessionStatus;
}

@ObjectType({ description: 'The series that a session belongs to.' })
export class Series {
  @Field(() => FrequencyEnum, { description: 'How often it meets.' })
  frequency!: Frequency;

  @Field(() => Boolean, { description: CARRIES_PARTY })
  carriesParty!: boolean;

  @Field(() => Int, { description: 'The day that a monthly series aims at.' })
  dayOfMonth!: number;

  @Extensions({ maxLength: SERIES_LENGTH.max })
  @Field(() => [SessionReference], { description: 'Those that the caller may see, in order.' })
  sessions!: SessionReference[];
}
