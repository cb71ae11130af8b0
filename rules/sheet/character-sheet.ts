import type { HasMechanics, Mechanics } from '../mechanics';
import type { ActionKind } from './abilities';
import {
  deriveSheet,
  type BackgroundNumbers,
  type ClassNumbers,
  type SheetNumbers,
  type SubclassNumbers,
} from './sheet';

export interface AbilityCopy extends HasMechanics {
  name: string;
  action: ActionKind;
  effect: string;
}

export interface ItemCopy extends HasMechanics {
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

export interface CarriedItem extends ItemCopy {
  /** This id belongs to the inventory entry, and not to the catalog's item. */
  id: string;
  /** This is null for an item that never runs out. */
  usesLeft: number | null;
}

interface LevelStepCopy {
  level: number;
  title: string;
  description: string;
  feature: (HasMechanics & { name: string; type: ActionKind; description: string }) | null;
}

/**
 * A character keeps its own copy of its class, subclass and background. The copy holds no catalog
 * ids, so later edits cannot reach it. It is stored as JSON, so a new shape needs a migration.
 */
export interface Origin {
  characterClass: Omit<ClassNumbers, 'levelProgression'> & {
    name: string;
    emblem: string;
    feature: string;
    /** These belong to `feature`, as do the subclass's. */
    mechanics?: Mechanics | null;
    /** Every ability of the class is kept, because each new level allows a swap. */
    abilities: AbilityCopy[];
    startingItems: ItemCopy[];
    experienceBoosts: string[];
    levelProgression: LevelStepCopy[];
  };
  subclass: SubclassNumbers & HasMechanics & { name: string; feature: string };
  background: BackgroundNumbers & { name: string };
}

/** A sheet holds only choices and counters. `numbersOf` works out the rest. */
export interface CharacterSheet {
  name: string;
  origin: Origin;
  abilities: AbilityCopy[];
  level: number;
  experience: number;
  hp: number;
  money: number;
  physicalHarm: number;
  spiritualHarm: number;
  narrativeControl: number;
  /** Each level after the first adds the name of the skill that it raised. */
  skillPoints: string[];
  followers: string[];
  inventory: CarriedItem[];
  notes: string;
  portraitId: string | null;
}

export function numbersOf({
  origin,
  skillPoints,
  level,
}: Pick<CharacterSheet, 'origin' | 'skillPoints' | 'level'>): SheetNumbers {
  return deriveSheet({ ...origin, skillPoints }, level);
}
