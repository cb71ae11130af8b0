import type { MessageKey } from '../../../../../rules/error-messages';
import { Refusal } from '../../../platform/refusal';
import { byName } from '../read-catalog';
import type { CatalogRows } from './catalog-rows';
import { Describer } from './describe-rows';
import type { Named } from './names';

/** Refuses, naming them, if any records refer to this skill or item. Characters hold copies, and do not. */
export function assertUnused(catalog: CatalogRows, id: string): void {
  const describer = new Describer(catalog);
  const carriers = catalog.startingItems
    .filter(({ itemId }) => itemId === id)
    .map(({ classId }) => classId);
  const users: [MessageKey, Named[]][] = [
    [
      'usedByClasses',
      catalog.classes.filter((row) => row.classSkillId === id || carriers.includes(row.id)),
    ],
    [
      'usedBySubclasses',
      catalog.subclasses
        .filter(({ skillId }) => skillId === id)
        .map(({ name, classId }) => ({ name: `${name} (${describer.nameOf(classId)})` })),
    ],
    [
      'usedByBackgrounds',
      catalog.backgrounds.filter((row) => row.firstSkillId === id || row.secondSkillId === id),
    ],
    ['usedByItems', catalog.items.filter(({ damageSkillId }) => damageSkillId === id)],
  ];

  const problems = users
    .filter(([, records]) => records.length > 0)
    .map(([messageKey, records]) => {
      const names = records
        .toSorted(byName)
        .map(({ name }) => name)
        .join(', ');
      return { code: 'IN_USE' as const, field: 'id', messageKey, params: { names } };
    });
  if (problems.length > 0) throw new Refusal(...problems);
}
