import { parseMoney } from '../../../rules/sheet/money';
import { notation, wholeNumber } from './loose-values';

const schemas = [wholeNumber({ min: 0, max: 5000 }), notation(parseMoney, 'moneyInvalid')];
const readByEach = (value: unknown) => schemas.map((schema) => schema.safeParse(value).data);

test.each([
  ['2.000', 2000],
  ['1\u00a0500', 1500],
  ['1,500', 1500],
  ['2.0', 2],
  [2000, 2000],
])('%j in a file is %j, as a number and as money', (value, number) => {
  expect(readByEach(value)).toEqual([number, number]);
});

test.each(['1,50', '1000.000', 2.125, 1.5])('%j in a file is refused', (value) => {
  expect(readByEach(value)).toEqual([undefined, undefined]);
});
