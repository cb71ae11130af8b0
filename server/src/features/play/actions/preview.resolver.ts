import { Arg, Ctx, Extensions, FieldResolver, Resolver, Root } from 'type-graphql';
import { chanceOf } from '../../../../../rules/dice/chances';
import { ownSidesOf } from '../../../../../rules/dice/real-dice';
import { usesLeftOf } from '../../../../../rules/effects/warnings';
import { MAX_INVENTORY } from '../../../../../rules/play';
import type { SignedInContext } from '../../../platform/context';
import { IdArg } from '../../../platform/graphql/id-arg';
import { Refusal } from '../../../platform/refusal';
import { loadTranslator } from '../../accounts/user.loaders';
import { loadSkills } from '../../catalog/catalog.loaders';
import type { SessionWithRoster } from '../../game-sessions/records/session-with-roster';
import { controls, placesOf } from '../../tables/places';
import { characterAt } from '../at-table';
import { nameOfAction } from '../entries/outcome-text';
import { fighterAt } from '../fighters';
import { readTableWithParty } from '../read-party';
import { planRoll } from '../rolls/plan-roll';
import { RollInput } from '../rolls/roll.type';
import { Table } from '../scene/table.type';
import { ActInput, TableAction, type ListedAction } from './action.type';
import { actionsAt, prepareAction } from './prepare-action';
import { Preview } from './preview.type';

interface TableRoot {
  gameSession: SessionWithRoster;
}

/** What would be refused has no preview. The mutation itself then says why. */
function nullIfRefused(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

@Resolver(() => Table)
export class PreviewResolver {
  @Extensions({ maxLength: MAX_INVENTORY })
  @FieldResolver(() => [TableAction], {
    description:
      'What a turn entry can do: weapons, abilities, items and moves. Empty unless the caller controls it.',
  })
  async actions(
    @Ctx() context: SignedInContext,
    @Root() { gameSession }: TableRoot,
    @IdArg('actorId', 'The id of a TurnEntry.') actorId: string,
  ): Promise<ListedAction[]> {
    const table = await readTableWithParty(context, gameSession);
    const place = placesOf(table).find(({ id }) => id === actorId);
    if (!place || !controls(table, place) || !(place.foe ?? characterAt(table, place))) return [];
    const t = await loadTranslator(context);
    const actor = fighterAt(table, place, 'actorId');
    return actionsAt(table, place).map((action) => ({
      ...action,
      name: nameOfAction(t, action),
      usesLeft: usesLeftOf(action, actor),
    }));
  }

  @Extensions({ cost: 300 })
  @FieldResolver(() => Preview, {
    nullable: true,
    description:
      'What act would roll. Null if it would be refused for its actor, action or targets.',
  })
  async previewAction(
    @Ctx() context: SignedInContext,
    @Root() { gameSession }: TableRoot,
    @Arg('input', () => ActInput, { description: 'As for act.' }) input: ActInput,
  ): Promise<Preview | null> {
    const table = await readTableWithParty(context, gameSession);
    const prepared = await prepareAction(context.db.manager, table, input).catch(nullIfRefused);
    if (!prepared) return null;
    const attempt = prepared.steps[0]?.attempt;
    return {
      chance: attempt ? chanceOf(attempt.plan) : null,
      dice: attempt ? ownSidesOf(attempt.plan) : [],
      parts: attempt?.parts ?? [],
      conditions: [...prepared.picker.offered],
      warnings: prepared.warnings,
    };
  }

  @Extensions({ cost: 300 })
  @FieldResolver(() => Preview, {
    nullable: true,
    description: "What roll would roll for the caller's seated character. Null if it has none.",
  })
  async previewRoll(
    @Ctx() context: SignedInContext,
    @Root() { gameSession }: TableRoot,
    @Arg('input', () => RollInput, { description: 'As for roll. Its ids are not read.' })
    input: RollInput,
  ): Promise<Preview | null> {
    const table = await readTableWithParty(context, gameSession);
    const own = placesOf(table).find((place) => place.seat && controls(table, place));
    const character = own && characterAt(table, own);
    if (!character) return null;
    const roller = { system: gameSession.diceSystem, character, turns: table.state, place: own };
    const planned = await loadSkills(context)
      .then((catalog) => planRoll(input, { ...roller, catalog }))
      .catch(nullIfRefused);
    if (!planned) return null;
    const { plan, parts, conditions } = planned;
    return { chance: chanceOf(plan), dice: ownSidesOf(plan), parts, conditions, warnings: [] };
  }
}
