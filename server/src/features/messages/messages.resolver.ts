import { Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { PageArgs } from '../../platform/graphql/connection';
import { IdArg } from '../../platform/graphql/id-arg';
import { DeletePayload, respond } from '../../platform/graphql/payload';
import type { Page } from '../../platform/pagination';
import { loadTranslator, loadUser } from '../accounts/user.loaders';
import { User } from '../accounts/user.type';
import { findGameSession } from '../game-sessions/access/find-game-session';
import { loadSession } from '../game-sessions/records/game-session.loaders';
import { SessionIdArg } from '../game-sessions/session-mutation';
import { pictureUrlOf } from '../pictures/pictures';
import type { MessageEntity } from './message.entity';
import { Message, MessageConnection, MessagePayload, PostMessageArgs } from './message.type';
import { canDelete, deleteMessage, listMessages } from './messages';
import { postMessage } from './post-message';

@Resolver(() => Message)
export class MessagesResolver {
  @FieldResolver(() => User, { nullable: true, description: 'Who wrote it.' })
  author(@Ctx() context: SignedInContext, @Root() message: MessageEntity): Promise<User | null> {
    return loadUser(context, message.authorId);
  }

  @FieldResolver(() => User, { nullable: true, description: 'For a whisper, whom it is to.' })
  recipient(
    @Ctx() context: SignedInContext,
    @Root() { toUserId }: MessageEntity,
  ): Promise<User | null> | null {
    return toUserId ? loadUser(context, toUserId) : null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: "The path of its picture, which needs the caller's cookie or token.",
  })
  pictureUrl(@Root() { pictureId }: MessageEntity): string | null {
    return pictureUrlOf(pictureId);
  }

  @FieldResolver(() => String, { description: 'Who said what, as plain text.' })
  async text(@Ctx() context: SignedInContext, @Root() message: MessageEntity): Promise<string> {
    const t = await loadTranslator(context);
    const name = message.speaker?.name ?? (await loadUser(context, message.authorId))?.displayName;
    return t('feed.said', {
      name: name ?? t('news.someone'),
      body: message.body || t('feed.picture'),
    });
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
    return session ? listMessages(context, id, page) : null;
  }

  @Auth('USER')
  @Mutation(() => MessagePayload, { nullable: true, description: "Posts on a session's board." })
  postMessage(
    @Ctx() context: SignedInContext,
    @Args(() => PostMessageArgs) args: PostMessageArgs,
  ): Promise<MessagePayload> {
    return respond(context, 'message', postMessage(context, args));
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
}
