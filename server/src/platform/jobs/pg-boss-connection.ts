import type { PoolClient } from 'pg';
import type PgBoss from 'pg-boss';
import type { DataSource, EntityManager, QueryRunner } from 'typeorm';

async function clientOf(runner: QueryRunner): Promise<PoolClient> {
  return (await runner.connect()) as PoolClient;
}

/** Runs pg-boss on our own connection pool, so that it works with the embedded database too. */
export function pooledConnection(db: DataSource): PgBoss.Db {
  return {
    async executeSql(text, values) {
      const runner = db.createQueryRunner();
      const client = await clientOf(runner);
      try {
        return await client.query(text, values);
      } catch (error) {
        // pg-boss's scripts open transactions. A failed one must end before the pool reuses it.
        await client.query('ROLLBACK').catch(() => undefined);
        throw error;
      } finally {
        await runner.release();
      }
    },
  };
}

export function transactionConnection({ queryRunner }: EntityManager): PgBoss.Db {
  if (!queryRunner) throw new Error('A job must be enqueued inside a transaction.');
  return { executeSql: async (text, values) => (await clientOf(queryRunner)).query(text, values) };
}
