import { GraphQLDateTime } from 'graphql-scalars';
import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { DiceSystem, GameSessionStatus, GameType } from '../../../../rules/game-sessions';
import { ConnectionOf } from '../../platform/graphql/connection';
import { Payload } from '../../platform/graphql/payload';
import { DiceSystemEnum, GameTypeEnum, StatusEnum } from './game-session.enums';
import { Seat } from './seat.type';

@ObjectType({ description: 'One sitting of the game, with its roster.' })
export class GameSession {
  @Field(() => ID, { description: "The session's id." })
  id!: string;

  @Field(() => String, { description: "The session's title." })
  title!: string;

  @Field(() => String, { description: 'What players can expect, as plain text.' })
  description!: string;

  @Field(() => GraphQLDateTime, { description: 'When play starts.' })
  scheduledAt!: Date;

  @Field(() => String, { description: 'The IANA zone that it was planned in.' })
  timeZone!: string;

  @Field(() => Int, { description: 'How many seats there are, from 2 to 8.' })
  maxPlayers!: number;

  @Field(() => Boolean, {
    description: 'If false, only its members, invitees and admins can see it.',
  })
  isPublic!: boolean;

  @Field(() => String, { description: 'Where it is played.' })
  location!: string;

  @Field(() => GameTypeEnum, { description: 'What kind of game it is.' })
  gameType!: GameType;

  @Field(() => DiceSystemEnum, { description: 'How it rolls.' })
  diceSystem!: DiceSystem;

  @Field(() => StatusEnum, { description: 'How far along it is.' })
  status!: GameSessionStatus;

  @Field(() => Int, { description: 'How long it lasts.' })
  durationMinutes!: number;

  @Field(() => Boolean, {
    description: 'Whether each request for a seat waits for the game master.',
  })
  requiresApproval!: boolean;

  @Field(() => Int, { description: 'The lowest level that may join.' })
  minLevel!: number;

  @Field(() => Int, { description: 'The highest level that may join.' })
  maxLevel!: number;

  @Field(() => String, { description: 'Themes that players may want to know of; may be empty.' })
  contentNotes!: string;

  @Field(() => Int, { description: 'Rises with edits, not with joins.' })
  version!: number;

  @Field(() => [Seat], { description: 'The taken seats, in order of joining.' })
  seats!: Seat[];

  @Field(() => GraphQLDateTime, { description: 'When it was created.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of sessions.' })
export class GameSessionConnection extends ConnectionOf(GameSession) {}

@ObjectType({ description: 'The result of a change to a session.' })
export class GameSessionPayload extends Payload {
  @Field(() => GameSession, {
    nullable: true,
    description: 'The session, on success and if the caller may still see it.',
  })
  gameSession?: GameSession | null;
}
