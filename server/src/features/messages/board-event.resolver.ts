import { Ctx, FieldResolver, Resolver, Root, Subscription } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import type { Page } from '../../platform/pagination';
import { SessionIdArg, type WatchRequest } from '../game-sessions/session-mutation';
import { watchMessages } from './message-feed';
import { BoardEvent, MessageConnection, type Message } from './message.type';
import { listMessages } from './messages';

@Resolver(() => BoardEvent)
export class BoardEventResolver {
  @FieldResolver(() => MessageConnection, {
    nullable: true,
    description: 'In a SNAPSHOT: the last 30 messages.',
  })
  latest(
    @Ctx() context: SignedInContext,
    @Root() { kind, gameSessionId }: BoardEvent,
  ): Promise<Page<Message>> | null {
    return kind === 'SNAPSHOT' ? listMessages(context, gameSessionId, { first: 30 }) : null;
  }

  @Auth('USER')
  @Subscription(() => BoardEvent, {
    description:
      "Changes to a session's board, beginning with a SNAPSHOT. The stream ends when the subscriber is no longer a member.",
    subscribe: ({ context, args }: WatchRequest) => watchMessages(context, args.gameSessionId),
  })
  boardChanged(@Root() event: BoardEvent, @SessionIdArg() _id: string): BoardEvent {
    return event;
  }
}
