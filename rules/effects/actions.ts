import type { Effect, Mechanics } from '../mechanics';
import {
  DEFAULT_ATTACK_SKILL,
  DISTANCES,
  HP_WHEN_REVIVED,
  IMPROVISED_DAMAGE,
  UNARMED_DAMAGE,
} from '../play';
import type { Foe } from '../scene/scene';
import type { ActionKind } from '../sheet/abilities';
import type { CarriedItem, CharacterSheet } from '../sheet/character-sheet';
import { fold } from '../text';

/** Something that a character or a foe can do at the table. */
export interface Action {
  id: string;
  source: 'ITEM' | 'ABILITY' | 'FEATURE' | 'MOVE' | 'UNARMED' | 'IMPROVISED' | 'HELP_UP';
  /** This is empty for what everyone can do, which each language names for itself. */
  name: string;
  text: string;
  kind: ActionKind | null;
  /** An item's uses that are left. This is null for something that never runs out. */
  charges: number | null;
  mechanics: Mechanics;
}

/** A minus before dice makes the whole amount a loss, so `-1d6+1` takes 1d6+1. */
function attackOf(skill: string, damage: string, isSpiritual = false): Required<Attack> {
  const loss: Effect = { when: 'WIN', adjust: 'HP', by: `-${damage}` };
  const effects = [isSpiritual ? { ...loss, isSpiritual } : loss];
  return { target: 'ONE', gate: { kind: 'ATTACK', skill }, effects };
}
type Attack = Pick<Mechanics, 'target' | 'gate' | 'effects'>;

function basicAction(source: Action['source'], mechanics: Mechanics): Action {
  const common = { name: '', text: '', kind: 'MAIN_ACTION', charges: null } as const;
  return {
    ...common,
    id: source.toLowerCase(),
    source,
    mechanics: { ...mechanics, range: 'CLOSE' },
  };
}

const UNARMED = basicAction('UNARMED', attackOf(DEFAULT_ATTACK_SKILL, String(UNARMED_DAMAGE)));
const IMPROVISED = basicAction('IMPROVISED', attackOf(DEFAULT_ATTACK_SKILL, IMPROVISED_DAMAGE));
const HELP_UP = basicAction('HELP_UP', {
  target: 'ONE',
  effects: [{ adjust: 'REVIVE', by: String(HP_WHEN_REVIVED) }],
});

export function isAttack({ mechanics }: Pick<Action, 'mechanics'>): boolean {
  return mechanics.gate?.kind === 'ATTACK';
}

/** Lists what a character can do, with its weapons and cures first. */
export function actionsOfCharacter(sheet: CharacterSheet): Action[] {
  const items = sheet.inventory.map(actionOfItem);
  const abilities = sheet.abilities.map(({ name, action, effect, mechanics }): Action => ({
    id: `ability:${name}`,
    source: 'ABILITY',
    name,
    text: effect,
    kind: action,
    charges: null,
    mechanics: mechanics ?? {},
  }));
  return [
    ...items.filter(({ mechanics }) => mechanics.target),
    ...abilities,
    ...featuresOf(sheet),
    ...items.filter(({ mechanics }) => !mechanics.target),
    UNARMED,
    IMPROVISED,
    HELP_UP,
  ];
}

/** An item's damage or healing comes first, and its own mechanics add to that. */
function mechanicsOfItem(item: CarriedItem): Mechanics {
  const { damageDice, damageSkill, damageType, healAmount } = item;
  const own = item.mechanics ?? {};
  const range = DISTANCES.find((distance) => fold(distance) === fold(item.range ?? ''));
  const added = own.effects ?? [];
  if (damageDice) {
    const isSpiritual = fold(damageType ?? '') === 'spiritual';
    const { gate, effects } = attackOf(
      damageSkill ?? DEFAULT_ATTACK_SKILL,
      damageDice,
      isSpiritual,
    );
    return { target: 'ONE', range, ...own, gate, effects: [...effects, ...added] };
  }
  if (!healAmount) return { range, ...own };
  return { target: 'ONE', range, ...own, effects: [{ adjust: 'HP', by: healAmount }, ...added] };
}

function actionOfItem(item: CarriedItem): Action {
  return {
    id: item.id,
    source: 'ITEM',
    name: item.name,
    text: item.otherDetails ?? item.description,
    kind: item.action,
    charges: item.usesLeft,
    mechanics: mechanicsOfItem(item),
  };
}

/** A class's feature is usually written as "Name: what it does". */
const NAMED_FEATURE = /^([^:.\n]{1,40}): (.+)$/s;

function featuresOf({ origin: { characterClass, subclass }, level }: CharacterSheet): Action[] {
  const [, name = characterClass.name, text = characterClass.feature] =
    NAMED_FEATURE.exec(characterClass.feature) ?? [];
  const unlocked = characterClass.levelProgression.flatMap(({ level: from, feature }) =>
    feature && from <= level ? { ...feature, text: feature.description } : [],
  );
  const features = [
    { name, text, type: null, mechanics: characterClass.mechanics },
    { name: subclass.name, text: subclass.feature, type: null, mechanics: subclass.mechanics },
    ...unlocked,
  ];
  return features
    .filter((feature) => feature.text || feature.mechanics)
    .map((feature, index) => ({
      id: `feature:${index}`,
      source: 'FEATURE',
      name: feature.name,
      text: feature.text,
      kind: feature.type,
      charges: null,
      mechanics: feature.mechanics ?? {},
    }));
}

/** Lists a foe's moves. One that has no attack among them can still strike unarmed. */
export function actionsOfFoe(foe: Foe): Action[] {
  const moves = foe.moves.map(({ name, text, range, skill, damage, isSpiritual }): Action => ({
    id: `move:${name}`,
    source: 'MOVE',
    name,
    text,
    kind: null,
    charges: null,
    mechanics: damage ? { ...attackOf(skill ?? '', damage, isSpiritual), range } : {},
  }));
  return moves.some(isAttack) ? moves : [...moves, UNARMED];
}
