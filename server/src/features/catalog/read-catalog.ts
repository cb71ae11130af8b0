import { Any, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { ABILITIES_PER_CHARACTER } from '../../../../rules/abilities';
import { AbilityEntity } from './ability.entity';
import { BackgroundEntity } from './background.entity';
import type { Background } from './background.type';
import { ClassEntity } from './class.entity';
import type { CharacterClass, Subclass } from './class.type';
import { ItemEntity } from './item.entity';
import type { Item } from './item.type';
import { SkillEntity } from './skill.entity';
import type { Skill } from './skill.type';
import { StartingItemEntity } from './starting-item.entity';
import { SubclassEntity } from './subclass.entity';

const IN_ORDER = { position: 'ASC' } as const;

type FindSkill = (id: string | null) => Skill | null;

export function readSkills(manager: EntityManager): Promise<Skill[]> {
  return manager.find(SkillEntity, { order: IN_ORDER });
}

async function skillFinder(manager: EntityManager): Promise<FindSkill> {
  const skills = await readSkills(manager);
  return (id) => skills.find((skill) => skill.id === id) ?? null;
}

export async function readBackgrounds(
  manager: EntityManager,
  where: FindOptionsWhere<BackgroundEntity> = {},
): Promise<Background[]> {
  const findSkill = await skillFinder(manager);
  const rows = await manager.find(BackgroundEntity, { where, order: IN_ORDER });
  return rows.map(({ mind, body, soul, firstSkillId, secondSkillId, ...columns }) => ({
    ...columns,
    statAdjustment: { mind, body, soul },
    skills: [firstSkillId, secondSkillId].flatMap((skillId) => findSkill(skillId) ?? []),
  }));
}

/** Whole classes by name, in the same six statements however many there are. */
export async function readClasses(
  manager: EntityManager,
  where: FindOptionsWhere<ClassEntity> = {},
): Promise<CharacterClass[]> {
  const findSkill = await skillFinder(manager);
  const classes = (await manager.findBy(ClassEntity, where)).toSorted(byName);
  const parts = { where: { classId: Any(classes.map(({ id }) => id)) }, order: IN_ORDER };
  const allSubclasses = await manager.find(SubclassEntity, parts);
  const allAbilities = await manager.find(AbilityEntity, parts);
  const allStartingItems = await manager.find(StartingItemEntity, parts);
  const items = await manager.findBy(ItemEntity, {
    id: Any(allStartingItems.map(({ itemId }) => itemId)),
  });

  return classes.map(({ classSkillId, ...columns }) => {
    const isPart = (part: { classId: string }): boolean => part.classId === columns.id;
    const subclasses = allSubclasses.filter(isPart).map((row) => toSubclass(row, findSkill));
    const abilities = allAbilities.filter(isPart);
    return {
      ...columns,
      classSkill: findSkill(classSkillId),
      subclasses,
      abilities,
      startingItems: allStartingItems
        .filter(isPart)
        .flatMap(({ itemId }) => items.filter((item) => item.id === itemId))
        .map((item) => toItem(item, findSkill)),
      isComplete: subclasses.length > 0 && abilities.length >= ABILITIES_PER_CHARACTER,
    };
  });
}

export async function readItems(manager: EntityManager): Promise<Item[]> {
  const findSkill = await skillFinder(manager);
  const rows = await manager.find(ItemEntity);
  return rows.toSorted(byName).map((row) => toItem(row, findSkill));
}

/** In code, because the database's order depends on its collation. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, 'en');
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
