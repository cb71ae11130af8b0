import type { MessageKey } from '../../../../../rules/error-messages';
import { byName, type Named } from '../../../../../rules/sheet/names';
import { Refusal } from '../../../platform/refusal';
import type { CatalogRows } from '../catalog-rows';
import { RecordBuilder } from './record-builder';

type UsingRecords = Record<Extract<MessageKey, `usedBy${string}`>, (Named & { id: string })[]>;

/** Finds the records that refer to a skill or item. Characters hold copies, so they never count. */
export function recordsUsing(catalog: CatalogRows, id: string): UsingRecords {
  const builder = new RecordBuilder(catalog);
  const startingClassIds = new Set(
    catalog.startingItems.filter(({ itemId }) => itemId === id).map(({ classId }) => classId),
  );
  return {
    usedByClasses: catalog.classes.filter(
      (row) => row.classSkillId === id || startingClassIds.has(row.id),
    ),
    usedBySubclasses: catalog.subclasses
      .filter(({ skillId }) => skillId === id)
      .map((row) => ({ id: row.id, name: `${row.name} (${builder.nameOf(row.classId)})` })),
    usedByBackgrounds: catalog.backgrounds.filter(
      (row) => row.firstSkillId === id || row.secondSkillId === id,
    ),
    usedByItems: catalog.items.filter(({ damageSkillId }) => damageSkillId === id),
  };
}

export function assertUnused(catalog: CatalogRows, id: string): void {
  const records = recordsUsing(catalog, id);
  const kinds = ['usedByClasses', 'usedBySubclasses', 'usedByBackgrounds', 'usedByItems'] as const;
  const problems = kinds
    .filter((messageKey) => records[messageKey].length > 0)
    .map((messageKey) => {
      const names = records[messageKey]
        .toSorted(byName)
        .map(({ name }) => name)
        .join(', ');
      return { code: 'IN_USE' as const, field: 'id', messageKey, params: { names } };
    });
  if (problems.length > 0) throw new Refusal(...problems);
}
