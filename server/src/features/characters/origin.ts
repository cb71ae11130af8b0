import { randomUUID } from 'node:crypto';
import type {
  BackgroundNumbers,
  ClassNumbers,
  SubclassNumbers,
} from '../../../../rules/sheet/sheet';
import type { Ability, AbilityText } from '../catalog/ability.type';
import type { Background } from '../catalog/background.type';
import type { CharacterClass, Subclass } from '../catalog/class.type';
import type { Item } from '../catalog/item.type';
import type { LevelStep } from '../catalog/level-step.type';

export type ItemCopy = Omit<Item, 'id' | 'version' | 'damageSkill'> & {
  damageSkill: string | null;
};

/** An item in an inventory. Its id is its own, and not the catalog's. */
export type CarriedItem = ItemCopy & { id: string; usesLeft: number | null };

export function carry(item: ItemCopy): CarriedItem {
  return { ...item, id: randomUUID(), usesLeft: item.uses };
}

/**
 * A character's own copy of what it took from the catalog. It holds names and never ids, so no
 * later edit or deletion can reach it. It is stored as JSON: changing its shape needs a migration.
 */
export interface Origin {
  characterClass: Omit<ClassNumbers, 'levelProgression'> & {
    name: string;
    emblem: string;
    feature: string;
    /** All that the class offered, not only the two chosen: a level allows a swap. */
    abilities: AbilityText[];
    startingItems: ItemCopy[];
    experienceBoosts: string[];
    levelProgression: LevelStep[];
  };
  subclass: SubclassNumbers & { name: string; feature: string };
  background: BackgroundNumbers & { name: string };
}

export function copyOrigin(
  source: CharacterClass,
  subclass: Subclass,
  background: Background,
): Origin {
  const { skillIncrease } = subclass;
  return {
    characterClass: {
      name: source.name,
      emblem: source.emblem,
      feature: source.classFeature,
      baseHp: source.baseHp,
      baseDefence: source.baseDefence,
      classSkill: source.classSkill?.name ?? null,
      abilities: source.abilities.map(copyAbility),
      startingItems: source.startingItems.map(copyItem),
      experienceBoosts: source.experienceBoosts,
      levelProgression: source.levelProgression,
    },
    subclass: {
      name: subclass.name,
      feature: subclass.featureDescription,
      statIncrease: subclass.statIncrease,
      skillIncrease: skillIncrease && {
        skill: skillIncrease.skill.name,
        amount: skillIncrease.amount,
      },
    },
    background: {
      name: background.name,
      statAdjustment: background.statAdjustment,
      skills: background.skills.map((skill) => skill.name),
    },
  };
}

export function copyAbility({ name, action, effect }: Ability): AbilityText {
  return { name, action, effect };
}

export function copyItem({ id: _id, version: _version, damageSkill, ...item }: Item): ItemCopy {
  return { ...item, damageSkill: damageSkill?.name ?? null };
}
