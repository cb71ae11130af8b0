import DataLoader from 'dataloader';
import type { DataSource, EntityManager } from 'typeorm';

type Batch<Value> = (manager: EntityManager, keys: string[]) => Promise<Value[]>;
export type Loader<Value> = (context: { loaders: Loaders }, key: string) => Promise<Value>;

/**
 * The batched reads of one operation, or of one event for all its subscribers. A batch function is
 * never told who is asking, which is what makes sharing its results between viewers safe.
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

/** A loader whose batch function answers with one value for each key, in the keys' order. */
export function defineLoader<Value>(batch: Batch<Value>): Loader<Value> {
  return (context, key) => context.loaders.load(batch, key);
}

/** A value that one operation shares with itself. It is made afresh when the loaders are cleared. */
export function perOperation<Value>(
  create: () => Value,
): (context: { loaders: Loaders }) => Promise<Value> {
  const load = defineLoader(() => Promise.resolve([create()]));
  return (context) => load(context, 'the only key');
}

/** A loader of one row by its id. */
export function rowLoader<Row extends { id: string }>(find: Batch<Row>): Loader<Row | null> {
  return defineLoader(async (manager, ids) => {
    const rows = new Map((await find(manager, ids)).map((row) => [row.id, row]));
    return ids.map((id) => rows.get(id) ?? null);
  });
}

/** A loader of the rows that belong to a parent, in the order that `find` gives them. */
export function listLoader<Row>(find: Batch<Row>, parentOf: (row: Row) => string): Loader<Row[]> {
  return defineLoader(async (manager, parentIds) => {
    const lists = new Map(parentIds.map((id): [string, Row[]] => [id, []]));
    for (const row of await find(manager, parentIds)) lists.get(parentOf(row))?.push(row);
    return parentIds.map((id) => lists.get(id) ?? []);
  });
}
