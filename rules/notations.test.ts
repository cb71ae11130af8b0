import fc from 'fast-check';
import { DICE_LIMITS, formatDice, parseDice } from './dice/dice-notation';
import { parseMoney } from './sheet/money';

test.each([
  ['150', 150],
  ['150 fc', 150],
  ['150fc', 150],
  ['$150', 150],
  [' $ 1,500 FC ', 1500],
  ['0', 0],
  ['', null],
  ['-5', null],
  ['1.500', 1500],
  ['1\u00a0500 fc', 1500],
  ['1,50', null],
  ['150 gold', null],
])('money %j is %j', (text, amount) => {
  expect(parseMoney(text)).toBe(amount);
});

test.each([
  ['d8', '1d8'],
  [' 2 D 6 + 1 ', '2d6+1'],
  ['1d4-0', '1d4'],
  ['3', '3'],
  ['0d6', null],
  ['21d6', null],
  ['1d1', null],
  ['1d101', null],
  ['1d6+100', null],
  ['1d6+', null],
  ['', null],
])('dice %j are %j', (text, written) => {
  const dice = parseDice(text);
  expect(dice && formatDice(dice)).toBe(written);
});

test('dice within the limits read back as they were written', () => {
  const dice = fc.record({
    count: fc.integer({ min: 1, max: DICE_LIMITS.count }),
    sides: fc.integer({ min: 2, max: DICE_LIMITS.sides }),
    modifier: fc.integer({ min: -DICE_LIMITS.modifier, max: DICE_LIMITS.modifier }),
  });
  fc.assert(
    fc.property(dice, (given) => expect(parseDice(formatDice(given))).toEqual(given)),
    { seed: 4 },
  );
});
