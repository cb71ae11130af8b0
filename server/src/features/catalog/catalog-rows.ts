import type { EntityManager } from 'typeorm';
import { JsonRows } from '../../platform/fast-paths/json-rows';
import { AbilityEntity } from './ability.entity';
import { BackgroundEntity } from './background.entity';
import { ClassEntity } from './class.entity';
import { ItemEntity } from './item.entity';
import { SkillEntity } from './skill.entity';
import { StartingItemEntity } from './starting-item.entity';
import { SubclassEntity } from './subclass.entity';

/**
 * This holds every row of the catalog's tables. An edit replaces lists and rows instead of
 * modifying them, so a shallow copy is a safe draft.
 */
export interface CatalogRows {
  skills: readonly SkillEntity[];
  backgrounds: readonly BackgroundEntity[];
  items: readonly ItemEntity[];
  classes: readonly ClassEntity[];
  subclasses: readonly SubclassEntity[];
  abilities: readonly AbilityEntity[];
  startingItems: readonly StartingItemEntity[];
}

export type CatalogTable = keyof CatalogRows;

export interface CatalogRow {
  id: string;
  name?: string;
}

/** Each table comes after the tables that it refers to, so rows can be written in this order. */
export const CATALOG_ENTITIES: Record<CatalogTable, new () => CatalogRow> = {
  skills: SkillEntity,
  backgrounds: BackgroundEntity,
  items: ItemEntity,
  classes: ClassEntity,
  subclasses: SubclassEntity,
  abilities: AbilityEntity,
  startingItems: StartingItemEntity,
};

export const CATALOG_TABLES = Object.keys(CATALOG_ENTITIES) as CatalogTable[];

/**
 * Reads the tables in one statement, so they agree with each other without a lock. A table that is
 * not asked for comes back empty.
 */
export async function readCatalogRows(
  manager: EntityManager,
  tables: readonly CatalogTable[] = CATALOG_TABLES,
): Promise<CatalogRows> {
  const lists = CATALOG_TABLES.map((table) => {
    const entity = CATALOG_ENTITIES[table];
    const metadata = manager.dataSource.getMetadata(entity);
    const order = metadata.hasColumnWithPropertyPath('position') ? 'entry.position' : 'entry.id';
    const from = `${metadata.tableName} AS entry WHERE ${tables.includes(table)}`;
    const rows = new JsonRows(manager.dataSource, entity, { alias: 'entry' });
    return { table, ...rows.asList(from, order) };
  });
  const columns = lists.map(({ table, sql }) => `${sql} AS "${table}"`);
  const [found] = await manager.query<[Record<CatalogTable, never>]>(`SELECT ${columns.join()}`);

  const rows: Partial<Record<CatalogTable, unknown>> = {};
  for (const { table, revive } of lists) rows[table] = revive?.(found[table]);
  return rows as CatalogRows;
}

/** Returns a function that gives one class's parts, in order. */
export function groupByClass<Part extends { classId: string; position: number }>(
  parts: readonly Part[],
): (classId: string) => Part[] {
  const groups = new Map<string, Part[]>();
  for (const part of parts) {
    const group = groups.get(part.classId) ?? [];
    group.push(part);
    groups.set(part.classId, group);
  }
  return (classId) => (groups.get(classId) ?? []).toSorted((a, b) => a.position - b.position);
}

export function partsOfClass<Part extends { classId: string; position: number }>(
  parts: readonly Part[],
  classId: string,
): Part[] {
  return parts.filter((part) => part.classId === classId).sort((a, b) => a.position - b.position);
}
