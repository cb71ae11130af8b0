import { z } from 'zod';
import { MODIFIER_RANGE } from '../../../../../rules/dice/rolls';
import {
  actionsOfCharacter,
  actionsOfFoe,
  needsTarget,
  type Action,
} from '../../../../../rules/effects/actions';
import {
  acceptsFaces,
  diceOf,
  resolveAction,
  type Terms,
} from '../../../../../rules/effects/resolve-action';
import { warningsFor } from '../../../../../rules/effects/warnings';
import { conditionOf, SCENE_LIMITS } from '../../../../../rules/scene/scene';
import { numbersOf } from '../../../../../rules/sheet/character-sheet';
import type { SignedInContext } from '../../../platform/context';
import { fairDie } from '../../../platform/die';
import { invalid, Refusal } from '../../../platform/refusal';
import { between, listOf, parseInput } from '../../../platform/validation';
import { readSkills } from '../../catalog/read-catalog';
import { controls, findPlace, type Place } from '../../tables/places';
import { atTable, changeCharacter, characterIn, type LockedTable } from '../at-table';
import { addEntry, saveEntry, withEntry } from '../entries/entries';
import type { OutcomeContent } from '../entries/entry-content';
import { wrongFaces } from '../rolls/wrong-faces';
import { rollsByUser } from '../rolls/make-roll';
import type { ActInput } from './action.type';
import { applyChanges, isWaiting, type OutcomeEntry } from './apply-outcome';

const choicesSchema = z.object({
  targetIds: listOf(z.string(), SCENE_LIMITS.targets).nullish(),
  modifier: between(MODIFIER_RANGE),
  faces: listOf(z.number(), 100).nullish(),
});

function numbersIn(
  table: LockedTable,
  place: Place,
  field: string,
): Record<'hp' | 'maxHp' | 'defence', number> {
  if (place.foe) return place.foe;
  const character = characterIn(table, place, field);
  return { ...numbersOf(character), hp: character.hp };
}

async function findAction(table: LockedTable, actor: Place, actionId: string): Promise<Action> {
  if (!controls(table, actor))
    throw new Refusal({ code: 'FORBIDDEN', field: 'actorId', messageKey: 'notInControl' });
  const actions = actor.foe
    ? actionsOfFoe(actor.foe, table.session.diceSystem)
    : actionsOfCharacter(characterIn(table, actor, 'actorId'), await readSkills(table.transaction));
  const action = actions.find(({ id }) => id === actionId);
  if (!action)
    throw new Refusal({ code: 'NOT_FOUND', field: 'actionId', messageKey: 'actionGone' });
  return action;
}

function rollResults(
  table: LockedTable,
  action: OutcomeContent['action'],
  targets: Place[],
  terms: Terms,
): OutcomeContent['results'] {
  return targets.map((target) => ({
    target: { id: target.id, name: target.name },
    ...resolveAction(fairDie, action, numbersIn(table, target, 'targetIds').defence, terms),
  }));
}

async function post(
  table: LockedTable,
  content: OutcomeContent,
  named: Place[],
): Promise<OutcomeEntry> {
  const entry = await addEntry(table, content, named);
  const isApplied = table.state.scene.appliesAtOnce && isWaiting(content);
  return isApplied ? applyChanges(table, entry) : entry;
}

/** Rolls an action and posts its outcome, which then waits for the game master to apply it. */
export async function act(
  context: SignedInContext,
  id: string,
  { actorId, actionId, ...input }: ActInput,
): Promise<OutcomeEntry> {
  const { targetIds, modifier, faces } = parseInput(choicesSchema, input);
  await rollsByUser.consume(context.db, context.viewer.id);

  return atTable(context, { id, capability: 'play', withParty: true }, async (table) => {
    const { session, state } = table;
    const actor = findPlace(table, actorId, 'actorId');
    const action = await findAction(table, actor, actionId);
    const chosenIds = needsTarget(action) ? [...new Set(targetIds)] : [];
    const targets = chosenIds.map((targetId) => findPlace(table, targetId, 'targetIds'));
    if (needsTarget(action) && targets.length === 0) throw invalid('targetIds', 'targetNeeded');
    const terms = { system: session.diceSystem, modifier };
    if (!acceptsFaces(action, { ...terms, faces })) throw wrongFaces(diceOf(action, terms).flat());

    const warnings = warningsFor({
      action,
      actor: {
        isCurrent: actor.id === state.currentId,
        zoneId: actor.zoneId ?? null,
        condition: conditionOf(numbersIn(table, actor, 'actorId')),
      },
      targets: targets.map(({ zoneId = null }) => ({ zoneId })),
      zones: state.scene.zones,
      round: state.round,
    });
    if (action.usesLeft) {
      const command = { type: 'useItem', itemId: action.id, healing: null } as const;
      await changeCharacter(table, characterIn(table, actor, 'actorId'), command);
    }

    const { source, name, text, attack, healing } = action;
    const content: OutcomeContent = {
      kind: 'OUTCOME',
      status: 'OPEN',
      actor: { id: actor.id, name: actor.name, emblem: actor.emblem, isFoe: actor.foe !== null },
      action: { source, name, text, attack, healing },
      terms,
      isByHand: Boolean(faces),
      warnings,
      results: rollResults(table, action, targets, { ...terms, faces }),
    };
    return post(table, content, [actor, ...targets]);
  });
}

/** Spends Narrative Control to roll an outcome again, as long as it has not been applied. */
export function rerollOutcome(context: SignedInContext, id: string): Promise<OutcomeEntry> {
  return withEntry(context, { id, kind: 'OUTCOME', capability: 'play' }, async (table, entry) => {
    const { content } = entry;
    if (!canReroll(entry, table.viewer.id)) throw invalid('entryId', 'cannotReroll');
    const actor = findPlace(table, content.actor.id, 'entryId');
    const targets = content.results.map(({ target }) => findPlace(table, target.id, 'entryId'));

    await changeCharacter(table, characterIn(table, actor, 'entryId'), { type: 'payForReroll' });
    await saveEntry(table, entry, { content: { ...content, status: 'REROLLED' } });
    const results = rollResults(table, content.action, targets, content.terms);
    return post(table, { ...content, isByHand: false, results }, [actor, ...targets]);
  });
}

export function canReroll({ authorId, content }: OutcomeEntry, userId: string): boolean {
  const { status, actor, results } = content;
  return authorId === userId && status === 'OPEN' && !actor.isFoe && results.length > 0;
}
