import { GraphQLDateTime } from 'graphql-scalars';
import { Extensions, Field, Int, ObjectType } from 'type-graphql';
import { User } from '../../accounts/user.type';
import { GameSession } from '../../game-sessions/game-session.type';

@ObjectType({ description: 'What was created in one week, and still exists.' })
export class WeekOfActivity {
  @Field(() => GraphQLDateTime, { description: 'Monday at midnight, UTC.' })
  startsAt!: Date;

  @Field(() => Int, { description: 'How many accounts.' })
  signUps!: number;

  @Field(() => Int, { description: 'How many sessions.' })
  gameSessions!: number;
}

@ObjectType({ description: 'The site at a glance.' })
export class AdminOverview {
  @Field(() => Int, { description: 'How many accounts there are.' })
  userCount!: number;

  @Field(() => Int, { description: 'How many sessions there are.' })
  gameSessionCount!: number;

  @Field(() => Int, { description: 'How many sessions are being played.' })
  activeGameSessionCount!: number;

  @Field(() => Int, { description: 'How many characters there are.' })
  characterCount!: number;

  @Field(() => [User], { description: 'The five newest accounts.' })
  recentUsers!: User[];

  @Extensions({ maxLength: 5 })
  @Field(() => [GameSession], { description: 'The five newest sessions.' })
  recentGameSessions!: GameSession[];

  @Field(() => [WeekOfActivity], { description: 'Twelve weeks, ending with this one.' })
  weeks!: WeekOfActivity[];
}
