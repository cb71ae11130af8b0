import type { EntityManager, EntityTarget, ObjectLiteral } from 'typeorm';

/**
 * Inserts a row with the database's present time as `createdAt`, and returns it. Rows that are
 * written under one lock are then in order, whichever table and process they come from. `now()`
 * would be when the transaction began, which can be before it got that lock.
 */
export async function insertNow<Row extends ObjectLiteral & { createdAt: Date }>(
  transaction: EntityManager,
  entity: EntityTarget<Row>,
  row: Omit<Row, 'createdAt' | 'position' | 'typeName'>,
): Promise<Row> {
  const values: ObjectLiteral = { ...row, createdAt: () => 'clock_timestamp()' };
  const { generatedMaps } = await transaction.insert<ObjectLiteral>(entity, values);
  return transaction.create(entity, { ...row, ...generatedMaps[0] } as Row);
}
