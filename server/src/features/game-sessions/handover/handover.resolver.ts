import { Arg, Ctx, Extensions, FieldResolver, ID, Int, Resolver, Root } from 'type-graphql';
import { can } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { respond } from '../../../platform/graphql/payload';
import { loadUser } from '../../accounts/user.loaders';
import { User } from '../../accounts/user.type';
import { GameSession, type GameSessionPayload } from '../game-session.type';
import type { SessionWithRoster } from '../records/session-with-roster';
import { AndFollowingArg } from '../series/series.type';
import { SessionIdArg, SessionMutation } from '../session-mutation';
import { answerHandover, offeredWith, offerHandover } from './handover';

@Resolver(() => GameSession)
export class HandoverResolver {
  @FieldResolver(() => User, {
    nullable: true,
    description:
      'Who has been asked to take it over. Null except for them and those who may edit it.',
  })
  nextGameMaster(
    @Ctx() context: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<User | null> | null {
    const id = session.nextGameMasterId;
    return id && (id === context.viewer.id || can(context.viewer, 'edit', session))
      ? loadUser(context, id)
      : null;
  }

  // This field is costly, because it reads the whole series.
  @Extensions({ work: 100 })
  @FieldResolver(() => Int, {
    description: 'How many sessions the caller would take over by accepting; 0 without an offer.',
  })
  async viewerHandoverCount(
    @Ctx() { db, viewer }: SignedInContext,
    @Root() session: SessionWithRoster,
  ): Promise<number> {
    if (session.nextGameMasterId !== viewer.id) return 0;
    return (await offeredWith(db.manager, session)).length;
  }

  @SessionMutation('Asks someone to take a session over. Nothing changes until they accept.')
  offerHandover(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('userId', () => ID, {
      nullable: true,
      description: "A seated player or one of the caller's companions. Null withdraws the offer.",
    })
    userId: string | null | undefined,
    @AndFollowingArg() andFollowing: boolean,
  ): Promise<GameSessionPayload> {
    return respond(
      context,
      'gameSession',
      offerHandover(context, { id, andFollowing }, userId ?? null),
    );
  }

  @SessionMutation("Accepts or declines an offer. Accepting frees the caller's seat.")
  answerHandover(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('accepts', () => Boolean, { description: 'False declines.' }) accepts: boolean,
  ): Promise<GameSessionPayload> {
    const answering = answerHandover(context, id, accepts);
    return respond(context, 'gameSession', answering);
  }
}
