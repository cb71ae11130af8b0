import { Arg, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { SignedInContext } from '../../../platform/context';
import { Auth } from '../../../platform/graphql/auth-directive';
import { IdArg } from '../../../platform/graphql/id-arg';
import { acknowledge, AcknowledgePayload } from '../../../platform/graphql/payload';
import { SessionIdArg } from '../../game-sessions/session-mutation';
import { setPresence } from './presence';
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
} from './scene';
import { FoeInput } from './table.type';

/** Declares a mutation that returns no data. Members see its effect through `tableChanged`. */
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
export class SceneResolver {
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
