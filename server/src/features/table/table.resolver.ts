import { Arg, Ctx, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { bestiary } from '../../../content/bestiary';
import type { SignedInContext } from '../../platform/context';
import { Auth } from '../../platform/graphql/auth-directive';
import { IdArg } from '../../platform/graphql/id-arg';
import { acknowledge, AcknowledgePayload } from '../../platform/graphql/payload';
import { findGameSession } from '../game-sessions/find-game-sessions';
import { isMember } from '../game-sessions/game-session.policy';
import { SessionIdArg, type WatchRequest } from '../game-sessions/session-mutation';
import { setPresence } from './scene/presence';
import {
  addFoe,
  adjustFoeHp,
  endFight,
  moveTurn,
  nextTurn,
  removeFoe,
  revealLore,
  setCreature,
  setPaused,
} from './scene/scene';
import { Creature, FoeInput, Table, TableEvent } from './scene/table.type';
import { readTable } from './scene/view-table';
import { watchTable } from './table-feed';

/** Its effect comes to every member through tableChanged. */
function TableMutation(description: string): MethodDecorator {
  return (target, name, descriptor) => {
    Mutation(() => AcknowledgePayload, { nullable: true, description })(target, name, descriptor);
    Auth('USER')(target, name, descriptor);
  };
}

function TurnIdArg(): ReturnType<typeof IdArg> {
  return IdArg('turnId', 'The id of a place in the turn order.');
}

type Answer = Promise<AcknowledgePayload>;

@Resolver()
export class TableResolver {
  @Auth('USER')
  @Query(() => Table, { nullable: true, description: "Null except for the session's members." })
  async table(@Ctx() context: SignedInContext, @SessionIdArg() id: string): Promise<Table | null> {
    const session = await findGameSession(context, id);
    if (!session || !isMember(session, context.viewer)) return null;
    return (await readTable(context.db.manager, session))(context.viewer);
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
    return (await findGameSession(context, id))?.gameMasterId === context.viewer.id
      ? bestiary
      : null;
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

  @TableMutation(
    'Says that the caller is at the table, which holds for 90 seconds, or has left it.',
  )
  setPresence(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('isHere', () => Boolean, { description: 'False on leaving.' }) isHere: boolean,
  ): Answer {
    return acknowledge(context, setPresence(context, id, isHere));
  }

  @TableMutation('Any member can pause, anonymously. The game master resumes.')
  setPaused(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('isPaused', () => Boolean, { description: 'False resumes.' }) isPaused: boolean,
  ): Answer {
    return acknowledge(context, setPaused(context, id, isPaused));
  }

  @TableMutation('Starts taking turns, or passes to the next. For the game master.')
  nextTurn(@Ctx() context: SignedInContext, @SessionIdArg() id: string): Answer {
    return acknowledge(context, nextTurn(context, id));
  }

  @TableMutation('Stops taking turns, and removes the foes. For the game master.')
  endFight(@Ctx() context: SignedInContext, @SessionIdArg() id: string): Answer {
    return acknowledge(context, endFight(context, id));
  }

  @TableMutation('Adds a foe, last in the turn order. For the game master.')
  addFoe(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('input', () => FoeInput, { description: 'The foe.' }) input: FoeInput,
  ): Answer {
    return acknowledge(context, addFoe(context, id, input));
  }

  @TableMutation('Heals or damages a foe. For the game master.')
  adjustFoeHp(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @TurnIdArg() turnId: string,
    @Arg('by', () => Int, { description: 'Negative for damage.' }) by: number,
  ): Answer {
    return acknowledge(context, adjustFoeHp(context, id, turnId, by));
  }

  @TableMutation('Takes a foe out of the turn order. For the game master.')
  removeFoe(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @TurnIdArg() turnId: string,
  ): Answer {
    return acknowledge(context, removeFoe(context, id, turnId));
  }

  @TableMutation('Moves someone in the turn order. For the game master.')
  moveTurn(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @TurnIdArg() turnId: string,
    @Arg('position', () => Int, { description: 'From 1.' }) position: number,
  ): Answer {
    return acknowledge(context, moveTurn(context, id, turnId, position));
  }

  @TableMutation('Chooses what haunts the session, with nothing revealed. For the game master.')
  setCreature(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('key', () => String, { nullable: true, description: 'From the bestiary; null for none.' })
    key: string | null | undefined,
  ): Answer {
    return acknowledge(context, setCreature(context, id, key ?? null));
  }

  @TableMutation("Shows the players one piece of the creature's lore. For the game master.")
  revealLore(
    @Ctx() context: SignedInContext,
    @SessionIdArg() id: string,
    @Arg('key', () => String, { description: "A LoreEntry's key." }) key: string,
  ): Answer {
    return acknowledge(context, revealLore(context, id, key));
  }
}
