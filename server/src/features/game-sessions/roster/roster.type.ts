import { Field, ObjectType } from 'type-graphql';
import { defineEnum } from '../../../platform/graphql/enums';
import { User } from '../../accounts/user.type';
import { GameSession, GameSessionPayload } from '../game-session.type';
import type { RosterEventKind } from '../records/roster-changes';

type JoinOutcome = 'SEATED' | 'WAITLISTED' | 'AWAITING_APPROVAL';
const JoinOutcomeEnum = defineEnum<JoinOutcome>('JoinOutcome', 'Where a join left the player.', {
  SEATED: 'At the table.',
  WAITLISTED: 'In line for a seat.',
  AWAITING_APPROVAL: 'Waiting for the game master to answer.',
});

@ObjectType({ description: 'The result of joining a session.' })
export class JoinPayload extends GameSessionPayload {
  @Field(() => JoinOutcomeEnum, { nullable: true, description: 'Null if the join was refused.' })
  outcome?: JoinOutcome;
}

const KindEnum = defineEnum<RosterEventKind>('RosterEventKind', 'What happened to a session.', {
  SNAPSHOT: 'Nothing: this is how things stand. Sent first, and after events may have been missed.',
  JOINED: 'A player took a seat, or was given one from the waitlist.',
  LEFT: 'A player gave up a seat, or deleted the character in it.',
  REMOVED: 'A player was removed.',
  UPDATED: 'Anything else changed: its details, status, waitlist, invitations or a seat.',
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
