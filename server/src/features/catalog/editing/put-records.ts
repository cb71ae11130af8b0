// Each `put` function puts a checked record into a draft and returns its row's id. The record
// replaces the row `old` if one is given, and is added otherwise.
import { randomUUID } from 'node:crypto';
import { memoize1 } from '@graphql-tools/utils';
import { indexByName, type Named } from '../../../../../rules/sheet/names';
import { parseSkillBonus } from '../../../../../rules/sheet/skills';
import type { BackgroundEntity } from '../background.entity';
import { partsOfClass, type CatalogRows } from '../catalog-rows';
import type { ClassEntity, StoredLevelStep } from '../class.entity';
import type { ItemEntity } from '../item.entity';
import {
  abilityText,
  classText,
  featureText,
  itemText,
  subclassText,
} from '../mechanics/entry-texts';
import { settleMechanics } from '../mechanics/settle-mechanics';
import type { SkillEntity } from '../skill.entity';
import type { SubclassEntity } from '../subclass.entity';
import { pairByName } from './names';
import type {
  BackgroundRecord,
  ClassRecord,
  ItemRecord,
  SkillRecord,
  SubclassRecord,
} from './records';

export interface VersionedRow {
  id: string;
  version: number;
}

function idAndVersionOf(old: VersionedRow | undefined): VersionedRow {
  return { id: old?.id ?? randomUUID(), version: old?.version ?? 1 };
}

function withRow<Row extends VersionedRow>(rows: readonly Row[], row: Row): Row[] {
  const index = rows.findIndex(({ id }) => id === row.id);
  return index === -1 ? [...rows, row] : rows.with(index, row);
}

function positionAfter(rows: readonly { position: number }[]): number {
  return Math.max(-1, ...rows.map(({ position }) => position)) + 1;
}

/** A row that is already in the list keeps its position. A new row goes last. */
function positionIn(
  rows: readonly (VersionedRow & { position: number })[],
  old?: VersionedRow,
): number {
  return rows.find(({ id }) => id === old?.id)?.position ?? positionAfter(rows);
}

/**
 * The index can be cached for each list, because a draft replaces lists and never modifies them.
 */
const nameIndexOf = memoize1((rows: readonly (Named & VersionedRow)[]) => indexByName(rows));

function idOf(rows: readonly (Named & VersionedRow)[], name = ''): string {
  const row = nameIndexOf(rows)(name);
  if (!row) throw new Error(`A reference to ${name} was not checked.`);
  return row.id;
}

const MAX_FORMER_NAMES = 20;

export function putSkill(draft: CatalogRows, record: SkillRecord, old?: SkillEntity): string {
  const position = positionIn(draft.skills, old);
  const names = old ? [...old.formerNames, old.name] : [];
  const formerNames = names.filter((name) => name !== record.name).slice(-MAX_FORMER_NAMES);
  const row = { ...idAndVersionOf(old), ...record, formerNames, position };
  draft.skills = withRow(draft.skills, row);
  return row.id;
}

export function putBackground(
  draft: CatalogRows,
  { statAdjustment, skills, ...columns }: BackgroundRecord,
  old?: BackgroundEntity,
): string {
  const row = {
    ...idAndVersionOf(old),
    ...columns,
    ...statAdjustment,
    position: positionIn(draft.backgrounds, old),
    firstSkillId: idOf(draft.skills, skills[0]),
    secondSkillId: idOf(draft.skills, skills[1]),
  };
  draft.backgrounds = withRow(draft.backgrounds, row);
  return row.id;
}

export function putItem(
  draft: CatalogRows,
  { damageSkill, ...columns }: ItemRecord,
  old?: ItemEntity,
): string {
  const damageSkillId = damageSkill && idOf(draft.skills, damageSkill);
  const mechanics = settleMechanics(itemText(columns), old ? [itemText(old)] : []);
  const row = { ...idAndVersionOf(old), ...columns, damageSkillId, mechanics };
  draft.items = withRow(draft.items, row);
  return row.id;
}

export function putSubclass(
  draft: CatalogRows,
  { skillIncrease, ...columns }: SubclassRecord & { classId: string },
  old?: SubclassEntity,
): string {
  const bonus = parseSkillBonus(skillIncrease ?? '');
  const row = {
    ...idAndVersionOf(old),
    ...columns,
    position: positionIn(partsOfClass(draft.subclasses, columns.classId), old),
    skillId: bonus && idOf(draft.skills, bonus.skill),
    skillAmount: bonus?.amount ?? 1,
    mechanics: settleMechanics(subclassText(columns), old ? [subclassText(old)] : []),
  };
  draft.subclasses = withRow(draft.subclasses, row);
  return row.id;
}

function settleLevels(steps: StoredLevelStep[], oldSteps: StoredLevelStep[]): StoredLevelStep[] {
  const earlier = oldSteps.flatMap(({ feature }) => (feature ? featureText(feature) : []));
  return steps.map(({ feature, ...step }) => ({
    ...step,
    feature: feature && { ...feature, mechanics: settleMechanics(featureText(feature), earlier) },
  }));
}

export function putClass(draft: CatalogRows, record: ClassRecord, old?: ClassEntity): string {
  const { classSkill, subclasses, startingItems, abilities, ...columns } = record;
  const classSkillId = classSkill && idOf(draft.skills, classSkill);
  const row = {
    ...idAndVersionOf(old),
    ...columns,
    classSkillId,
    mechanics: settleMechanics(classText(columns), old ? [classText(old)] : []),
    levelProgression: settleLevels(columns.levelProgression, old?.levelProgression ?? []),
  };
  const classId = row.id;
  draft.classes = withRow(draft.classes, row);

  // Parts keep their ids where possible, because an unfinished character in a browser refers to
  // them.
  const oldSubclasses = partsOfClass(draft.subclasses, classId);
  const oldAbilities = partsOfClass(draft.abilities, classId);
  const oldItems = partsOfClass(draft.startingItems, classId);
  removePartsOf(draft, classId);

  const unclaimed = oldSubclasses.filter(({ id }) => !subclasses.some((part) => part.id === id));
  const oldSubclass = pairByName(unclaimed, subclasses);
  const oldAbility = pairByName(oldAbilities, abilities);
  for (const { id, ...subclass } of subclasses) {
    const index = oldSubclasses.findIndex((part) => part.id === id);
    const [byId] = index === -1 ? [] : oldSubclasses.splice(index, 1);
    putSubclass(draft, { ...subclass, classId }, byId ?? oldSubclass(subclass.name));
  }
  const earlierAbilities = oldAbilities.map(abilityText);
  draft.abilities = draft.abilities.concat(
    abilities.map((ability, position) => {
      const id = oldAbility(ability.name)?.id ?? randomUUID();
      const mechanics = settleMechanics(abilityText(ability), earlierAbilities);
      return { ...ability, id, classId, position, mechanics };
    }),
  );
  draft.startingItems = draft.startingItems.concat(
    startingItems.map((name, position) => {
      const id = oldItems[position]?.id ?? randomUUID();
      return { id, classId, position, itemId: idOf(draft.items, name) };
    }),
  );
  return classId;
}

export function removePartsOf(draft: CatalogRows, classId: string): void {
  const isOfOtherClass = (part: { classId: string }): boolean => part.classId !== classId;
  draft.subclasses = draft.subclasses.filter(isOfOtherClass);
  draft.abilities = draft.abilities.filter(isOfOtherClass);
  draft.startingItems = draft.startingItems.filter(isOfOtherClass);
}
