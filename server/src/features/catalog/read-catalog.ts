import type { EntityManager } from 'typeorm';
import { ABILITIES_PER_CHARACTER } from '../../../../rules/sheet/abilities';
import { byName } from '../../../../rules/sheet/names';
import type { BackgroundEntity } from './background.entity';
import type { Background } from './background.type';
import { groupByClass, readCatalogRows, type CatalogRows, type CatalogTable } from './catalog-rows';
import type { CharacterClass, Subclass } from './class.type';
import type { ItemEntity } from './item.entity';
import type { Item } from './item.type';
import { SkillEntity } from './skill.entity';
import type { Skill } from './skill.type';
import type { SubclassEntity } from './subclass.entity';

export interface GameData {
  skills: Skill[];
  backgrounds: Background[];
  /** Items are sorted by name. */
  items: Item[];
  /** Classes are sorted by name, and each has all its parts. */
  classes: CharacterClass[];
}

const TABLES_OF: Record<keyof GameData, CatalogTable[]> = {
  skills: ['skills'],
  backgrounds: ['skills', 'backgrounds'],
  items: ['skills', 'items'],
  classes: ['skills', 'items', 'classes', 'subclasses', 'abilities', 'startingItems'],
};

type FindSkill = (id: string | null) => Skill | null;

/**
 * Reads the given lists as they were at one instant. Ask for everything that a decision needs in
 * one call, because an admin's edit can come between two calls.
 */
export async function readGameData<List extends keyof GameData>(
  manager: EntityManager,
  lists: readonly List[],
): Promise<Pick<GameData, List>> {
  const tables = lists.flatMap((list) => TABLES_OF[list]);
  const rows = await readCatalogRows(manager, tables);

  const skillsById = new Map(rows.skills.map((skill) => [skill.id, skill]));
  const findSkill: FindSkill = (id) => skillsById.get(id ?? '') ?? null;
  const items = rows.items.toSorted(byName).map((row) => toItem(row, findSkill));
  const gameData: GameData = {
    skills: [...rows.skills],
    backgrounds: rows.backgrounds.map((row) => toBackground(row, findSkill)),
    items,
    classes: toClasses(rows, items, findSkill),
  };
  return gameData;
}

/** Reads only the skills. Use `readGameData` if they must agree with another list. */
export function readSkills(manager: EntityManager): Promise<Skill[]> {
  return manager.find(SkillEntity, { order: { position: 'ASC' } });
}

/** Reads only the items. Use `readGameData` if they must agree with another list. */
export async function readItems(manager: EntityManager): Promise<Item[]> {
  return (await readGameData(manager, ['items'])).items;
}

function toClasses(rows: CatalogRows, items: Item[], findSkill: FindSkill): CharacterClass[] {
  const itemsById = new Map(items.map((item) => [item.id, item]));
  const subclassesOf = groupByClass(rows.subclasses);
  const abilitiesOf = groupByClass(rows.abilities);
  const startingItemsOf = groupByClass(rows.startingItems);

  return rows.classes.toSorted(byName).map(({ classSkillId, ...columns }) => {
    const subclasses = subclassesOf(columns.id).map((row) => toSubclass(row, findSkill));
    const abilities = abilitiesOf(columns.id);
    return {
      ...columns,
      classSkill: findSkill(classSkillId),
      subclasses,
      abilities,
      startingItems: startingItemsOf(columns.id).flatMap(
        ({ itemId }) => itemsById.get(itemId) ?? [],
      ),
      isComplete: subclasses.length > 0 && abilities.length >= ABILITIES_PER_CHARACTER,
    };
  });
}

function toBackground(
  { mind, body, soul, firstSkillId, secondSkillId, ...columns }: BackgroundEntity,
  findSkill: FindSkill,
): Background {
  return {
    ...columns,
    statAdjustment: { mind, body, soul },
    skills: [firstSkillId, secondSkillId].flatMap((skillId) => findSkill(skillId) ?? []),
  };
}

function toItem({ damageSkillId, ...columns }: ItemEntity, findSkill: FindSkill): Item {
  return { ...columns, damageSkill: findSkill(damageSkillId) };
}

function toSubclass(
  { skillId, skillAmount, ...columns }: SubclassEntity,
  findSkill: FindSkill,
): Subclass {
  const skill = findSkill(skillId);
  return { ...columns, skillIncrease: skill && { skill, amount: skillAmount } };
}
