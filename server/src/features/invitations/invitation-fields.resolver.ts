import { Ctx, Extensions, FieldResolver, Resolver, Root } from 'type-graphql';
import { Any, IsNull } from 'typeorm';
import { can, roleIn, type Admission } from '../../../../rules/access/session-roles';
import { admissionOf } from '../../../../rules/seating';
import { compareText } from '../../../../rules/text';
import type { SignedInContext } from '../../platform/context';
import { Reads } from '../../platform/fast-paths/reads';
import { listLoader } from '../../platform/loaders';
import { loadUser } from '../accounts/user.loaders';
import { User } from '../accounts/user.type';
import { GameSession } from '../game-sessions/game-session.type';
import type { SessionWithRoster } from '../game-sessions/records/session-with-roster';
import { guestIdsOf } from '../game-sessions/roster/guests';
import { InvitationLinkEntity } from './invitation-link.entity';
import { InvitationLink } from './invitation.type';
import { listedLinks } from './links';
import { loadRemovals } from './removals';

/**
 * The list length used to estimate a query's cost. A list can be twice as long, but only in a
 * session that the caller may edit.
 */
const TYPICAL_LIST_LENGTH = { maxLength: 50 };

const REMOVED_USERS_LISTED = 8;

const loadLinks = listLoader(
  (manager, ids) =>
    manager.find(InvitationLinkEntity, {
      where: { gameSessionId: Any(ids), acceptedById: IsNull() },
    }),
  (link) => link.gameSessionId ?? '',
);

async function guestsOf(
  context: SignedInContext,
  session: SessionWithRoster,
  admission: Admission,
): Promise<User[]> {
  const ids = can(context.viewer, 'edit', session) ? guestIdsOf(session, admission) : [];
  const users = await Promise.all(ids.map((id) => loadUser(context, id)));
  return users
    .filter((user) => user !== null)
    .sort((a, b) => compareText(a.displayName, b.displayName));
}

@Resolver(() => GameSession)
export class InvitationFieldsResolver {
  @Extensions(TYPICAL_LIST_LENGTH)
  @FieldResolver(() => [User], {
    description: 'Who is invited. Empty except for those who may edit it.',
  })
  invitedUsers(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<User[]> {
    return guestsOf(context, session, 'INVITED');
  }

  @FieldResolver(() => [User], {
    description: 'Who is barred. Empty except for those who may edit it.',
  })
  barredUsers(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<User[]> {
    return guestsOf(context, session, 'BARRED');
  }

  @FieldResolver(() => [User], {
    description:
      'The last 8 who were removed, and are neither back nor barred. Empty except for its game master.',
  })
  async removedUsers(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<User[]> {
    if (!can(context.viewer, 'invite', session)) return [];
    const removals = await loadRemovals(context, session.id);
    const stillRemoved = removals.filter(
      ({ userId }) => !roleIn(session, { id: userId }) && !admissionOf(session, userId),
    );
    const users = await Promise.all(
      stillRemoved.slice(0, REMOVED_USERS_LISTED).map(({ userId }) => loadUser(context, userId)),
    );
    return users.filter((user) => user !== null);
  }

  @Extensions(TYPICAL_LIST_LENGTH)
  @FieldResolver(() => [InvitationLink], { description: 'Empty except for its game master.' })
  async invitationLinks(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<InvitationLink[]> {
    const links = can(context.viewer, 'invite', session)
      ? await loadLinks(context, session.id)
      : [];
    return listedLinks(context.config, links);
  }

  @Reads<SessionWithRoster>('guests', 'campaign')
  @FieldResolver(() => Boolean, { description: 'Whether the caller is invited.' })
  viewerIsInvited(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): boolean {
    return admissionOf(session, viewer.id) === 'INVITED';
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller is barred from joining.' })
  viewerIsBarred(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): boolean {
    return admissionOf(session, viewer.id) === 'BARRED';
  }
}
