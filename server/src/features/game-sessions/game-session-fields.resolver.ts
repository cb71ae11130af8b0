import type { GraphQLResolveInfo } from 'graphql';
import { Ctx, FieldResolver, Info, Resolver, Root } from 'type-graphql';
import { nextStatuses, type GameSessionStatus } from '../../../../rules/game-sessions';
import type { SignedInContext } from '../../platform/context';
import { Reads } from '../../platform/fast-paths/reads';
import { showUser, type UserCard } from '../accounts/user-cards';
import { User } from '../accounts/user.type';
import { StatusEnum } from './game-session.enums';
import { canEdit, canSeeDirections, whyNotJoin, whyNotLeave } from './game-session.policy';
import { GameSession } from './game-session.type';
import { Seat } from './roster/seat.type';
import type { SeatedSession } from './seated-session';
import { localStartOf } from './time-zones/zone-rules';

/** What `canSeeDirections` reads. */
const MEMBERS_AND_END = [
  'gameMasterId',
  'seats',
  'status',
  'scheduledAt',
  'durationMinutes',
] as const;

@Resolver(() => GameSession)
export class GameSessionFieldsResolver {
  @Reads<SeatedSession>('gameMasterId', 'gameMasterCard')
  @FieldResolver(() => User, {
    nullable: true,
    description: 'Who runs it; null if that account has been deleted.',
  })
  gameMaster(
    @Ctx() context: SignedInContext,
    @Root() session: SeatedSession,
    @Info() info: GraphQLResolveInfo,
  ): UserCard | Promise<UserCard | null> | null {
    return showUser(context, info, session.gameMasterId, session.gameMasterCard);
  }

  @Reads<SeatedSession>('scheduledAt', 'timeZone')
  @FieldResolver(() => String, { description: 'The start as clocks in timeZone show it.' })
  localStart(@Root() session: SeatedSession): string {
    return localStartOf(session);
  }

  @Reads<SeatedSession>('directions', ...MEMBERS_AND_END)
  @FieldResolver(() => String, {
    nullable: true,
    description:
      "An address or a call's link. Null if there is none, or unless viewerCanSeeDirections.",
  })
  directions(@Ctx() { viewer }: SignedInContext, @Root() session: SeatedSession): string | null {
    return canSeeDirections(session, viewer) ? session.directions : null;
  }

  @Reads<SeatedSession>(...MEMBERS_AND_END)
  @FieldResolver(() => Boolean, {
    description: 'True for its game master and seated players, until the session is over.',
  })
  viewerCanSeeDirections(
    @Ctx() { viewer }: SignedInContext,
    @Root() session: SeatedSession,
  ): boolean {
    return canSeeDirections(session, viewer);
  }

  @FieldResolver(() => [StatusEnum], { description: 'The statuses that it can move to.' })
  nextStatuses(@Root() session: SeatedSession): GameSessionStatus[] {
    return nextStatuses(session.status);
  }

  @Reads<SeatedSession>('seats')
  @FieldResolver(() => Seat, { nullable: true, description: "The caller's seat, if any." })
  viewerSeat(@Ctx() { viewer }: SignedInContext, @Root() session: SeatedSession): Seat | null {
    return session.seats.find((seat) => seat.playerId === viewer.id) ?? null;
  }

  @Reads<SeatedSession>('gameMasterId')
  @FieldResolver(() => Boolean, { description: 'Whether the caller runs it.' })
  viewerIsGameMaster(@Ctx() { viewer }: SignedInContext, @Root() session: SeatedSession): boolean {
    return session.gameMasterId === viewer.id;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller may edit or delete it.' })
  viewerCanEdit(@Ctx() { viewer }: SignedInContext, @Root() session: SeatedSession): boolean {
    return canEdit(session, viewer);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller could take a free seat now, or ask for one.',
  })
  viewerCanJoin(@Ctx() { viewer }: SignedInContext, @Root() session: SeatedSession): boolean {
    return !whyNotJoin(session, viewer.id);
  }

  @FieldResolver(() => Boolean, {
    description: 'Whether the caller could give up a seat, a place in line or a request now.',
  })
  viewerCanLeave(@Ctx() { viewer }: SignedInContext, @Root() session: SeatedSession): boolean {
    return !whyNotLeave(session, viewer.id);
  }
}
