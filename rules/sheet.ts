import { FIRST_LEVEL, nextLevelAt, STAT_INCREASE_LEVEL, titleAt } from './levels';
import { totalSkills, type SkillBonus, type SkillGrant, type SkillScore } from './skills';
import { startingStats, type StatName, type Stats } from './stats';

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

function skillGrants({ characterClass, subclass, background }: SheetSources): SkillGrant[] {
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
  return grants;
}
