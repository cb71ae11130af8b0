import { experienceProgress } from './levels';
import { deriveSheet, type SheetSources } from './sheet';
import { formatSkillBonus, parseSkillBonus } from './skills';

const mystic = {
  characterClass: {
    baseHp: 6,
    baseDefence: 3,
    classSkill: 'MAGIC',
    levelProgression: [
      { level: 9, title: 'Master' },
      { level: 1, title: 'Magician' },
      { level: 5, title: 'Medium' },
    ],
  },
  subclass: { statIncrease: 'soul', skillIncrease: { skill: 'MAGIC', amount: 1 } },
  background: { statAdjustment: { mind: 0, body: 0, soul: 2 }, skills: ['MAGIC', 'FAITH'] },
} satisfies SheetSources;

test('a skill adds up its class, subclass and background, and shows the parts', () => {
  expect(deriveSheet(mystic).skills).toEqual([
    {
      name: 'MAGIC',
      value: 3,
      parts: [
        { source: 'CLASS', amount: 1 },
        { source: 'SUBCLASS', amount: 1 },
        { source: 'BACKGROUND', amount: 1 },
      ],
    },
    { name: 'FAITH', value: 1, parts: [{ source: 'BACKGROUND', amount: 1 }] },
  ]);
});

test('a skill stops at 5', () => {
  const subclass = { statIncrease: null, skillIncrease: { skill: 'MAGIC', amount: 9 } };
  expect(deriveSheet({ ...mystic, subclass }).skills[0]?.value).toBe(5);
});

test('a class alone gives base stats, and 0 HP or defence count as 6 and 3', () => {
  const characterClass = { baseHp: 0, baseDefence: 0, classSkill: null, levelProgression: [] };
  expect(deriveSheet({ characterClass })).toEqual({
    title: null,
    stats: { mind: 2, body: 2, soul: 2 },
    maxHp: 6,
    defence: 3,
    skills: [],
    nextLevel: 1000,
  });
});

test.each([
  [4, 'Magician', 9, 4, 4000],
  [5, 'Medium', 10, 5, 5000],
  [10, 'Master', 15, 5, 10_000],
])('level %i is a %s with %i HP and %i Soul', (level, title, maxHp, soul, nextLevel) => {
  expect(deriveSheet(mystic, level)).toMatchObject({ title, maxHp, stats: { soul }, nextLevel });
});

test('the experience bar is experience over next level, and complete at level 10', () => {
  expect(experienceProgress(2, 1700)).toBe(0.85);
  expect(experienceProgress(1, 1300)).toBe(1);
  expect(experienceProgress(10, 9000)).toBe(1);
});

test.each(['+1 STUDY', '+1 study', ' + 1  Study ', '1STUDY'])('%p is +1 STUDY', (text) => {
  expect(formatSkillBonus(parseSkillBonus(text)!)).toBe('+1 STUDY');
});

test.each(['', 'STUDY', '+1', '-1 STUDY', '+0 STUDY', '+12 STUDY'])('%p is no bonus', (text) => {
  expect(parseSkillBonus(text)).toBeNull();
});
