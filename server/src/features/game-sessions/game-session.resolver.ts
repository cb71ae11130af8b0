import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Args, Ctx, Info, Mutation, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { PageArgs } from '../../platform/graphql/connection';
import { ExpectedVersionArg } from '../../platform/graphql/expected-version-arg';
import { IdArg } from '../../platform/graphql/id-arg';
import { DeletePayload, respond } from '../../platform/graphql/payload';
import type { Page } from '../../platform/pagination';
import { checkPermissions } from './check-permissions';
import { createGameSession } from './create-game-session';
import { deleteGameSession } from './delete-game-session';
import { findGameSession, listGameSessions } from './find-game-sessions';
import { GameSessionFilter } from './game-session-filter.input';
import { OrderEnum, type GameSessionOrder } from './game-session.enums';
import { CreateGameSessionInput, UpdateGameSessionInput } from './game-session.inputs';
import { GameSession, GameSessionConnection, GameSessionPayload } from './game-session.type';
import { GameSessionPermissions } from './permissions.type';
import { previewSeriesUpdate } from './series/preview-update';
import { AndFollowingArg } from './series/series.type';
import { SeriesUpdatePreview } from './series/update-preview.type';
import { updateGameSession } from './update-game-session';
import { partsWantedBy } from './wanted-parts';

@Resolver()
export class GameSessionResolver {
  @Auth('USER')
  @Query(() => GameSession, {
    nullable: true,
    description: 'One session; null if it is missing or the caller may not see it.',
  })
  gameSession(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The session's id.") id: string,
  ): Promise<GameSession | null> {
    return findGameSession(context, id);
  }

  @Auth('USER')
  @Query(() => GameSessionConnection, {
    nullable: true,
    description: 'The sessions that the caller may see.',
  })
  gameSessions(
    @Ctx() context: SignedInContext,
    @Arg('filter', () => GameSessionFilter, { nullable: true, description: 'Which sessions.' })
    filter: GameSessionFilter | null | undefined,
    @Arg('order', () => OrderEnum, { defaultValue: 'LATEST_FIRST', description: 'In what order.' })
    order: GameSessionOrder,
    @Args(() => PageArgs) page: PageArgs,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Page<GameSession>> {
    return listGameSessions(context, filter ?? {}, order, page, partsWantedBy(info));
  }

  @Auth('USER')
  @Query(() => GameSessionPermissions, {
    nullable: true,
    description:
      'Whether the caller may read, join and leave a session. A hidden session and a missing one answer alike.',
  })
  gameSessionPermissions(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The session's id.") id: string,
  ): Promise<GameSessionPermissions> {
    return checkPermissions(context, id);
  }

  @Auth('USER')
  @Query(() => SeriesUpdatePreview, {
    nullable: true,
    description:
      'What updateGameSession with andFollowing would change in the later sessions, leaving out any value that is not valid. Null unless the caller may edit the session.',
  })
  previewSeriesUpdate(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The session's id.") id: string,
    @Arg('input', () => UpdateGameSessionInput, { description: 'The changes.' })
    input: UpdateGameSessionInput,
  ): Promise<SeriesUpdatePreview | null> {
    return previewSeriesUpdate(context, id, input);
  }

  @Auth('USER')
  @Mutation(() => GameSessionPayload, {
    nullable: true,
    description: 'Creates a session with the caller as its game master.',
  })
  createGameSession(
    @Ctx() context: SignedInContext,
    @Arg('input', () => CreateGameSessionInput, { description: 'The new session.' })
    input: CreateGameSessionInput,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', createGameSession(context, input));
  }

  @Auth('USER')
  @Mutation(() => GameSessionPayload, {
    nullable: true,
    description: 'Changes a session. For its game master and admins.',
  })
  updateGameSession(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The session's id.") id: string,
    @Arg('input', () => UpdateGameSessionInput, { description: 'The changes.' })
    input: UpdateGameSessionInput,
    @ExpectedVersionArg()
    expectedVersion: number | null | undefined,
    @AndFollowingArg() andFollowing: boolean,
  ): Promise<GameSessionPayload> {
    return respond(
      context,
      'gameSession',
      updateGameSession(context, { id, andFollowing }, input, expectedVersion),
    );
  }

  @Auth('USER')
  @Mutation(() => DeletePayload, {
    nullable: true,
    description: 'Deletes a session and its roster. For its game master and admins.',
  })
  deleteGameSession(
    @Ctx() context: SignedInContext,
    @IdArg('id', "The session's id.") id: string,
    @AndFollowingArg() andFollowing: boolean,
  ): Promise<DeletePayload> {
    return respond(context, 'deletedId', deleteGameSession(context, { id, andFollowing }));
  }
}
