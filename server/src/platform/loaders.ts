import DataLoader from 'dataloader';
import type { DataSource, EntityManager } from 'typeorm';

type Batch<Value> = (manager: EntityManager, keys: string[]) => Promise<Value[]>;
export type Loader<Value> = (context: { loaders: Loaders }, key: string) => Promise<Value>;

/**
 * The DataLoaders of one operation, or of one event for all its subscribers. Batch functions do not
 * receive the viewer, so their results are safe to share between viewers.
 */
export class Loaders {
  private readonly byBatch = new Map<Batch<unknown>, DataLoader<string, unknown>>();

  constructor(private readonly db: DataSource) {}

  load<Value>(batch: Batch<Value>, key: string): Promise<Value> {
    let loader = this.byBatch.get(batch);
    if (!loader) {
      loader = new DataLoader((keys) => batch(this.db.manager, [...keys]));
      this.byBatch.set(batch, loader);
    }
    return loader.load(key) as Promise<Value>;
  }

  clear(): void {
    this.byBatch.clear();
  }
}

/** Defines a loader. `batch` must return one value for each key, in the same order as the keys. */
export function defineLoader<Value>(batch: Batch<Value>): Loader<Value> {
  return (context, key) => context.loaders.load(batch, key);
}

/** Defines a value that is created once per operation, and again after the loaders are cleared. */
export function perOperation<Value>(
  create: () => Value,
): (context: { loaders: Loaders }) => Promise<Value> {
  const load = defineLoader(() => Promise.resolve([create()]));
  return (context) => load(context, 'the only key');
}

/** Defines a loader that returns one row by its id, or null. */
export function rowLoader<Row extends { id: string }>(find: Batch<Row>): Loader<Row | null> {
  return defineLoader(async (manager, ids) => {
    const rows = new Map((await find(manager, ids)).map((row) => [row.id, row]));
    return ids.map((id) => rows.get(id) ?? null);
  });
}

/** Defines a loader that returns a parent's rows, in the order that `find` returns them. */
export function listLoader<Row>(find: Batch<Row>, parentOf: (row: Row) => string): Loader<Row[]> {
  return defineLoader(async (manager, parentIds) => {
    const lists = new Map(parentIds.map((id): [string, Row[]] => [id, []]));
    for (const row of await find(manager, parentIds)) lists.get(parentOf(row))?.push(row);
    return parentIds.map((id) => lists.get(id) ?? []);
  });
}
