import type { PoolClient } from 'pg';
import type PgBoss from 'pg-boss';
import type { DataSource, EntityManager, QueryRunner } from 'typeorm';

async function clientOf(runner: QueryRunner): Promise<PoolClient> {
  return (await runner.connect()) as PoolClient;
}

/** pg-boss on our own pool, which is how it reaches the embedded database too. */
export function pooledConnection(db: DataSource): PgBoss.Db {
  return {
    async executeSql(text, values) {
      const runner = db.createQueryRunner();
      const client = await clientOf(runner);
      try {
        return await client.query(text, values);
      } catch (error) {
        // Its scripts begin their own transactions, and a failed one must not go back to the pool.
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
