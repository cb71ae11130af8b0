import { compareTranslation, findUnusedKeys, flatten } from './translation-checks';

const english = flatten({
  hello: 'Hello {{name}}',
  list: { count_one: '{{count}} game', count_other: '{{count}} games' },
});
const german = {
  hello: 'Hallo {{name}}',
  'list.count_one': '{{count}} Runde',
  'list.count_other': '{{count}} Runden',
};

test('a complete translation passes, by the plural forms of its own language', () => {
  expect(compareTranslation(english, german, 'de')).toEqual([]);
  expect(compareTranslation(english, german, 'fr')).toEqual(['list.count_many is missing']);
});

test('an extra key and a lost placeholder are each reported', () => {
  expect(compareTranslation(english, { ...german, hello: 'Hallo', bye: 'Tschüss' }, 'de')).toEqual([
    'bye is not in English',
    'hello must have exactly: {{name}}',
  ]);
});

test('a key counts as used when spelt out or matched by a template, and not otherwise', () => {
  expect(findUnusedKeys(english, ["t('common:hello')", 't(`list.${name}`)'])).toEqual([]);
  expect(findUnusedKeys(english, ["t('list.count')", 't(`other.${name}`)'])).toEqual([
    'hello is not used',
  ]);
});
