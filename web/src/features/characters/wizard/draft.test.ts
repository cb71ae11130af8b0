import { choicesOf, EMPTY_DRAFT, parseDraft, reachableStep, type Draft } from './draft';
import type { WizardCatalogQuery } from './wizard.generated';

const draft: Draft = {
  step: 'finishing',
  classId: 'mystic',
  subclassId: 'dreamer',
  abilityIds: ['salt', 'rice'],
  backgroundId: 'country',
  name: 'Moonshine',
};

function catalogWithout(deleted: string) {
  const rows = (...ids: string[]) => ids.filter((id) => id !== deleted).map((id) => ({ id }));
  const parts = {
    isComplete: true,
    subclasses: rows('dreamer'),
    abilities: rows('salt', 'rice', 'cork'),
  };
  return {
    classes: rows('mystic').map((row) => ({ ...row, ...parts })),
    backgrounds: rows('country'),
  } as WizardCatalogQuery;
}

test.each([
  ['nothing', 'finishing'],
  ['country', 'background'],
  ['rice', 'abilities'],
  ['dreamer', 'class'],
  ['mystic', 'class'],
])('after an admin deletes %s, a saved draft reopens at %s', (deleted, step) => {
  expect(reachableStep(draft.step, choicesOf(draft, catalogWithout(deleted)))).toBe(step);
});

test('a stored draft is read back, and a damaged one is an empty one', () => {
  expect(parseDraft(JSON.stringify(draft))).toEqual(draft);
  for (const damaged of [null, '{', 'null', '7', '{"step":9,"name":{},"abilityIds":"x"}']) {
    expect(parseDraft(damaged)).toEqual(EMPTY_DRAFT);
  }
});
