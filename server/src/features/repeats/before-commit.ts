import type { DataSource, EntityManager } from 'typeorm';

type Work = (transaction: EntityManager) => Promise<unknown>;
type Step = (transaction: EntityManager, result: unknown) => Promise<void>;

async function hasWritten(transaction: EntityManager): Promise<boolean> {
  const [{ id }] = await transaction.query<[{ id: string | null }]>(
    'SELECT pg_current_xact_id_if_assigned()::text AS id',
  );
  return id !== null;
}

/**
 * The same database, except that a transaction that has written anything runs `step` last, so that
 * both commit or neither does. Use cases need not know of it.
 */
export function withStepBeforeCommit(db: DataSource, step: Step): DataSource {
  const withStep = (work: Work): Work => {
    return async (transaction) => {
      const result = await work(transaction);
      if (await hasWritten(transaction)) await step(transaction, result);
      return result;
    };
  };
  // A transaction that names an isolation level is a snapshot for reading.
  const transaction = (
    ...args: [Work] | Parameters<DataSource['transaction']>
  ): Promise<unknown> =>
    args.length === 1 ? db.transaction(withStep(args[0])) : db.transaction(...args);
  return Object.assign(Object.create(db) as DataSource, { transaction });
}
