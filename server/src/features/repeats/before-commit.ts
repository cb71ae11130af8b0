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
 * Wraps the database so that a transaction that wrote anything runs `step` just before it commits.
 * The use case's change and `step` then commit together, without the use case knowing of `step`.
 */
export function withStepBeforeCommit(db: DataSource, step: Step): DataSource {
  const withStep = (work: Work): Work => {
    return async (transaction) => {
      const result = await work(transaction);
      if (await hasWritten(transaction)) await step(transaction, result);
      return result;
    };
  };
  // Transactions that set an isolation level only read, so they skip the step.
  const transaction = (
    ...args: [Work] | Parameters<DataSource['transaction']>
  ): Promise<unknown> =>
    args.length === 1 ? db.transaction(withStep(args[0])) : db.transaction(...args);
  return Object.assign(Object.create(db) as DataSource, { transaction });
}
