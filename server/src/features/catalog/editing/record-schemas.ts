import { z } from 'zod';
import {
  CATALOG_LIMITS,
  CLASS_NUMBER_RANGE,
  DEFAULT_EMBLEM,
  STAT_ADJUSTMENT_RANGE,
} from '../../../../../rules/catalog';
import { formatDice, parseDice } from '../../../../../rules/dice/dice-notation';
import type { MessageKey } from '../../../../../rules/error-messages';
import { MAX_LENGTH } from '../../../../../rules/limits';
import type { HasMechanics } from '../../../../../rules/mechanics';
import { ACTION_KINDS } from '../../../../../rules/sheet/abilities';
import { FIRST_LEVEL, MAX_LEVEL } from '../../../../../rules/sheet/levels';
import { MAX_MONEY, parseMoney } from '../../../../../rules/sheet/money';
import { indexByName, type Named } from '../../../../../rules/sheet/names';
import {
  formatSkillBonus,
  MAX_SKILL,
  parseSkillBonus,
  type SkillBonus,
} from '../../../../../rules/sheet/skills';
import { STAT_NAMES } from '../../../../../rules/sheet/stats';
import {
  looseLine,
  looseList,
  looseParagraphs,
  notation,
  oneOf,
  optional,
  orDefault,
  requiredLine,
  requiredParagraphs,
  wholeNumber,
} from '../../../platform/loose-values';
import { between, withMessage } from '../../../platform/validation';
import { mechanicsSchema as mechanics } from '../mechanics/mechanics-schema';
import { skillName } from '../skill-name';
import { withDistinctNames } from './names';
import type {
  BackgroundRecord,
  ClassRecord,
  ItemRecord,
  SkillRecord,
  SubclassRecord,
} from './records';

/** `mechanics` is the one field that stays undefined if it is omitted. */
type Shape<Value extends HasMechanics> = {
  [Key in Exclude<keyof Value, 'mechanics'>]: z.ZodType<Value[Key]>;
} & { mechanics: typeof mechanics };

const name = requiredLine(MAX_LENGTH.label);
const label = looseLine(MAX_LENGTH.label);
const prose = looseParagraphs(MAX_LENGTH.prose);
const action = orDefault(oneOf(ACTION_KINDS), 'MAIN_ACTION');
const dice = notation(parseDice, 'diceInvalid').transform(formatDice);
const money = orDefault(
  notation(parseMoney, 'moneyInvalid').pipe(between({ min: 0, max: MAX_MONEY })),
  0,
);

/** Accepts the name of one of these records, and returns the record's own spelling. */
export function referenceTo(records: readonly Named[], messageKey: MessageKey): z.ZodType<string> {
  const recordNamed = indexByName(records);
  return name.transform((given, context) => {
    const found = recordNamed(given)?.name;
    if (!found)
      context.addIssue({ code: 'custom', params: { messageKey, params: { name: given } } });
    return found ?? given;
  });
}

export const skillSchema: z.ZodType<SkillRecord> = z.strictObject({
  name: skillName,
  stat: oneOf(STAT_NAMES),
  description: looseParagraphs(MAX_LENGTH.phrase),
});

export function backgroundSchema(skills: readonly Named[]): z.ZodType<BackgroundRecord> {
  const adjustment = orDefault(wholeNumber(STAT_ADJUSTMENT_RANGE), 0);
  const stats = z.strictObject({ mind: adjustment, body: adjustment, soul: adjustment });
  return z.strictObject({
    name,
    description: prose,
    statAdjustment: orDefault(stats, { mind: 0, body: 0, soul: 0 }),
    skills: looseList(referenceTo(skills, 'unknownSkill'), CATALOG_LIMITS.parts).refine(
      (names) => names.length === 2 && names[0] !== names[1],
      withMessage('twoSkillsRequired'),
    ),
  });
}

export function itemSchema(skills: readonly Named[]): z.ZodType<ItemRecord> {
  return z.strictObject(itemShape(referenceTo(skills, 'unknownSkill')));
}

export function itemShape(skill: z.ZodType<string>): Shape<ItemRecord> {
  return {
    name,
    type: label,
    cost: money,
    rarity: label,
    description: prose,
    range: optional(label),
    action: optional(oneOf(ACTION_KINDS)),
    damageDice: optional(dice),
    damageSkill: optional(skill),
    damageCalc: optional(looseLine(MAX_LENGTH.phrase)),
    damageType: optional(label),
    healAmount: optional(dice),
    uses: optional(wholeNumber({ min: 1, max: 999 })),
    otherDetails: optional(prose),
    mechanics,
  };
}

function skillIncrease(skills: readonly Named[]): z.ZodType<string> {
  const parse = (text: string): SkillBonus | null => {
    const bonus = parseSkillBonus(text);
    return bonus && bonus.amount <= MAX_SKILL ? bonus : null;
  };
  const skill = referenceTo(skills, 'unknownSkill');
  return notation(parse, 'skillBonusInvalid', { max: MAX_SKILL }).transform((bonus, context) => {
    for (const issue of skill.safeParse(bonus.skill).error?.issues ?? [])
      context.addIssue({ ...issue });
    return formatSkillBonus(bonus);
  });
}

export function subclassShape(skills: readonly Named[]): Shape<SubclassRecord> {
  return {
    name,
    statIncrease: optional(oneOf(STAT_NAMES)),
    skillIncrease: optional(skillIncrease(skills)),
    example: prose,
    featureDescription: prose,
    otherDetails: optional(prose),
    mechanics,
  };
}

export const ability = z.strictObject({
  name,
  action,
  effect: requiredParagraphs(MAX_LENGTH.prose),
  mechanics,
});

export const levelStep = z.strictObject({
  level: orDefault(wholeNumber({ min: FIRST_LEVEL, max: MAX_LEVEL }), FIRST_LEVEL),
  title: name,
  description: prose,
  feature: optional(z.strictObject({ name, type: action, description: prose, mechanics })),
});

export function partsOf<Part extends Named>(part: z.ZodType<Part>): z.ZodType<Part[]> {
  return withDistinctNames(looseList(part, CATALOG_LIMITS.parts));
}

/**
 * Subclasses and starting items are left out, because the API and the file write them differently.
 */
export function classShape(
  skills: readonly Named[],
): Shape<Omit<ClassRecord, 'subclasses' | 'startingItems'>> {
  return {
    name: requiredLine(MAX_LENGTH.label, 'classNameRequired'),
    description: prose,
    emblem: orDefault(label, DEFAULT_EMBLEM),
    baseHp: orDefault(wholeNumber(CLASS_NUMBER_RANGE), 0),
    baseDefence: orDefault(wholeNumber(CLASS_NUMBER_RANGE), 0),
    startingMoney: money,
    classSkill: optional(referenceTo(skills, 'unknownSkill')),
    classFeature: prose,
    mechanics,
    experienceBoosts: looseList(requiredLine(MAX_LENGTH.phrase), CATALOG_LIMITS.parts),
    levelProgression: looseList(levelStep, MAX_LEVEL),
    abilities: partsOf(ability),
  };
}
