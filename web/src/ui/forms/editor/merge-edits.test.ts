import { mergeEdits } from './merge-edits';

const row = (name: string, effect = '') => ({ name, effect });

test('where only one side changed a field it wins, and where both did, mine', () => {
  const opened = { hp: '6', name: 'A', stats: { mind: '0', body: '0' }, skills: ['X', 'Y'] };
  const mine = { hp: '7', name: 'Mine', stats: { mind: '1', body: '0' }, skills: ['X', 'Y'] };
  const theirs = { hp: '6', name: 'Theirs', stats: { mind: '0', body: '2' }, skills: ['X', 'Z'] };
  expect(mergeEdits(opened, mine, theirs)).toEqual({
    hp: '7',
    name: 'Mine',
    stats: { mind: '1', body: '2' },
    skills: ['X', 'Z'],
  });
});

test('both sides keep what they added, edited and removed in one list', () => {
  const opened = ['a', 'b', 'I remove', 'they remove', 'contested'].map((name) => row(name));
  const mine = [
    row('a', 'mine'),
    row('b'),
    row('they remove'),
    row('contested', 'mine'),
    row('my new'),
  ];
  const theirs = [row('a'), row('b', 'theirs'), row('I remove'), row('their new')];
  expect(mergeEdits(opened, mine, theirs)).toEqual([
    row('a', 'mine'),
    row('b', 'theirs'),
    row('contested', 'mine'),
    row('my new'),
    row('their new'),
  ]);
});

test('a row with an id is followed through a renaming', () => {
  const [opened, mine, theirs] = [row('old'), row('new'), row('old', 'theirs')].map((fields) => [
    { ...fields, subclassId: '1' },
  ]);
  expect(mergeEdits(opened, mine, theirs)).toEqual([
    { name: 'new', effect: 'theirs', subclassId: '1' },
  ]);
});
