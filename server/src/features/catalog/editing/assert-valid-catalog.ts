import { CATALOG_LIMITS } from '../../../../../rules/catalog';
import { Refusal } from '../../../platform/refusal';
import { groupByClass, type CatalogRows } from '../catalog-rows';
import { formatCatalogFile } from './catalog-file';

/**
 * Refuses a draft that has no background, or that is too large to be exported and imported again.
 */
export async function assertValidCatalog(draft: CatalogRows): Promise<void> {
  if (draft.backgrounds.length === 0)
    throw new Refusal({ code: 'IN_USE', messageKey: 'lastBackground' });

  const { skills, records, parts, megabytes } = CATALOG_LIMITS;
  const subclassesOf = groupByClass(draft.subclasses);
  const subclassCounts = draft.classes.map(({ id }) => subclassesOf(id).length);
  assertAtMost(skills, [draft.skills.length]);
  assertAtMost(records, [draft.backgrounds.length, draft.items.length, draft.classes.length]);
  assertAtMost(parts, subclassCounts);
  if (Buffer.byteLength(await formatCatalogFile(draft)) > megabytes * 1_000_000) {
    throw new Refusal({ code: 'INVALID', messageKey: 'catalogTooLarge', params: { megabytes } });
  }
}

function assertAtMost(max: number, counts: number[]): void {
  if (counts.every((count) => count <= max)) return;
  throw new Refusal({ code: 'INVALID', messageKey: 'tooMany', params: { max } });
}
