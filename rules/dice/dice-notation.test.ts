import fc from 'fast-check';
import { formatDice, parseDice, parseRoll } from './dice-notation';
import { rollDice } from './rolls';

test.each([
  ['1d8−1', '1d8-1', ''],
  ['1d8 + -1', '1d8-1', ''],
  ['1d8 - -1', '1d8+1', ''],
  ['2W6', '2d6', ''],
  ['d%', '1d100', ''],
  ['1d8+1d6+2', '1d8+1d6+2', ''],
  ['2 + 1d8 – 1d4', '1d8-1d4+2', ''],
  ['4d6kh3', '4d6kh3', ''],
  ['4d6dl1', '4d6kh3', ''],
  ['2d20 kl', '2d20kl1', ''],
  ['２ｄ６＋１', '2d6+1', ''],
  ['/roll 1d8+2 sneak', '1d8+2', 'sneak'],
  ['1d8+2 dagger in the dark', '1d8+2', 'dagger in the dark'],
  ['1d6 kick', '1d6', 'kick'],
  ['1d8 # 2nd try + luck', '1d8', '2nd try + luck'],
])('%j is %j, labelled %j', (text, written, label) => {
  const roll = parseRoll(text)!;
  expect([formatDice(roll.dice), roll.label]).toEqual([written, label]);
});

test.each([
  '1d8 2',
  '1d8+STR',
  '1d8 - STR',
  '2d6 x2',
  '1d8 fire + 1d6 cold',
  '1d6!',
  '4d6kh5',
  '4d6dl4',
  '15d6+6d6',
  '3',
  '1d8+1.5',
])('%j is refused, and never rolled in part', (text) => expect(parseRoll(text)).toBeNull());

test('game data takes the same dice, but no label', () => {
  expect([formatDice(parseDice('1W8 + 1W6')!), parseDice('1d8 fire')]).toEqual(['1d8+1d6', null]);
});

test('only the kept faces count, and subtracted dice lower the total', () => {
  const faces = [3, 1, 6, 3, 2];
  const outcome = rollDice(() => faces.shift()!, parseRoll('4d6kh3-1d4+1')!.dice);
  expect(outcome).toMatchObject({ faces: [3, 6, 3, 2], droppedFaces: [1], total: 11 });
});

test('any sum is read alike however it is typed, and totals what its highest faces give', () => {
  const group = fc.record({
    count: fc.integer({ min: 1, max: 5 }),
    sides: fc.integer({ min: 2, max: 100 }),
    isSubtracted: fc.boolean(),
  });
  const style = fc.record({
    letter: fc.constantFrom('d', 'D', 'W'),
    minus: fc.constantFrom('-', '−', '–', '+ -'),
    gap: fc.constantFrom('', ' ', '\u00a0'),
  });
  const property = fc.property(
    fc.array(group, { minLength: 1, maxLength: 4 }),
    fc.nat(99),
    style,
    (groups, bonus, { letter, minus, gap }) => {
      const terms = groups.flatMap(({ count, sides, isSubtracted }) => [
        isSubtracted ? minus : '+',
        `${count}${letter}${sides}`,
      ]);
      const { dice, label } = parseRoll(`${[...terms, '+', bonus].join(gap)} wild swing`)!;
      const highest = groups.reduce(
        (sum, { count, sides, isSubtracted }) => sum + count * (isSubtracted ? -sides : sides),
        bonus,
      );
      expect([rollDice((sides) => sides, dice).total, label]).toEqual([highest, 'wild swing']);
      expect(parseDice(formatDice(dice))).toEqual(dice);
    },
  );
  fc.assert(property, { seed: 13 });
});
