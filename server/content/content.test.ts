import { ACTION_KINDS } from '../../rules/sheet/abilities';
import { withoutMechanics } from '../test/json';
import { bundledClasses } from './bundled-classes';
import { skills } from './skills';

test('there are 132 abilities, and no two share a name or an effect', () => {
  const abilities = bundledClasses.flatMap((content) => content.abilities);
  expect(abilities).toHaveLength(132);
  expect(new Set(abilities.map(({ name }) => name.toLowerCase())).size).toBe(132);
  expect(new Set(abilities.map(({ effect }) => effect)).size).toBe(132);
});

test('every word in capitals is a skill or HP, so no text asks for a roll that does not exist', () => {
  const known = ['HP', 'DJ', 'ID', ...ACTION_KINDS, ...skills.map(({ name }) => name)];
  const capitals = JSON.stringify(withoutMechanics(bundledClasses)).match(/\b[A-Z_]{2,}\b/g) ?? [];
  expect(capitals.filter((word) => !known.includes(word))).toEqual([]);
});

test.each(bundledClasses)('$name is written in full', (content) => {
  expect(content.abilities).toHaveLength(12);
  expect(new Set(content.abilities.map(({ action }) => action))).toEqual(new Set(ACTION_KINDS));
  expect(content.subclasses.length).toBeGreaterThanOrEqual(3);
  expect(content.startingItems.some((item) => item.damageDice)).toBe(true);
  expect(content.experienceBoosts).not.toEqual([]);
  expect(content.levelProgression.map(({ level, feature }) => [level, Boolean(feature)])).toEqual([
    [1, false],
    [5, true],
    [9, true],
  ]);
});
