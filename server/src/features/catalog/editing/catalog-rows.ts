import { Any, type EntityManager, type EntityTarget } from 'typeorm';
import { fieldChanges } from '../../../platform/changes/field-changes';
import { AbilityEntity } from '../ability.entity';
import { BackgroundEntity } from '../background.entity';
import { ClassEntity } from '../class.entity';
import { ItemEntity } from '../item.entity';
import { SkillEntity } from '../skill.entity';
import { StartingItemEntity } from '../starting-item.entity';
import { SubclassEntity } from '../subclass.entity';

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

interface Row {
  id: string;
  name?: string;
}

/** Each comes after those that it refers to. */
const TABLES: [keyof CatalogRows, EntityTarget<Row>][] = [
  ['skills', SkillEntity],
  ['backgrounds', BackgroundEntity],
  ['items', ItemEntity],
  ['classes', ClassEntity],
  ['subclasses', SubclassEntity],
  ['abilities', AbilityEntity],
  ['startingItems', StartingItemEntity],
];

export async function readCatalogRows(manager: EntityManager): Promise<CatalogRows> {
  const inOrder = { order: { position: 'ASC' } } as const;
  return {
    skills: await manager.find(SkillEntity, inOrder),
    backgrounds: await manager.find(BackgroundEntity, inOrder),
    items: await manager.find(ItemEntity),
    classes: await manager.find(ClassEntity),
    subclasses: await manager.find(SubclassEntity, inOrder),
    abilities: await manager.find(AbilityEntity, inOrder),
    startingItems: await manager.find(StartingItemEntity, inOrder),
  };
}

/** Makes the tables, which hold `before`, hold `after`. It writes only the rows that differ. */
export async function writeCatalogRows(
  transaction: EntityManager,
  before: CatalogRows,
  after: CatalogRows,
): Promise<void> {
  for (const [table, entity] of TABLES) {
    await writeRows(transaction, entity, before[table], after[table]);
  }
  for (const [table, entity] of TABLES.toReversed()) {
    const kept = new Set(after[table].map(({ id }) => id));
    const gone = before[table].map(({ id }) => id).filter((id) => !kept.has(id));
    if (gone.length > 0) await transaction.delete(entity, { id: Any(gone) });
  }
}

async function writeRows(
  transaction: EntityManager,
  entity: EntityTarget<Row>,
  before: readonly Row[],
  after: readonly Row[],
): Promise<void> {
  const stored = new Map(before.map((row) => [row.id, row]));
  const changed = after.filter((row) => {
    const old = stored.get(row.id);
    return old !== row && (!old || fieldChanges(old, row).length > 0);
  });

  // Old names are given up first, or two rows could not swap theirs.
  for (const { id, name } of changed) {
    const old = stored.get(id);
    if (old && old.name !== name) await transaction.update(entity, id, { name: id });
  }
  for (const row of changed) await transaction.upsert(entity, row, ['id']);
}
