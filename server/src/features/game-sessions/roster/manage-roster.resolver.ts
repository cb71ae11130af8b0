import { Arg, Ctx, Int, Resolver } from 'type-graphql';
import type { Attendance } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { IdArg } from '../../../platform/graphql/id-arg';
import { respond } from '../../../platform/graphql/payload';
import type { GameSessionPayload } from '../game-session.type';
import { AttendanceEnum } from '../seat.type';
import { AndFollowingArg } from '../series/series.type';
import { SessionIdArg, SessionMutation } from '../session-mutation';
import { approveRequest, markAttendance, moveOnWaitlist } from './manage-roster';
import { removePlayer } from './remove-player';

const PLAYER = "The player's user id.";

/** The mutations with which a game master or an admin manages a session's players. */
@Resolver()
export class ManageRosterResolver {
  @SessionMutation(
    "Takes away a player's seat, place in line or request, and their invitation. For the session's game master and admins.",
  )
  removePlayer(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @IdArg('playerId', PLAYER) playerId: string,
    @Arg('reason', () => String, { nullable: true, description: 'Told to the player alone.' })
    reason: string | null | undefined,
    @Arg('bar', () => Boolean, { defaultValue: false, description: 'Stops them joining again.' })
    bar: boolean,
    @AndFollowingArg() andFollowing: boolean,
  ): Promise<GameSessionPayload> {
    return respond(
      context,
      'gameSession',
      removePlayer(context, { id, andFollowing }, { playerId, reason, bar }),
    );
  }

  @SessionMutation(
    'Gives a request a seat, or the last place in line. To decline, use removePlayer.',
  )
  approveRequest(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @IdArg('playerId', PLAYER) playerId: string,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', approveRequest(context, id, playerId));
  }

  @SessionMutation('Moves a player to another place in line.')
  moveOnWaitlist(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @IdArg('playerId', PLAYER) playerId: string,
    @Arg('position', () => Int, { description: 'From 1. Beyond an end means that end.' })
    position: number,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', moveOnWaitlist(context, id, playerId, position));
  }

  @SessionMutation('Records whether a seated player came.')
  markAttendance(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @IdArg('playerId', PLAYER) playerId: string,
    @Arg('attendance', () => AttendanceEnum, { nullable: true, description: 'Null clears it.' })
    attendance: Attendance | null | undefined,
  ): Promise<GameSessionPayload> {
    return respond(
      context,
      'gameSession',
      markAttendance(context, id, playerId, attendance ?? null),
    );
  }
}
