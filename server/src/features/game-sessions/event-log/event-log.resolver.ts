import { GraphQLDateTime } from 'graphql-scalars';
import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
  type SubscribeResolverData,
} from 'type-graphql';
import { SESSION_EVENT_DAYS } from '../../../../../rules/limits';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { ConnectionOf, PageArgs } from '../../../platform/graphql/connection';
import { defineEnum } from '../../../platform/graphql/enums';
import type { Page } from '../../../platform/pagination';
import { loadUser } from '../../accounts/user.loaders';
import { User } from '../../accounts/user.type';
import { findGameSession } from '../access/find-game-session';
import { GameSession } from '../game-session.type';
import { EVENT_KINDS, type EventKind } from './event-kinds';
import type { LoggedEventEntity } from './logged-event.entity';
import { listEvents, watchEvents } from './read-events';

const KindEnum = defineEnum<EventKind>(
  'GameSessionEventKind',
  'What happened to a session.',
  EVENT_KINDS,
);

@ObjectType({
  description: `Something that happened to a session. It is kept for ${SESSION_EVENT_DAYS} days.`,
})
class GameSessionEvent {
  @Field(() => ID, { description: "The event's id." })
  id!: string;

  @Field(() => KindEnum, { description: 'What happened.' })
  kind!: EventKind;

  @Field(() => ID, { description: "The session's id, which stays after it is deleted." })
  gameSessionId!: string;

  @Field(() => GraphQLDateTime, { description: 'When it happened.' })
  createdAt!: Date;
}

@ObjectType({ description: 'A page of events.' })
class GameSessionEventConnection extends ConnectionOf(GameSessionEvent) {}

type WatchRequest = SubscribeResolverData<unknown, { after?: string | null }, SignedInContext>;

@Resolver(() => GameSessionEvent)
export class EventLogResolver {
  @FieldResolver(() => String, { description: 'Pass as `after` to go on from here.' })
  cursor(@Root() { id }: LoggedEventEntity): string {
    return id;
  }

  @FieldResolver(() => GameSession, {
    nullable: true,
    description: 'The session as it is now; null once it is deleted.',
  })
  gameSession(
    @Ctx() context: SignedInContext,
    @Root() event: LoggedEventEntity,
  ): Promise<GameSession | null> {
    return findGameSession(context, event.gameSessionId);
  }

  @FieldResolver(() => User, {
    nullable: true,
    description: 'Whom it is about, if anyone; null for a deleted account.',
  })
  player(
    @Ctx() context: SignedInContext,
    @Root() { playerId }: LoggedEventEntity,
  ): Promise<User | null> | null {
    return playerId ? loadUser(context, playerId) : null;
  }

  @Auth('USER')
  @Query(() => GameSessionEventConnection, {
    nullable: true,
    description: `What happened to the sessions that the caller may see now, oldest first. A cursor older than ${SESSION_EVENT_DAYS} days gets CURSOR_EXPIRED.`,
  })
  gameSessionEvents(
    @Ctx() context: SignedInContext,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<LoggedEventEntity>> {
    return listEvents(context, page);
  }

  @Auth('USER')
  @Subscription(() => GameSessionEvent, {
    name: 'gameSessionEvents',
    description: 'The events of the query with this name, and then each new one as it happens.',
    subscribe: ({ context, args }: WatchRequest) => watchEvents(context, args.after),
  })
  watch(
    @Root() event: LoggedEventEntity,
    @Arg('after', () => String, {
      nullable: true,
      description:
        'The cursor of the last event handled. Without it, the oldest that is kept comes first.',
    })
    _after: string | null | undefined,
  ): LoggedEventEntity {
    return event;
  }
}
