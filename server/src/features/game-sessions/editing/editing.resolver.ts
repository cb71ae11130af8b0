import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { ExpectedVersionArg } from '../../../platform/graphql/expected-version-arg';
import { IdArg } from '../../../platform/graphql/id-arg';
import { DeletePayload, respond } from '../../../platform/graphql/payload';
import { GameSessionPayload } from '../game-session.type';
import { AndFollowingArg } from '../series/series.type';
import { createGameSession } from './create-game-session';
import { deleteGameSession } from './delete-game-session';
import { CreateGameSessionInput, UpdateGameSessionInput } from './game-session.inputs';
import { previewSeriesUpdate } from './preview-update';
import { updateGameSession } from './update-game-session';
import { SeriesUpdatePreview } from './update-preview.type';

@Resolver()
export class EditingResolver {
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
