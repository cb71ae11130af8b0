import { FIRST_LEVEL, nextLevelAt, STAT_INCREASE_LEVEL, titleAt } from './levels';
import {
  totalSkills,
  type SkillBonus,
  type SkillGrant,
  type SkillScore,
  type SkillSource,
} from './skills';
import { BASE_STAT, STAT_NAMES, startingStats, type StatName, type Stats } from './stats';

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

/** What a sheet is worked out from. The wizard previews before every part is chosen. */
export interface SheetSources {
  characterClass: ClassNumbers;
  subclass?: SubclassNumbers;
  background?: BackgroundNumbers;
  /** The skill that each level after the first has raised. */
  skillPoints?: readonly string[];
}

export interface Sheet {
  title: string | null;
  stats: Stats;
  maxHp: number;
  defence: number;
  skills: SkillScore[];
  nextLevel: number;
}

export function deriveSheet(sources: SheetSources, level: number = FIRST_LEVEL): Sheet {
  const { baseHp, baseDefence, levelProgression } = sources.characterClass;
  return {
    title: titleAt(level, levelProgression),
    stats: statsAt(level, sources),
    // A class that gives 0 has not given the number at all.
    maxHp: (baseHp || DEFAULT_HP) + (level - FIRST_LEVEL),
    defence: baseDefence || DEFAULT_DEFENCE,
    skills: totalSkills(skillGrants(sources)),
    nextLevel: nextLevelAt(level),
  };
}

function statsAt(level: number, { subclass, background }: SheetSources): Stats {
  const stats = startingStats(background?.statAdjustment ?? { mind: 0, body: 0, soul: 0 });
  if (subclass?.statIncrease && level >= STAT_INCREASE_LEVEL) {
    stats[subclass.statIncrease] += 1;
  }
  return stats;
}

export interface NumberPart {
  number: StatName | 'maxHp' | 'defence';
  source: SkillSource | 'BASE';
  amount: number;
}

/** What the stats, max HP and defence are each the sum of. */
export function explainSheet(sources: SheetSources, level: number): NumberPart[] {
  const [first, now] = [deriveSheet(sources), deriveSheet(sources, level)];
  const parts: NumberPart[] = [
    ...STAT_NAMES.flatMap((number): NumberPart[] => [
      { number, source: 'BASE', amount: BASE_STAT },
      { number, source: 'BACKGROUND', amount: first.stats[number] - BASE_STAT },
      { number, source: 'SUBCLASS', amount: now.stats[number] - first.stats[number] },
    ]),
    { number: 'maxHp', source: 'CLASS', amount: first.maxHp },
    { number: 'maxHp', source: 'LEVEL', amount: now.maxHp - first.maxHp },
    { number: 'defence', source: 'CLASS', amount: now.defence },
  ];
  return parts.filter(({ amount }) => amount !== 0);
}

function skillGrants({
  characterClass,
  subclass,
  background,
  skillPoints = [],
}: SheetSources): SkillGrant[] {
  const grants: SkillGrant[] = [];
  if (characterClass.classSkill) {
    grants.push({ skill: characterClass.classSkill, source: 'CLASS', amount: 1 });
  }
  if (subclass?.skillIncrease) {
    grants.push({ ...subclass.skillIncrease, source: 'SUBCLASS' });
  }
  for (const skill of background?.skills ?? []) {
    grants.push({ skill, source: 'BACKGROUND', amount: 1 });
  }
  for (const skill of skillPoints) grants.push({ skill, source: 'LEVEL', amount: 1 });
  return grants;
}
