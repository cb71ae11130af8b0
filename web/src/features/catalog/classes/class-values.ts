import { DEFAULT_EMBLEM } from '../../../../../rules/catalog';
import type { ActionKind } from '../../../../../rules/sheet/abilities';
import { FIRST_LEVEL } from '../../../../../rules/sheet/levels';
import { parseMoney } from '../../../../../rules/sheet/money';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import type { CatalogClassFragment, CatalogItemFragment } from '../catalog.generated';
import type { Catalog } from '../editor/editor-kind';
import { itemKind, type ItemValues } from '../items/item-kind';
import {
  mechanicsInputOf,
  mechanicsValuesOf,
  withMechanicsInput,
  type MechanicsValues,
} from '../mechanics/mechanics-values';
import type { ClassInput, LevelStepInput, StartingItemInput } from './class.generated';
import { subclassInputOf, subclassValuesOf, type SubclassValues } from './subclass-kind';

interface StartingItemValues {
  itemId: string;
  details: ItemValues;
  /**
   * This holds the details as first loaded. An unchanged item is not sent, so it cannot conflict.
   */
  opened: string;
}

interface LevelValues {
  level: string;
  title: string;
  description: string;
  feature: { name: string; type: ActionKind; description: string; mechanics: MechanicsValues };
}

export interface ClassValues {
  name: string;
  description: string;
  emblem: string;
  baseHp: string;
  baseDefence: string;
  startingMoney: string;
  classSkill: string;
  classFeature: string;
  mechanics: MechanicsValues;
  subclasses: (SubclassValues & { subclassId?: string })[];
  startingItems: StartingItemValues[];
  /** Each line of the text is one boost. */
  experienceBoosts: string;
  levelProgression: LevelValues[];
  abilities: { name: string; action: ActionKind; effect: string; mechanics: MechanicsValues }[];
}

export const BLANK_ABILITY = {
  name: '',
  action: 'MAIN_ACTION',
  effect: '',
  mechanics: mechanicsValuesOf(),
};

export function startingItemValuesOf(item?: CatalogItemFragment): StartingItemValues {
  const details = itemKind.valuesOf(item);
  return { itemId: item?.id ?? '', details, opened: JSON.stringify(details) };
}

export function levelValuesOf(
  step?: CatalogClassFragment['levelProgression'][number],
): LevelValues {
  return {
    level: String(step?.level ?? FIRST_LEVEL),
    title: step?.title ?? '',
    description: step?.description ?? '',
    feature: {
      name: step?.feature?.name ?? '',
      type: step?.feature?.type ?? 'MAIN_ACTION',
      description: step?.feature?.description ?? '',
      mechanics: mechanicsValuesOf(step?.feature?.mechanics),
    },
  };
}

export function classValuesOf(entry?: CatalogClassFragment): ClassValues {
  const {
    subclasses = [],
    startingItems = [],
    levelProgression = [],
    abilities = [],
  } = entry ?? {};
  return {
    name: entry?.name ?? '',
    description: entry?.description ?? '',
    emblem: entry?.emblem ?? DEFAULT_EMBLEM,
    baseHp: String(entry?.baseHp ?? 0),
    baseDefence: String(entry?.baseDefence ?? 0),
    startingMoney: `${entry?.startingMoney ?? 0} fc`,
    classSkill: entry?.classSkill?.name ?? '',
    classFeature: entry?.classFeature ?? '',
    mechanics: mechanicsValuesOf(entry?.mechanics),
    subclasses: subclasses.map((subclass) => ({
      ...subclassValuesOf(subclass),
      subclassId: subclass.id,
    })),
    startingItems: startingItems.map(startingItemValuesOf),
    experienceBoosts: entry?.experienceBoosts.join('\n') ?? '',
    levelProgression: levelProgression.map(levelValuesOf),
    abilities: abilities.map(({ name, action, effect, mechanics }) => ({
      name,
      action,
      effect,
      mechanics: mechanicsValuesOf(mechanics),
    })),
  };
}

function startingItemInputOf(
  { itemId, details, opened }: StartingItemValues,
  catalog: Catalog,
): StartingItemInput {
  const stored = catalog.items.find(({ id }) => id === itemId);
  if (stored && JSON.stringify(details) === opened) return { id: stored.id };
  return {
    id: stored?.id,
    expectedVersion: stored?.version,
    details: itemKind.inputOf(details, catalog),
  };
}

function levelInputOf({ level, feature, ...step }: LevelValues): LevelStepInput {
  const hasText = `${feature.name}${feature.description}`.trim() !== '';
  const hasFeature = hasText || mechanicsInputOf(feature.mechanics) !== null;
  return {
    ...step,
    level: parseWholeNumber(level) ?? FIRST_LEVEL,
    feature: hasFeature ? withMechanicsInput(feature) : null,
  };
}

export function classInputOf(values: ClassValues, catalog: Catalog): ClassInput {
  return {
    ...withMechanicsInput(values),
    baseHp: parseWholeNumber(values.baseHp) ?? 0,
    baseDefence: parseWholeNumber(values.baseDefence) ?? 0,
    startingMoney: parseMoney(values.startingMoney),
    subclasses: values.subclasses.map(({ subclassId, ...subclass }) => ({
      ...subclassInputOf(subclass),
      id: subclassId,
    })),
    startingItems: values.startingItems.map((item) => startingItemInputOf(item, catalog)),
    experienceBoosts: values.experienceBoosts.split('\n').filter((line) => line.trim()),
    levelProgression: values.levelProgression.map(levelInputOf),
    abilities: values.abilities.map(withMechanicsInput),
  };
}
