import { randomUUID } from 'node:crypto';
import type {
  AbilityCopy,
  CarriedItem,
  ItemCopy,
  Origin,
} from '../../../../rules/sheet/character-sheet';
import type { Ability } from '../catalog/ability.type';
import type { Background } from '../catalog/background.type';
import type { CharacterClass, Subclass } from '../catalog/class.type';
import type { Item } from '../catalog/item.type';

export function toCarriedItem(item: ItemCopy): CarriedItem {
  return { ...item, id: randomUUID(), usesLeft: item.uses };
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
      mechanics: source.mechanics ?? null,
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
      mechanics: subclass.mechanics ?? null,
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

export function copyAbility({ name, action, effect, mechanics = null }: Ability): AbilityCopy {
  return { name, action, effect, mechanics };
}

export function copyItem({ id: _id, version: _version, damageSkill, ...item }: Item): ItemCopy {
  return { ...item, damageSkill: damageSkill?.name ?? null };
}
