import type { EntityManager } from 'typeorm';
import { batchesOf } from '../../../platform/batches';
import type { SignedInContext } from '../../../platform/context';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { violatesUniqueness } from '../../../platform/database/constraints';
import { runLongTransaction } from '../../../platform/database/long-transaction';
import type { Statement } from '../../../platform/database/statement';
import { invalid } from '../../../platform/refusal';
import { writeAuditLog } from '../../audit/audit-log';
import type { RecordChange } from '../../audit/record-change';
import { CATALOG_ENTITIES, readCatalogRows, type CatalogRows } from '../catalog-rows';
import { assertValidCatalog } from './assert-valid-catalog';
import { changesBetween } from './catalog-changes';
import { withRaisedVersions } from './raise-versions';
import { ROWS_PER_STATEMENT, statementsToWrite } from './write-rows';

type Edit<Result> = (draft: CatalogRows) => Result | Promise<Result>;

interface Plan<Result> {
  /** This identifies the state of the tables for which the plan was made. */
  revision: string;
  result: Result;
  changes: RecordChange[];
  statements: Statement[];
}

/**
 * Every change to the game data goes through here, from one field to a whole file. `edit` works on
 * a draft of the whole catalog, and the difference is written and audited. `answer` then builds the
 * return value in the same transaction.
 *
 * The plan is made before the transaction, because the embedded database takes no other write during
 * one. If another edit got in between, `edit` runs again under the lock.
 */
export async function changeCatalog<Result, Answer>(
  context: SignedInContext,
  edit: Edit<Result>,
  answer: (
    change: Pick<Plan<Result>, 'result' | 'changes'>,
    transaction: EntityManager,
  ) => Answer | Promise<Answer>,
): Promise<Answer> {
  const firstPlan = await planChange(context.db.manager, edit);

  return runLongTransaction(context.db, async (transaction, giveWay) => {
    await acquireLock(transaction, 'catalog');
    const isCurrent = (await readRevision(transaction)) === firstPlan.revision;
    const plan = isCurrent ? firstPlan : await planChange(transaction, edit);
    try {
      for (const statement of plan.statements) {
        await transaction.query(...statement);
        await giveWay();
      }
    } catch (error) {
      // The database can treat two names as the same although JavaScript tells them apart.
      throw violatesUniqueness(error) ? invalid('name', 'nameTaken') : error;
    }
    for (const changes of batchesOf(plan.changes, ROWS_PER_STATEMENT)) {
      await writeAuditLog(context, transaction, changes);
      await giveWay();
    }
    return answer(plan, transaction);
  });
}

async function planChange<Result>(
  manager: EntityManager,
  edit: Edit<Result>,
): Promise<Plan<Result>> {
  const revision = await readRevision(manager);
  const before = await readCatalogRows(manager);
  const draft = { ...before };
  const result = await edit(draft);
  await assertValidCatalog(draft);

  const changes = await changesBetween(before, draft);
  const after = withRaisedVersions(draft, changes);
  const statements = await statementsToWrite(manager.dataSource, before, after);
  return { revision, result, changes, statements };
}

/**
 * Returns text that changes whenever any row does. It uses `xmin`, which is PostgreSQL's id for the
 * transaction that wrote a row.
 */
async function readRevision(manager: EntityManager): Promise<string> {
  const tables = Object.values(CATALOG_ENTITIES).map((entity) => {
    const { tableName } = manager.dataSource.getMetadata(entity);
    return `(SELECT (count(*), sum(xmin::text::bigint)) FROM ${tableName})`;
  });
  const [{ revision }] = await manager.query<[{ revision: string }]>(
    `SELECT concat(${tables.join()}) AS revision`,
  );
  return revision;
}
