import type { MessageKey } from '../../../../../rules/error-messages';
import type { Named } from '../../../../../rules/sheet/names';
import { Refusal } from '../../../platform/refusal';
import { byName } from '../read-catalog';
import type { CatalogRows } from '../catalog-rows';
import { Describer } from './describe-rows';

type Users = Record<Extract<MessageKey, `usedBy${string}`>, (Named & { id: string })[]>;

/** The records that refer to this skill or item. Characters hold copies, and do not. */
export function usersOf(catalog: CatalogRows, id: string): Users {
  const describer = new Describer(catalog);
  const carriers = new Set(
    catalog.startingItems.filter(({ itemId }) => itemId === id).map(({ classId }) => classId),
  );
  return {
    usedByClasses: catalog.classes.filter((row) => row.classSkillId === id || carriers.has(row.id)),
    usedBySubclasses: catalog.subclasses
      .filter(({ skillId }) => skillId === id)
      .map((row) => ({ id: row.id, name: `${row.name} (${describer.nameOf(row.classId)})` })),
    usedByBackgrounds: catalog.backgrounds.filter(
      (row) => row.firstSkillId === id || row.secondSkillId === id,
    ),
    usedByItems: catalog.items.filter(({ damageSkillId }) => damageSkillId === id),
  };
}

export function assertUnused(catalog: CatalogRows, id: string): void {
  const users = usersOf(catalog, id);
  const kinds = ['usedByClasses', 'usedBySubclasses', 'usedByBackgrounds', 'usedByItems'] as const;
  const problems = kinds
    .filter((messageKey) => users[messageKey].length > 0)
    .map((messageKey) => {
      const names = users[messageKey]
        .toSorted(byName)
        .map(({ name }) => name)
        .join(', ');
      return { code: 'IN_USE' as const, field: 'id', messageKey, params: { names } };
    });
  if (problems.length > 0) throw new Refusal(...problems);
}
