import { findByName } from './sheet/names';
import { compareText, fold, matchesSearch } from './text';

test.each([
  ['Jakmèl', 'jakmel'],
  ['Bayamo\u0301n', 'BAYAMON'],
  ['D’Leau', "d'leau"],
  ['D´Leau', 'D`Leau'],
  ['Straße', 'STRASSE'],
  ['Łódź', 'lodz'],
  ['Cœur', 'coeur'],
  ['ΟΔΥΣΣΕΑΣ', 'Οδυσσέας'],
  ['Ёлка', 'елка'],
  ['İstanbul', 'istanbul'],
  [' \u202aRolling \u00a0Calf\u202c', 'rolling calf'],
])('%j and %j fold alike', (one, other) => {
  expect(fold(one)).toBe(fold(other));
});

test('a search needs every word, in any order', () => {
  const title = 'Rolling Calf at Half-Way Tree';
  const searches = ['rolling tree', 'TREE  calf', 'half way', 'calf-at', 'rolling stone'];
  expect(searches.map((search) => matchesSearch(title, search))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});

test('names are ordered without regard to accents or case', () => {
  expect(['Bob', 'Zoe', 'Ángel', 'élodie'].sort(compareText)).toEqual([
    'Ángel',
    'Bob',
    'élodie',
    'Zoe',
  ]);
});

test('a name finds its exact spelling first, and otherwise one that folds alike', () => {
  const rows = [{ name: 'Papa' }, { name: 'Papá' }, { name: "Grandmother's Bible" }];
  const found = ['papá', 'PAPA', 'grandmother’s  bible', 'Bible'].map((name) =>
    findByName(rows, name),
  );
  expect(found).toEqual([rows[1], rows[0], rows[2], undefined]);
});
