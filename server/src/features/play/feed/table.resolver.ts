import { Ctx, Query, Resolver, Root, Subscription } from 'type-graphql';
import { bestiary } from '../../../../content/bestiary';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { findGameSession } from '../../game-sessions/access/find-game-session';
import { SessionIdArg, type WatchRequest } from '../../game-sessions/session-mutation';
import { Creature, Table, TableEvent } from '../scene/table.type';
import { readTable } from '../scene/view-table';
import { watchTable } from './table-feed';

@Resolver()
export class TableResolver {
  @Auth('USER')
  @Query(() => Table, { nullable: true, description: "Null except for the session's members." })
  async table(@Ctx() context: SignedInContext, @SessionIdArg() id: string): Promise<Table | null> {
    const session = await findGameSession(context, id, 'play');
    if (!session) return null;
    const tableFor = await readTable(context.db.manager, session);
    return tableFor(context.viewer);
  }

  @Auth('USER')
  @Query(() => [Creature], {
    nullable: true,
    description: "What can haunt a session. Null except for that session's game master.",
  })
  async bestiary(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
  ): Promise<Creature[] | null> {
    return (await findGameSession(context, id, 'runGame')) ? bestiary : null;
  }

  @Auth('USER')
  @Subscription(() => TableEvent, {
    description:
      'Changes at a table, beginning with how it stands. The stream ends when the subscriber is no longer a member.',
    subscribe: ({ context, args }: WatchRequest) => watchTable(context, args.gameSessionId),
  })
  tableChanged(@Root() event: TableEvent, @SessionIdArg() _id: string): TableEvent {
    return event;
  }
}
