import { FIRST_LEVEL, HP_PER_LEVEL, nextLevelAt, STAT_INCREASE_LEVEL, titleAt } from './levels';
import { totalOf, type Modifier } from './modifiers';
import {
  totalSkills,
  type SkillBonus,
  type SkillModifier,
  type SkillScore,
  type SkillSource,
} from './skills';
import { BASE_STAT, STAT_NAMES, type StatName, type Stats } from './stats';

/** These apply when a class leaves its own number at 0. */
export const DEFAULT_HP = 6;
export const DEFAULT_DEFENCE = 3;

export interface ClassNumbers {
  baseHp: number;
  baseDefence: number;
  classSkill: string | null;
  levelProgression: readonly { level: number; title: string }[];
}

export interface SubclassNumbers {
  statIncrease: StatName | null;
  skillIncrease: SkillBonus | null;
}

export interface BackgroundNumbers {
  statAdjustment: Stats;
  skills: readonly string[];
}

/** Only the class is required, because the wizard shows a preview before the rest is chosen. */
export interface SheetSources {
  characterClass: ClassNumbers;
  subclass?: SubclassNumbers;
  background?: BackgroundNumbers;
  /** Each level after the first adds the name of the skill that it raised. */
  skillPoints?: readonly string[];
}

export interface SheetNumbers {
  title: string | null;
  stats: Stats;
  maxHp: number;
  defence: number;
  skills: SkillScore[];
  nextLevel: number;
}

export interface NumberPart extends Modifier<SkillSource | 'BASE'> {
  number: StatName | 'maxHp' | 'defence';
}

export function deriveSheet(sources: SheetSources, level: number = FIRST_LEVEL): SheetNumbers {
  const parts = numberParts(sources, level);
  const total = (number: NumberPart['number']): number =>
    totalOf(parts.filter((part) => part.number === number));
  return {
    title: titleAt(level, sources.characterClass.levelProgression),
    stats: { mind: total('mind'), body: total('body'), soul: total('soul') },
    maxHp: total('maxHp'),
    defence: total('defence'),
    skills: totalSkills(skillModifiers(sources)),
    nextLevel: nextLevelAt(level),
  };
}

/** Lists the modifiers that add up to the stats, maximum HP and Defence. Zeros are left out. */
export function numberParts(sources: SheetSources, level: number): NumberPart[] {
  const { baseHp, baseDefence } = sources.characterClass;
  const parts: NumberPart[] = [
    ...STAT_NAMES.flatMap((stat) => statParts(stat, sources, level)),
    { number: 'maxHp', source: 'CLASS', amount: baseHp || DEFAULT_HP },
    { number: 'maxHp', source: 'LEVEL', amount: (level - FIRST_LEVEL) * HP_PER_LEVEL },
    { number: 'defence', source: 'CLASS', amount: baseDefence || DEFAULT_DEFENCE },
  ];
  return parts.filter(({ amount }) => amount !== 0);
}

function statParts(
  stat: StatName,
  { subclass, background }: SheetSources,
  level: number,
): NumberPart[] {
  const isRaised = subclass?.statIncrease === stat && level >= STAT_INCREASE_LEVEL;
  return [
    { number: stat, source: 'BASE', amount: BASE_STAT },
    { number: stat, source: 'BACKGROUND', amount: background?.statAdjustment[stat] ?? 0 },
    { number: stat, source: 'SUBCLASS', amount: isRaised ? 1 : 0 },
  ];
}

function skillModifiers({
  characterClass,
  subclass,
  background,
  skillPoints = [],
}: SheetSources): SkillModifier[] {
  const modifiers: SkillModifier[] = [];
  if (characterClass.classSkill) {
    modifiers.push({ skill: characterClass.classSkill, source: 'CLASS', amount: 1 });
  }
  if (subclass?.skillIncrease) {
    modifiers.push({ ...subclass.skillIncrease, source: 'SUBCLASS' });
  }
  for (const skill of background?.skills ?? []) {
    modifiers.push({ skill, source: 'BACKGROUND', amount: 1 });
  }
  for (const skill of skillPoints) modifiers.push({ skill, source: 'LEVEL', amount: 1 });
  return modifiers;
}
