import type { EntityManager } from 'typeorm';
import { CATALOG_LIMITS } from '../../../../../rules/catalog';
import type { SignedInContext } from '../../../platform/context';
import { acquireLock } from '../../../platform/database/advisory-locks';
import { violatesUniqueness } from '../../../platform/database/constraints';
import type { Statement } from '../../../platform/database/statement';
import { invalid, Refusal } from '../../../platform/refusal';
import { reportAdminChanges } from '../../audit/audit-log';
import type { RecordChange } from '../../audit/record-change';
import { CATALOG_ENTITIES, groupByClass, readCatalogRows, type CatalogRows } from '../catalog-rows';
import { changesBetween, withRaisedVersions } from './catalog-changes';
import { printCatalogFile } from './catalog-file';
import { statementsToWrite } from './write-rows';

type Edit<Result> = (draft: CatalogRows) => Result | Promise<Result>;

interface Plan<Result> {
  /** The state of the tables that the plan was made for. */
  revision: string;
  result: Result;
  changes: RecordChange[];
  statements: Statement[];
}

/**
 * The one way that game data changes, from a single field to a whole file. `edit` works on a draft
 * of the whole catalog, and the difference is written and logged. `answer` then runs in the same
 * transaction.
 *
 * The plan is made before the transaction, because the embedded database serves nobody else during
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

  return context.db.transaction(async (transaction) => {
    await acquireLock(transaction, 'catalog');
    const isCurrent = (await readRevision(transaction)) === firstPlan.revision;
    const plan = isCurrent ? firstPlan : await planChange(transaction, edit);
    try {
      for (const statement of plan.statements) await transaction.query(...statement);
    } catch (error) {
      // The database's idea of a letter's case can differ from JavaScript's.
      throw violatesUniqueness(error) ? invalid('name', 'nameTaken') : error;
    }
    await reportAdminChanges(context, transaction, plan.changes);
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
  await assertUsable(draft);

  const changes = await changesBetween(before, draft);
  const after = withRaisedVersions(draft, changes);
  const statements = await statementsToWrite(manager.dataSource, before, after);
  return { revision, result, changes, statements };
}

/** Changes whenever a row does: `xmin` is PostgreSQL's number for the write that made a row. */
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

/** Holds a draft to the file's limits, so that whatever is exported can be imported. */
export async function assertUsable(draft: CatalogRows): Promise<void> {
  if (draft.backgrounds.length === 0)
    throw new Refusal({ code: 'IN_USE', messageKey: 'lastBackground' });

  const { skills, records, parts, megabytes } = CATALOG_LIMITS;
  const subclassesOf = groupByClass(draft.subclasses);
  const subclassCounts = draft.classes.map(({ id }) => subclassesOf(id).length);
  assertAtMost(skills, [draft.skills.length]);
  assertAtMost(records, [draft.backgrounds.length, draft.items.length, draft.classes.length]);
  assertAtMost(parts, subclassCounts);
  if (Buffer.byteLength(await printCatalogFile(draft)) > megabytes * 1_000_000) {
    throw new Refusal({ code: 'INVALID', messageKey: 'catalogTooLarge', params: { megabytes } });
  }
}

function assertAtMost(max: number, counts: number[]): void {
  if (counts.every((count) => count <= max)) return;
  throw new Refusal({ code: 'INVALID', messageKey: 'tooMany', params: { max } });
}
