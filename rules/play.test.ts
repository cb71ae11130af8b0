import { d8Chance, D8_TARGETS } from './play';

test.each([
  [0, D8_TARGETS.normal, 4 / 8],
  [1, D8_TARGETS.normal, 5 / 8],
  [2, D8_TARGETS.hard, 4 / 8],
  [0, D8_TARGETS.dire, 0],
  [5, D8_TARGETS.normal, 7 / 8],
])(
  '+%i against %i succeeds %d of the time, since a natural 1 always fails',
  (skill, target, chance) => {
    expect(d8Chance(skill, target)).toBe(chance);
  },
);
