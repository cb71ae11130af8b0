import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, FieldResolver, Info, Resolver, Root } from 'type-graphql';
import { can } from '../../../../../rules/access/session-roles';
import type { Attendance } from '../../../../../rules/game-sessions';
import type { SignedInContext } from '../../../platform/context';
import { Reads } from '../../../platform/fast-paths/reads';
import { cardOrFullUser, type UserCard } from '../../accounts/user-cards';
import { User } from '../../accounts/user.type';
import { loadCharacter } from '../../characters/character.loaders';
import { Character } from '../../characters/character.type';
import { findCharacter } from '../../characters/find-characters';
import { whyNotLeave } from '../access/game-session.policy';
import { loadSession } from '../records/game-session.loaders';
import type { SeatEntity } from '../records/seat.entity';
import type { TakenSeat } from '../records/session-with-roster';
import { AttendanceEnum, Health, Seat } from '../seat.type';

async function canSeeResults(context: SignedInContext, seat: SeatEntity): Promise<boolean> {
  const session = await loadSession(context, seat.gameSessionId);
  return session !== null && can(context.viewer, 'seeResults', session);
}

@Resolver(() => Seat)
export class SeatResolver {
  @Reads<TakenSeat>('playerId', 'playerCard')
  @FieldResolver(() => User, {
    nullable: true,
    description: 'Who sits here; null if that account has been deleted.',
  })
  player(
    @Ctx() context: SignedInContext,
    @Root() seat: TakenSeat,
    @Info() info: GraphQLResolveInfo,
  ): UserCard | Promise<UserCard | null> | null {
    return cardOrFullUser(context, info, seat.playerId, seat.playerCard);
  }

  @FieldResolver(() => Character, {
    nullable: true,
    description: 'The whole sheet; null unless the caller may see it.',
  })
  character(
    @Ctx() context: SignedInContext,
    @Root() seat: SeatEntity,
  ): Promise<Character | null> | null {
    return seat.characterId ? findCharacter(context, seat.characterId) : null;
  }

  @FieldResolver(() => Health, {
    nullable: true,
    description: "The character's HP; null except for the session's members and admins.",
  })
  async health(@Ctx() context: SignedInContext, @Root() seat: SeatEntity): Promise<Health | null> {
    const maySee = await canSeeResults(context, seat);
    return maySee && seat.characterId ? loadCharacter(context, seat.characterId) : null;
  }

  @FieldResolver(() => AttendanceEnum, {
    nullable: true,
    description: "Null until it is marked, and except for the session's members and admins.",
  })
  async attendance(
    @Ctx() context: SignedInContext,
    @Root() seat: SeatEntity,
  ): Promise<Attendance | null> {
    return (await canSeeResults(context, seat)) ? seat.attendance : null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller could remove this player now.' })
  async viewerCanRemove(
    @Ctx() context: SignedInContext,
    @Root() seat: SeatEntity,
  ): Promise<boolean> {
    const session = await loadSession(context, seat.gameSessionId);
    if (!session || !seat.playerId) return false;
    return can(context.viewer, 'edit', session) && !whyNotLeave(session, seat.playerId);
  }
}
