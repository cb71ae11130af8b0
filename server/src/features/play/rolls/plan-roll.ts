import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import {
  DICE_LIMITS,
  formatDice,
  parseDice,
  parseRoll,
} from '../../../../../rules/dice/dice-notation';
import {
  DIFFICULTIES,
  foeNumbers,
  MODIFIER_RANGE,
  OPPOSITION_RANGE,
  planOf,
} from '../../../../../rules/dice/rolls';
import type { DiceSystem } from '../../../../../rules/game-sessions';
import { lengthOf, MAX_LENGTH } from '../../../../../rules/limits';
import { DEFAULT_ATTACK_SKILL } from '../../../../../rules/play';
import { numbersOf } from '../../../../../rules/sheet/character-sheet';
import { findByName } from '../../../../../rules/sheet/names';
import { findSkillOnSheet, scoreIn } from '../../../../../rules/sheet/skills';
import { invalid } from '../../../platform/refusal';
import { between, line, parseInput } from '../../../platform/validation';
import { readSkills } from '../../catalog/read-catalog';
import type { CharacterEntity } from '../../characters/character.entity';
import { carriedItem } from '../../characters/sheet/belongings';
import type { RollEntity } from './roll.entity';
import type { RollInput } from './roll.type';

const termsSchema = z.object({
  label: line(MAX_LENGTH.label).nullish(),
  modifier: between(MODIFIER_RANGE),
  isHelped: z.boolean(),
  difficulty: z.enum(DIFFICULTIES),
  against: between(OPPOSITION_RANGE).nullable().default(null),
  score: between(OPPOSITION_RANGE).nullish(),
});

/** The input fields that say what to roll, without those that say where and for whom. */
type RollTerms = Omit<
  RollInput,
  'gameSessionId' | 'characterId' | 'isSecret' | 'diceSystem' | 'faces'
>;

export type Planned = Pick<RollEntity, 'label' | 'plan' | 'damageDice'>;

/**
 * Works out which dice to roll. A character's numbers come from its sheet, never from the input.
 */
export async function planRoll(
  manager: EntityManager,
  { dice: typedDice, itemId, skill, ...input }: RollTerms,
  system: DiceSystem,
  character: CharacterEntity | null,
): Promise<Planned> {
  const { label, score, ...terms } = parseInput(termsSchema, input);
  if (typeof typedDice === 'string') {
    return planDice(typedDice, label);
  }
  if (!character) {
    if (typeof score !== 'number') throw invalid('score', 'rollIncomplete');
    const plan = planOf({ ...terms, system, ...foeNumbers(system, score) });
    return { label: label ?? '', plan, damageDice: null };
  }

  const weapon = itemId ? carriedItem(character, itemId) : null;
  const skillName = weapon ? (weapon.damageSkill ?? DEFAULT_ATTACK_SKILL) : skill;
  if (!skillName) throw invalid('skill', 'rollIncomplete');
  if (weapon && terms.against === null) throw invalid('against', 'required');

  const { skills, stats } = numbersOf(character);
  const catalogSkill = findSkillOnSheet(await readSkills(manager), skills, skillName);
  const name =
    catalogSkill?.name ?? findByName(skills, skillName)?.name ?? (weapon ? skillName : undefined);
  if (!name) throw invalid('skill', 'unknownSkill', { name: skillName });
  return {
    label: weapon?.name ?? name,
    plan: planOf({
      ...terms,
      system,
      skill: scoreIn(skills, name),
      stat: stats[catalogSkill?.stat ?? 'mind'],
    }),
    damageDice: parseDice(weapon?.damageDice ?? ''),
  };
}

const typedDiceSchema = z.object({ dice: line(MAX_LENGTH.phrase) });

function planDice(typed: string, givenLabel: string | null | undefined): Planned {
  const roll = parseRoll(parseInput(typedDiceSchema, { dice: typed.replace(/\s/g, ' ') }).dice);
  if (!roll) throw invalid('dice', 'rollDiceInvalid', DICE_LIMITS);
  const { dice, label } = roll;
  if (lengthOf(label) > MAX_LENGTH.label)
    throw invalid('dice', 'tooLong', { max: MAX_LENGTH.label });
  return {
    label: [givenLabel, label, formatDice(dice)].filter(Boolean).join(' · '),
    plan: { kind: 'DICE', dice },
    damageDice: null,
  };
}
