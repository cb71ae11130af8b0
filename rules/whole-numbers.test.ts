import fc from 'fast-check';
import { parseMoney } from './sheet/money';
import { parseWholeNumber } from './whole-numbers';

test.each([
  ['300', 300],
  [' +007 ', 7],
  ['-2', -2],
  ['−2', -2],
  ['-0', 0],
  ['2.000', 2000],
  ['1.000', 1000],
  ['1,500', 1500],
  ['1 500', 1500],
  ['1\u00a0500', 1500],
  ['1\u202f500', 1500],
  ['1’500', 1500],
  ['1.000.000', 1_000_000],
  ['10,00,000', 1_000_000],
  ['2.0', 2],
  ['2,00', 2],
  ['1.500,00', 1500],
  ['1,500.00', 1500],
])('%j is %j', (text, number) => {
  expect(parseWholeNumber(text)).toBe(number);
});

test.each([
  ...['', ' ', '-', '--1', 'ten', '1e3', '0x10', '10²', '9'.repeat(20)],
  ...['1.5', '1,50', '0.500', '1.500,50', '1 5', '1,5000', '1.'],
  ...['1000.000', '1,000.000', '1.000.00', '1,000,0'],
])('%j is refused', (text) => {
  expect(parseWholeNumber(text)).toBeNull();
});

const locale = fc.constantFrom('en-US', 'en-IN', 'es-ES', 'es-MX', 'fr-FR', 'de-DE', 'de-CH');

test('a whole number reads back however a region writes it, also as money', () => {
  const decimals = fc.constantFrom(0, 1, 2);
  fc.assert(
    fc.property(fc.integer(), locale, decimals, (number, region, minimumFractionDigits) => {
      const written = number.toLocaleString(region, { minimumFractionDigits });
      expect(parseWholeNumber(written)).toBe(number);
      expect(parseMoney(`${written} fc`)).toBe(number < 0 ? null : number);
    }),
    { seed: 11, numRuns: 500 },
  );
});

test('tenths and hundredths are never read as a whole number', () => {
  const hundredths = fc.integer().filter((number) => number % 100 !== 0);
  fc.assert(
    fc.property(hundredths, locale, (number, region) => {
      expect(parseWholeNumber((number / 100).toLocaleString(region))).toBeNull();
    }),
    { seed: 11, numRuns: 500 },
  );
});
