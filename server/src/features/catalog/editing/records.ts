// A record is a piece of game data as people write it. Records refer to each other by name, and
// have the same shape in the API's inputs, the catalog file and the audit log.
import type { HasMechanics } from '../../../../../rules/mechanics';
import type { ActionKind } from '../../../../../rules/sheet/abilities';
import type { StatName, Stats } from '../../../../../rules/sheet/stats';
import type { AbilityText } from '../ability.type';
import type { StoredLevelStep } from '../class.entity';

export interface SkillRecord {
  name: string;
  stat: StatName;
  description: string;
}

export interface BackgroundRecord {
  name: string;
  description: string;
  statAdjustment: Stats;
  skills: string[];
}

export interface ItemRecord extends HasMechanics {
  name: string;
  type: string;
  cost: number;
  rarity: string;
  description: string;
  range: string | null;
  action: ActionKind | null;
  damageDice: string | null;
  damageSkill: string | null;
  damageCalc: string | null;
  damageType: string | null;
  healAmount: string | null;
  uses: number | null;
  otherDetails: string | null;
}

export interface SubclassRecord extends HasMechanics {
  name: string;
  statIncrease: StatName | null;
  /** This is text such as "+1 STUDY". */
  skillIncrease: string | null;
  example: string;
  featureDescription: string;
  otherDetails: string | null;
}

export interface ClassRecord extends HasMechanics {
  name: string;
  description: string;
  emblem: string;
  baseHp: number;
  baseDefence: number;
  startingMoney: number;
  classSkill: string | null;
  classFeature: string;
  /** The API sends each subclass's id, so that it can be renamed. A file has no ids. */
  subclasses: (SubclassRecord & { id?: string | null })[];
  startingItems: string[];
  experienceBoosts: string[];
  levelProgression: StoredLevelStep[];
  abilities: AbilityText[];
}

export interface CatalogRecords {
  skills: SkillRecord[];
  backgrounds: BackgroundRecord[];
  items: ItemRecord[];
  classes: ClassRecord[];
}
