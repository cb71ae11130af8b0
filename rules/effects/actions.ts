import { parseDice, type Dice } from '../dice/dice-notation';
import type { DiceSystem } from '../game-sessions';
import { DEFAULT_ATTACK_SKILL, DISTANCES, UNARMED_DAMAGE, type Distance } from '../play';
import { type Foe, type FoeMove } from '../scene/scene';
import type { ActionKind } from '../sheet/abilities';
import { numbersOf, type CarriedItem, type CharacterSheet } from '../sheet/character-sheet';
import type { HarmTrack } from '../sheet/counters';
import { findByName } from '../sheet/names';
import { findSkillOnSheet, scoreIn, type CatalogSkill } from '../sheet/skills';
import type { StatName } from '../sheet/stats';
import { fold } from '../text';

export interface Attack {
  skill: string;
  /** The skill's score is added to a d8, and the stat is the size of a pool of d6. */
  score: number;
  stat: number;
  damage: Dice;
  track: HarmTrack;
}

/** Something that a character or a foe can do at the table. */
export interface Action {
  id: string;
  source: 'ITEM' | 'ABILITY' | 'FEATURE' | 'MOVE' | 'UNARMED';
  /** This is empty for an unarmed attack, which each language names for itself. */
  name: string;
  text: string;
  kind: ActionKind | null;
  range: Distance | null;
  /** This is null for something that never runs out. */
  usesLeft: number | null;
  attack: Attack | null;
  healing: Dice | null;
}

type SkillWithStat = CatalogSkill & { stat: StatName };

const TEXT_ONLY = { kind: null, range: null, usesLeft: null, attack: null, healing: null };
const UNARMED_DICE: Dice = { count: 0, sides: 0, modifier: UNARMED_DAMAGE };
const UNARMED = {
  ...TEXT_ONLY,
  id: 'unarmed',
  source: 'UNARMED',
  name: '',
  text: '',
  kind: 'MAIN_ACTION',
  range: 'CLOSE',
} as const;

/** Lists what a character can do, with its weapons and cures first. */
export function actionsOfCharacter(
  sheet: CharacterSheet,
  catalogSkills: readonly SkillWithStat[],
): Action[] {
  const { skills, stats } = numbersOf(sheet);
  function attackWith(skillName: string, damage: Dice, track: HarmTrack): Attack {
    const known = findSkillOnSheet(catalogSkills, skills, skillName);
    const skill = known?.name ?? findByName(skills, skillName)?.name ?? skillName;
    const stat = stats[known?.stat ?? 'mind'];
    return { skill, score: scoreIn(skills, skill), stat, damage, track };
  }

  const items = sheet.inventory.map((item) => {
    const damage = parseDice(item.damageDice ?? '');
    const track = fold(item.damageType ?? '') === 'spiritual' ? 'spiritualHarm' : 'physicalHarm';
    const attack = damage && attackWith(item.damageSkill ?? DEFAULT_ATTACK_SKILL, damage, track);
    return actionOfItem(item, attack);
  });
  const abilities = sheet.abilities.map(({ name, action, effect }): Action => {
    return {
      ...TEXT_ONLY,
      id: `ability:${name}`,
      source: 'ABILITY',
      name,
      text: effect,
      kind: action,
    };
  });
  return [
    ...items.filter(needsTarget),
    ...abilities,
    ...featuresOf(sheet),
    ...items.filter((item) => !needsTarget(item)),
    { ...UNARMED, attack: attackWith(DEFAULT_ATTACK_SKILL, UNARMED_DICE, 'physicalHarm') },
  ];
}

export function needsTarget({ attack, healing }: { attack: unknown; healing: unknown }): boolean {
  return Boolean(attack ?? healing);
}

function actionOfItem(item: CarriedItem, attack: Attack | null): Action {
  return {
    id: item.id,
    source: 'ITEM',
    name: item.name,
    text: item.otherDetails ?? item.description,
    kind: item.action,
    range: DISTANCES.find((distance) => fold(distance) === fold(item.range ?? '')) ?? null,
    usesLeft: item.usesLeft,
    attack,
    healing: attack ? null : parseDice(item.healAmount ?? ''),
  };
}

function featuresOf({ origin: { characterClass, subclass }, level }: CharacterSheet): Action[] {
  const unlocked = characterClass.levelProgression.flatMap(({ level: from, feature }) =>
    feature && from <= level ? { ...feature, text: feature.description } : [],
  );
  const features = [
    { name: characterClass.name, text: characterClass.feature, type: null },
    { name: subclass.name, text: subclass.feature, type: null },
    ...unlocked,
  ];
  return features
    .map(({ name, text, type }, index): Action => {
      return { ...TEXT_ONLY, id: `feature:${index}`, source: 'FEATURE', name, text, kind: type };
    })
    .filter(({ text }) => text !== '');
}

/** Lists a foe's moves. One that has no attack among them can still strike unarmed. */
export function actionsOfFoe(foe: Foe, system: DiceSystem): Action[] {
  function attackWith(move: Pick<FoeMove, 'skill' | 'isSpiritual'>, damage: Dice): Attack {
    const listed = findByName(foe.skills, move.skill ?? '');
    return {
      skill: listed?.name ?? move.skill ?? '',
      // A score in the pool system would reroll a failed die, which a foe never does.
      score: system === 'D8' ? (listed?.bonus ?? foe.bonus) : 0,
      stat: foe.pool,
      damage,
      track: move.isSpiritual ? 'spiritualHarm' : 'physicalHarm',
    };
  }

  const moves = foe.moves.map((move): Action => {
    const damage = parseDice(move.damage ?? '');
    const attack = damage && attackWith(move, damage);
    const { name, text, range } = move;
    return { ...TEXT_ONLY, id: `move:${name}`, source: 'MOVE', name, text, range, attack };
  });
  if (moves.some(({ attack }) => attack)) return moves;
  const attack = attackWith({ skill: DEFAULT_ATTACK_SKILL, isSpiritual: false }, UNARMED_DICE);
  return [...moves, { ...UNARMED, attack }];
}
