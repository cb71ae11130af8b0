import type { DataSource, EntityManager } from 'typeorm';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { CATALOG_ENTITIES, readCatalogRows, type CatalogRows } from '../catalog-rows';
import { ClassEntity, type StoredLevelStep } from '../class.entity';
import { SeedEntity } from '../seed.entity';
import {
  abilityText,
  classText,
  featureText,
  itemText,
  subclassText,
  type EntryText,
} from './entry-texts';
import { bundledMechanicsOf } from './settle-mechanics';

const SEED = { name: 'catalog-mechanics' };

/**
 * Gives the bundled mechanics to game data that was stored without them. It runs once in the life
 * of a database, so that what an admin removes stays removed.
 */
export async function seedCatalogMechanics(db: DataSource): Promise<void> {
  await db.transaction(async (transaction) => {
    await acquireLock(transaction, 'setUp');
    if (await transaction.existsBy(SeedEntity, SEED)) return;
    await acquireLock(transaction, 'catalog');

    const rows = await readCatalogRows(transaction);
    await fillColumn(transaction, 'classes', rows.classes, classText);
    await fillColumn(transaction, 'subclasses', rows.subclasses, subclassText);
    await fillColumn(transaction, 'abilities', rows.abilities, abilityText);
    await fillColumn(transaction, 'items', rows.items, itemText);
    for (const { id, levelProgression } of rows.classes) {
      await transaction.update(ClassEntity, id, {
        levelProgression: levelProgression.map(withFeatureMechanics),
      });
    }
    await transaction.insert(SeedEntity, SEED);
  });
}

async function fillColumn<Row extends { id: string }>(
  transaction: EntityManager,
  table: keyof CatalogRows,
  rows: readonly Row[],
  textOf: (row: Row) => EntryText,
): Promise<void> {
  const { tableName } = transaction.dataSource.getMetadata(CATALOG_ENTITIES[table]);
  const gains = rows
    .map((row) => ({ id: row.id, mechanics: bundledMechanicsOf(textOf(row)) }))
    .filter(({ mechanics }) => mechanics);
  await transaction.query(
    `UPDATE ${tableName} AS entry SET mechanics = gain.mechanics
     FROM jsonb_to_recordset($1::text::jsonb) AS gain (id uuid, mechanics jsonb)
     WHERE entry.id = gain.id AND entry.mechanics IS NULL`,
    [JSON.stringify(gains)],
  );
}

function withFeatureMechanics(step: StoredLevelStep): StoredLevelStep {
  const { feature } = step;
  if (!feature || feature.mechanics !== undefined) return step;
  return { ...step, feature: { ...feature, mechanics: bundledMechanicsOf(featureText(feature)) } };
}
