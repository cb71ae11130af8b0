import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { DIFFICULTIES, OPPOSITION_RANGE } from '../../../../../rules/dice/rolls';
import {
  actionsOfCharacter,
  actionsOfFoe,
  type Action,
} from '../../../../../rules/effects/actions';
import { afterAnswers } from '../../../../../rules/effects/changes';
import type { Fighter } from '../../../../../rules/effects/fighter';
import { EffectPicker } from '../../../../../rules/effects/parts';
import {
  isDamage,
  planAction,
  type Situation,
  type Step,
} from '../../../../../rules/effects/plan-action';
import { warningsFor, type Warning } from '../../../../../rules/effects/warnings';
import { SCENE_LIMITS } from '../../../../../rules/scene/scene';
import { Refusal } from '../../../platform/refusal';
import { between, listOf, parseInput } from '../../../platform/validation';
import { readSkills } from '../../catalog/read-catalog';
import { controls, findPlace, placesOf, type Place } from '../../tables/places';
import { characterIn, type TableWithParty } from '../at-table';
import type { AnsweredHit } from '../entries/entry-content';
import { TableEntryEntity } from '../entries/table-entry.entity';
import { fighterAt } from '../fighters';
import { rollChoices } from '../rolls/plan-roll';
import type { ActInput } from './action.type';

/** A reaction answers a hit only if that is among this many of the latest entries. */
const RECENT_ENTRIES = 6;

const choicesSchema = z.object({
  ...rollChoices,
  targetIds: listOf(z.string(), SCENE_LIMITS.targets).nullish(),
  against: between(OPPOSITION_RANGE).nullable().default(null),
  difficulty: z.enum(DIFFICULTIES).nullish(),
  faces: listOf(z.number(), 100).nullish(),
});

export interface PreparedAction {
  situation: Situation;
  steps: Step[];
  warnings: Warning[];
  picker: EffectPicker;
  /** Everyone whom the outcome names. */
  places: Place[];
  answers: AnsweredHit | null;
}

export function actionsAt(table: TableWithParty, place: Place): Action[] {
  if (place.foe) return actionsOfFoe(place.foe);
  return actionsOfCharacter(characterIn(table, place, 'actorId'));
}

function findAction(table: TableWithParty, actor: Place, actionId: string): Action {
  if (!controls(table, actor))
    throw new Refusal({ code: 'FORBIDDEN', field: 'actorId', messageKey: 'notInControl' });
  const action = actionsAt(table, actor).find(({ id }) => id === actionId);
  if (!action)
    throw new Refusal({ code: 'NOT_FOUND', field: 'actionId', messageKey: 'actionGone' });
  return action;
}

/**
 * Finds the latest damage that someone else has dealt to the victim, applied or not. A reaction
 * cannot be answered, because each link of such a chain would redo all the links before it.
 */
async function findHit(
  manager: EntityManager,
  table: TableWithParty,
  victimId: string | undefined,
): Promise<{ hit: AnsweredHit; attacker: Place } | null> {
  const recent = await manager.find(TableEntryEntity, {
    where: { gameSessionId: table.session.id, isSecret: false },
    order: { createdAt: 'DESC', id: 'DESC' },
    take: RECENT_ENTRIES,
  });
  for (const { id, content } of recent) {
    if (content.kind !== 'OUTCOME' || !['OPEN', 'APPLIED'].includes(content.status)) continue;
    if (content.answers) continue;
    const index = content.changes
      .map((change) => afterAnswers(change, content.actor))
      .findIndex(
        ({ effect, amount, target }) => isDamage(effect) && amount && target.id === victimId,
      );
    const attacker = placesOf(table).find((place) => place.id === content.actor.id);
    if (index !== -1 && attacker && attacker.id !== victimId)
      return { hit: { entryId: id, index }, attacker };
  }
  return null;
}

/** Works out an action up to its dice, and changes nothing. */
export async function prepareAction(
  manager: EntityManager,
  table: TableWithParty,
  { actorId, actionId, ...input }: ActInput,
): Promise<PreparedAction> {
  const { targetIds, ticked, difficulty, modifier, isHelped, against } = parseInput(
    choicesSchema,
    input,
  );
  const actor = findPlace(table, actorId, 'actorId');
  const action = findAction(table, actor, actionId);
  const { target: takesTargets, trigger, gate } = action.mechanics;
  const chosenIds = takesTargets ? [...new Set(targetIds)] : [];
  const targets = chosenIds.map((id) => findPlace(table, id, 'targetIds'));
  const victimId = takesTargets ? chosenIds[0] : actor.id;
  const found = trigger === 'HIT' ? await findHit(manager, table, victimId) : null;

  const skills = await readSkills(manager);
  const fighterOf = (place: Place): Fighter => fighterAt(table, place, 'targetIds', skills);
  const situation = {
    action,
    actor: fighterOf(actor),
    targets: targets.map(fighterOf),
    attacker: found && fighterOf(found.attacker),
  };
  const terms = {
    system: table.session.diceSystem,
    difficulty: difficulty ?? gate?.difficulty ?? 'normal',
    modifier,
    isHelped,
    against,
  };
  const picker = new EffectPicker(ticked ?? []);
  return {
    situation,
    picker,
    steps: planAction(situation, terms, picker),
    warnings: warningsFor(situation, table.state, table.state.scene.zones),
    places: [actor, ...targets, ...(found ? [found.attacker] : [])],
    answers: found?.hit ?? null,
  };
}
