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
 * Every row of the catalog's tables. An edit replaces lists and rows and never changes one, so a
 * shallow copy is a draft.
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

/** Each comes after those that it refers to. */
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
 * Reads the tables in one statement, so they are of one instant whatever the transaction's
 * isolation, and no lock is needed. A table that is not asked for is given as empty.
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

/** Each class's parts in their order, by the class's id. */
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
