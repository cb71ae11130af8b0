import {
  Arg,
  Args,
  Ctx,
  FieldResolver,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { PageArgs } from '../../platform/graphql/connection';
import { IdArg } from '../../platform/graphql/id-arg';
import { DeletePayload, respond } from '../../platform/graphql/payload';
import type { Page } from '../../platform/pagination';
import { loadUser } from '../accounts/user.loaders';
import { User } from '../accounts/user.type';
import { findGameSession } from '../game-sessions/access/find-game-session';
import { loadSession } from '../game-sessions/records/game-session.loaders';
import { SessionIdArg, type WatchRequest } from '../game-sessions/session-mutation';
import { watchMessages } from './message-feed';
import type { MessageEntity } from './message.entity';
import { BoardEvent, Message, MessageConnection, MessagePayload } from './message.type';
import { canDelete, deleteMessage, listMessages, postMessage } from './messages';

@Resolver(() => Message)
export class MessagesResolver {
  @FieldResolver(() => User, { nullable: true, description: 'Who wrote it.' })
  author(@Ctx() context: SignedInContext, @Root() message: MessageEntity): Promise<User | null> {
    return loadUser(context, message.authorId);
  }

  @FieldResolver(() => Boolean, { description: 'True for its author and the game master.' })
  async viewerCanDelete(
    @Ctx() context: SignedInContext,
    @Root() message: MessageEntity,
  ): Promise<boolean> {
    const session = await loadSession(context, message.gameSessionId);
    return session !== null && canDelete(message, session, context.viewer);
  }

  @Auth('USER')
  @Query(() => MessageConnection, {
    nullable: true,
    description: "A session's board. Null except for its game master and seated players.",
  })
  async messages(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Message> | null> {
    const session = await findGameSession(context, id, 'talk');
    return session ? listMessages(context.db.manager, id, page) : null;
  }

  @Auth('USER')
  @Mutation(() => MessagePayload, { nullable: true, description: "Posts on a session's board." })
  postMessage(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('body', () => String, { description: 'Plain text.' }) body: string,
  ): Promise<MessagePayload> {
    return respond(context, 'message', postMessage(context, id, body));
  }

  @Auth('USER')
  @Mutation(() => DeletePayload, {
    nullable: true,
    description: 'Deletes a message. For its author and the game master.',
  })
  deleteMessage(
    @Ctx() context: SignedInContext,
    @SessionIdArg() gameSessionId: string,
    @IdArg('id', "The message's id.") id: string,
  ): Promise<DeletePayload> {
    return respond(context, 'deletedId', deleteMessage(context, gameSessionId, id));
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
