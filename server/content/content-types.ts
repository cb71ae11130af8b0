import type { HasMechanics } from '../../rules/mechanics';
import type { ActionKind } from '../../rules/sheet/abilities';
import type { StatName, Stats } from '../../rules/sheet/stats';

export type SkillName =
  | 'CREATE'
  | 'DEXTERITY'
  | 'FOCUS'
  | 'SPEED'
  | 'STRENGTH'
  | 'CONVINCE'
  | 'DETECT'
  | 'MAGIC'
  | 'FAITH'
  | 'STUDY'
  | 'STEALTH'
  | 'LUCK'
  | 'INTUITION'
  | 'CHARM'
  | 'RESILIENCE';

export interface SkillContent {
  name: SkillName;
  stat: StatName;
  description: string;
}

export interface BackgroundContent {
  name: string;
  description: string;
  statAdjustment: Stats;
  skills: [SkillName, SkillName];
}

export interface AbilityContent extends HasMechanics {
  name: string;
  action: ActionKind;
  effect: string;
}

export interface SubclassContent extends HasMechanics {
  name: string;
  /** The stat that rises by 1 at level 5. */
  statIncrease: StatName;
  skillIncrease: `+1 ${SkillName}`;
  /** One line that pictures such a character. */
  example: string;
  featureDescription: string;
  otherDetails?: string;
}

export interface ItemContent extends HasMechanics {
  /** Unique among all classes' items. */
  name: string;
  type: 'Weapon' | 'Tool' | 'Consumable' | 'Ward' | 'Clothing';
  cost: number;
  rarity: 'Common' | 'Uncommon' | 'Rare';
  description: string;
  range?: 'Self' | 'Close' | 'Near' | 'Far';
  action?: ActionKind;
  damageDice?: '1d4' | '1d6' | '1d8';
  /** The skill that an attack with the item rolls. */
  damageSkill?: SkillName;
  /** The attack in words, such as "1d8 + STRENGTH against Defence". */
  damageCalc?: string;
  damageType?: 'Physical' | 'Spiritual';
  /** HP restored by one use: a number or dice, such as "2" or "1d4". */
  healAmount?: string;
  uses?: number;
  otherDetails?: string;
}

export interface LevelStepContent {
  level: 1 | 5 | 9;
  title: string;
  description: string;
  feature?: HasMechanics & { name: string; type: ActionKind; description: string };
}

/** A class's `mechanics` are those of its `classFeature`. */
export interface ClassContent extends HasMechanics {
  name: string;
  description: string;
  /** The name of a picture that the web app bundles. */
  emblem: string;
  baseHp: number;
  baseDefence: number;
  startingMoney: number;
  classSkill: SkillName;
  /** Written as "Name: what it does". */
  classFeature: string;
  subclasses: SubclassContent[];
  startingItems: ItemContent[];
  experienceBoosts: string[];
  levelProgression: LevelStepContent[];
  abilities: AbilityContent[];
}
