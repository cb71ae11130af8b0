import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { can } from '../../../../../rules/access/session-roles';
import type { SignedInContext } from '../../../platform/context';
import { respond } from '../../../platform/graphql/payload';
import { GameSession, type GameSessionPayload } from '../../game-sessions/game-session.type';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { SessionIdArg, SessionMutation } from '../../game-sessions/session-mutation';
import { completeSession } from './complete-session';
import { CompleteGameSessionInput } from './completion.inputs';

@Resolver(() => GameSession)
export class CompletionResolver {
  @FieldResolver(() => String, {
    nullable: true,
    description:
      "What happened; may be empty. Null except for its members and admins and, once it is completed, its campaign's members.",
  })
  recap(@Ctx() { viewer }: SignedInContext, @Root() session: SessionWithRoster): string | null {
    const capability = session.status === 'COMPLETED' ? 'seeRecap' : 'seeResults';
    return can(viewer, capability, session) ? session.recap : null;
  }

  @SessionMutation(
    'Completes a session, with a recap and experience. Each seat is awarded once, however often this is sent. For its game master.',
  )
  completeGameSession(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('input', () => CompleteGameSessionInput, { description: 'The recap and awards.' })
    input: CompleteGameSessionInput,
  ): Promise<GameSessionPayload> {
    return respond(context, 'gameSession', completeSession(context, id, input));
  }
}
