import type { EntityManager } from 'typeorm';
import { CATALOG_LIMITS } from '../../../../../rules/catalog';
import { reportAdminChanges, type RecordChange } from '../../../platform/changes/record-change';
import type { SignedInContext } from '../../../platform/context';
import { takeTurn } from '../../../platform/database/advisory-locks';
import { violatesUniqueness } from '../../../platform/database/constraints';
import { invalid, Refusal } from '../../../platform/refusal';
import { changesBetween, withRaisedVersions } from './catalog-changes';
import { printCatalogFile } from './catalog-file';
import { groupByClass, readCatalogRows, type CatalogRows } from '../catalog-rows';
import { writeCatalogRows } from './write-rows';

/**
 * The one way that game data changes, from a single field to a whole file. `edit` works on a draft
 * of the whole catalog, which is small, and the difference is what is written and logged. Edits
 * take turns, so names and references that hold in the draft hold in the database.
 */
export async function changeCatalog<Result>(
  context: SignedInContext,
  transaction: EntityManager,
  edit: (draft: CatalogRows) => Result | Promise<Result>,
): Promise<{ result: Result; changes: RecordChange[] }> {
  await takeTurn(transaction, 'catalog');
  const before = await readCatalogRows(transaction);
  const draft = { ...before };
  const result = await edit(draft);
  await assertUsable(draft);

  const changes = await changesBetween(before, draft);
  await writeCatalogRows(transaction, before, withRaisedVersions(draft, changes)).catch(
    (error: unknown) => {
      // The database's idea of a letter's case can differ from JavaScript's.
      throw violatesUniqueness(error) ? invalid('name', 'nameTaken') : error;
    },
  );
  await reportAdminChanges(context, transaction, changes);
  return { result, changes };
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
