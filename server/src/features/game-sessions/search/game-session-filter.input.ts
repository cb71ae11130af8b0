import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, InputType } from 'type-graphql';
import type { GameSessionStatus, GameType } from '../../../../../rules/game-sessions';
import { GameTypeEnum, StatusEnum } from '../game-session.enums';

@InputType({ description: 'Narrows a list of sessions. Every condition given must hold.' })
export class GameSessionFilter {
  @Field(() => String, {
    nullable: true,
    description:
      "Words, each in the title, description, location or game master's name. Case and accents are ignored.",
  })
  search?: string | null;

  @Field(() => StatusEnum, { nullable: true, description: 'Only this status.' })
  status?: GameSessionStatus | null;

  @Field(() => [StatusEnum], { nullable: true, description: 'Any one of these statuses.' })
  statuses?: GameSessionStatus[] | null;

  @Field(() => ID, { nullable: true, description: 'Only those that this user runs.' })
  gameMasterId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Only those in which this user has a seat.' })
  playerId?: string | null;

  @Field(() => ID, { nullable: true, description: "Only this campaign's." })
  campaignId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Only public, or only private.' })
  isPublic?: boolean | null;

  @Field(() => GameTypeEnum, { nullable: true, description: 'Only this kind of game.' })
  gameType?: GameType | null;

  @Field(() => GraphQLDateTime, { nullable: true, description: 'Starting at or after this.' })
  startsFrom?: Date | null;

  @Field(() => GraphQLDateTime, { nullable: true, description: 'Starting before this.' })
  startsBefore?: Date | null;

  @Field(() => GraphQLDateTime, { nullable: true, description: 'Planned to end after this.' })
  endsAfter?: Date | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether it is completed or cancelled.' })
  isFinished?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether it is unfinished and not full.' })
  hasFreeSeats?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether the caller runs it or has a seat.',
  })
  viewerIsMember?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Whether it is unfinished, and the caller is invited to it, waiting for a seat, or asked to run it.',
  })
  viewerIsInvitedOrWaiting?: boolean | null;
}
