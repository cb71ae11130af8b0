import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { IdArg } from '../../../platform/graphql/id-arg';
import { respond } from '../../../platform/graphql/payload';
import { GameSessionPayload } from '../game-session.type';
import { AndFollowingArg } from '../series/series.type';
import { SessionIdArg } from '../session-mutation';
import { assignGameMaster } from './assign-game-master';
import { reopenGameSession } from './reopen-game-session';
import { seatMember } from './seat-member';

/** What admins do to sessions for their members. Each is audited, and told to those it affects. */
@Resolver()
export class OnBehalfResolver {
  @Auth('ADMIN')
  @Mutation(() => GameSessionPayload, {
    nullable: true,
    description:
      "Gives a character's player a free seat, with no invitation or approval, and tells them.",
  })
  seatMember(
    @Ctx() context: SignedInContext,
    @SessionIdArg() gameSessionId: string,
    @IdArg('characterId', "One of the member's characters.") characterId: string,
    @Arg('fromGameSessionId', () => ID, {
      nullable: true,
      description: 'Moves them out of this session.',
    })
    fromGameSessionId: string | null | undefined,
  ): Promise<GameSessionPayload> {
    return respond(
      context,
      'gameSession',
      seatMember(context, { gameSessionId, characterId, fromGameSessionId }),
    );
  }

  @Auth('ADMIN')
  @Mutation(() => GameSessionPayload, {
    nullable: true,
    description: "Makes a user a session's game master without an offer, and tells its members.",
  })
  assignGameMaster(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @IdArg('userId', "The new game master's id.") userId: string,
    @AndFollowingArg() andFollowing: boolean,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', assignGameMaster(context, { id, andFollowing }, userId));
  }

  @Auth('ADMIN')
  @Mutation(() => GameSessionPayload, {
    nullable: true,
    description: 'Makes a cancelled session SCHEDULED again, and asks its players to reconfirm.',
  })
  reopenGameSession(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', reopenGameSession(context, id));
  }
}
