import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, Extensions, FieldResolver, Info, Resolver, Root } from 'type-graphql';
import { can, runs } from '../../../../rules/access/session-roles';
import {
  nextStatuses,
  PLAYER_LIMITS,
  type GameSessionStatus,
} from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import { Reads } from '../../platform/fast-paths/reads';
import { cardOrFullUser, type UserCard } from '../accounts/user-cards';
import { loadUser } from '../accounts/user.loaders';
import { User } from '../accounts/user.type';
import {
  canSeeDirections,
  ROLE_PROPERTIES,
  whyNotJoin,
  whyNotLeave,
} from './access/game-session.policy';
import { StatusEnum } from './game-session.enums';
import { GameSession } from './game-session.type';
import type { SessionWithRoster } from './records/session-with-roster';
import { Seat } from './seat.type';
import { localStartOf } from './time-zones/zone-rules';

/** The session properties that `canSeeDirections` reads. */
const DIRECTIONS_ACCESS_PROPERTIES = [
  ...ROLE_PROPERTIES,
  'status',
  'scheduledAt',
  'durationMinutes',
] as const;

@Resolver(() => GameSession)
export class GameSessionFieldsResolver {
  @Reads<SessionWithRoster>('gameMasterId', 'gameMasterCard')
  @FieldResolver(() => User, {
    nullable: true,
    description: 'Who runs it; null if that account has been deleted.',
  })
  gameMaster(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
    @Info() info: GraphQLResolveInfo,
  ): UserCard | Promise<UserCard | null> | null {
    return cardOrFullUser(context, info, session.gameMasterId, session.gameMasterCard);
  }

  @Reads<SessionWithRoster>('scheduledAt', 'timeZone')
  @FieldResolver(() => String, { description: 'The start as clocks in timeZone show it.' })
  localStart(@Root() session: SessionWithRoster): string {
    return localStartOf(session);
  }

  @Reads<SessionWithRoster>('directions', ...DIRECTIONS_ACCESS_PROPERTIES)
  @FieldResolver(() => String, {
    nullable: true,
    description:
      "An address or a call's link. Null if there is none, or unless viewerCanSeeDirections.",
  })
  directions(
    @Ctx() { viewer }: SignedInContext,
    @Root() session: SessionWithRoster,
  ): string | null {
    return canSeeDirections(session, viewer) ? session.directions : null;
  }

  @Reads<SessionWithRoster>(...DIRECTIONS_ACCESS_PROPERTIES)
  @FieldResolver(() => Boolean, {
    description: 'True for its game master and seated players, until the session is over.',
  })
  viewerCanSeeDirections(
    @Ctx() { viewer }: SignedInContext,
    @Root() session: SessionWithRoster,
  ): boolean {
    return canSeeDirections(session, viewer);
  }

  @Reads<SessionWithRoster>('holds')
  @Extensions({ maxLength: PLAYER_LIMITS.max })
  @FieldResolver(() => [User], {
    description:
      'Those for whom a seat is held until they choose a character. Each takes up a seat.',
  })
  async heldFor(
    @Ctx() context: SignedInContext,
    @Root() { holds }: SessionWithRoster,
  ): Promise<User[]> {
    const users = await Promise.all(holds.map(({ userId }) => loadUser(context, userId)));
    return users.filter((user) => user !== null);
  }

  @FieldResolver(() => [StatusEnum], { description: 'The statuses that it can move to.' })
  nextStatuses(@Root() session: SessionWithRoster): GameSessionStatus[] {
    return nextStatuses(session.status);
  }

  @Reads<SessionWithRoster>('seats')
  @FieldResolver(() => Seat, { nullable: true, description: "The caller's seat, if any." })
  viewerSeat(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): Seat | null {
    return session.seats.find((seat) => seat.playerId === viewer.id) ?? null;
  }

  @Reads<SessionWithRoster>(...ROLE_PROPERTIES)
  @FieldResolver(() => Boolean, {
    description: 'Whether the caller runs it, as its game master or a co-host.',
  })
  viewerIsGameMaster(
    @Ctx() { viewer }: SignedInContext,
    @Root() session: SessionWithRoster,
  ): boolean {
    return runs(session, viewer);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller may ask someone else to run it.',
  })
  viewerCanHandOver(
    @Ctx() { viewer }: SignedInContext,
    @Root() session: SessionWithRoster,
  ): boolean {
    return can(viewer, 'handOver', session);
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller may edit or delete it.' })
  viewerCanEdit(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): boolean {
    return can(viewer, 'edit', session);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller could take a free seat now, or ask for one.',
  })
  viewerCanJoin(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): boolean {
    return !whyNotJoin(session, viewer.id);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller could give up a seat, a place in line or a request now.',
  })
  viewerCanLeave(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): boolean {
    return !whyNotLeave(session, viewer.id);
  }
}
