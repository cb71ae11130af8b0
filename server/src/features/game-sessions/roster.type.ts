import { Field, ObjectType } from 'type-graphql';
import { defineEnum } from '../../platform/graphql/enums';
import { User } from '../accounts/user.type';
import { GameSession, GameSessionPayload } from './game-session.type';
import type { RosterEventKind } from './roster-changes';

type JoinOutcome = 'SEATED';
const JoinOutcomeEnum = defineEnum<JoinOutcome>('JoinOutcome', 'Where a join left the player.', {
  SEATED: 'At the table.',
});

@ObjectType({ description: 'The result of joining a session.' })
export class JoinPayload extends GameSessionPayload {
  @Field(() => JoinOutcomeEnum, { nullable: true, description: 'Null if the join was refused.' })
  outcome?: JoinOutcome;
}

const KindEnum = defineEnum<RosterEventKind>('RosterEventKind', 'What happened to a session.', {
  SNAPSHOT: 'Nothing: this is how things stand. Sent first, and after events may have been missed.',
  JOINED: 'A player took a seat.',
  LEFT: 'A player gave up a seat, or deleted the character in it.',
  REMOVED: 'A player was removed.',
  UPDATED: "The session's details or status changed.",
  DELETED: 'The session was deleted. This is the last event.',
});

@ObjectType({ description: 'A change to a session, with the session as it now is.' })
export class RosterEvent {
  @Field(() => KindEnum, { description: 'What happened.' })
  kind!: RosterEventKind;

  @Field(() => User, { nullable: true, description: 'Who joined, left or was removed.' })
  player!: User | null;

  @Field(() => GameSession, { nullable: true, description: 'Null once deleted.' })
  gameSession!: GameSession | null;
}
