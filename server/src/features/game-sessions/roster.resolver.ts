import {
  Ctx,
  Mutation,
  Resolver,
  Root,
  Subscription,
  type SubscribeResolverData,
} from 'type-graphql';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { IdArg } from '../../platform/graphql/id-arg';
import { respond } from '../../platform/graphql/payload';
import { GameSessionPayload } from './game-session.type';
import { joinGameSession } from './join-game-session';
import { leaveGameSession } from './leave-game-session';
import { removePlayer } from './remove-player';
import { rosterFeedOf, type Delivery } from './roster-feed';
import { JoinPayload, RosterEvent } from './roster.type';

type SubscribeRequest = SubscribeResolverData<unknown, { gameSessionId: string }, SignedInContext>;

@Resolver()
export class RosterResolver {
  @Auth('USER')
  @Mutation(() => JoinPayload, {
    nullable: true,
    description: 'Takes a seat. Joining twice succeeds and changes nothing.',
  })
  async joinGameSession(
    @Ctx() context: SignedInContext,
    @IdArg('gameSessionId', 'The session to join.') gameSessionId: string,
    @IdArg('characterId', "One of the caller's characters.") characterId: string,
  ): Promise<JoinPayload> {
    const joining = joinGameSession(context, gameSessionId, characterId);
    const payload = await respond(context, 'gameSession', joining);
    return { ...payload, outcome: payload.gameSession && 'SEATED' };
  }

  @Auth('USER')
  @Mutation(() => GameSessionPayload, {
    nullable: true,
    description: "Gives up the caller's seat.",
  })
  leaveGameSession(
    @Ctx() context: SignedInContext,
    @IdArg('gameSessionId', 'The session to leave.') gameSessionId: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', leaveGameSession(context, gameSessionId));
  }

  @Auth('USER')
  @Mutation(() => GameSessionPayload, {
    nullable: true,
    description: "Frees a player's seat. For the session's game master and admins.",
  })
  removePlayer(
    @Ctx() context: SignedInContext,
    @IdArg('gameSessionId', "The session's id.") gameSessionId: string,
    @IdArg('playerId', "The player's user id.") playerId: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', removePlayer(context, gameSessionId, playerId));
  }

  @Auth('USER')
  @Subscription(() => RosterEvent, {
    description:
      'Changes to a session, beginning with a SNAPSHOT. The stream ends when the subscriber may no longer see it.',
    subscribe: ({ context, args }: SubscribeRequest) =>
      rosterFeedOf(context).subscribe(context, args.gameSessionId),
  })
  rosterChanged(
    @Ctx() context: SignedInContext,
    @Root() { event, viewer, loaders }: Delivery,
    @IdArg('gameSessionId', 'The session to watch.') _gameSessionId: string,
  ): RosterEvent {
    // A subscription's context lasts as long as it does: its role and loaders would go stale.
    context.viewer = viewer;
    context.loaders = loaders;
    return event;
  }
}
