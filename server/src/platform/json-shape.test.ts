import fc from 'fast-check';
import { scanJson } from './json-shape';

const NO_LIMITS = { values: Infinity, depth: Infinity };

function shapeOf(value: unknown): { values: number; depth: number } {
  if (typeof value !== 'object' || value === null) return { values: 1, depth: 0 };
  const inner = Object.values(value).map(shapeOf);
  return {
    // An empty list or object counts as if it had one member.
    values:
      1 +
      Math.max(
        1,
        inner.reduce((sum, { values }) => sum + values, 0),
      ),
    depth: 1 + Math.max(0, ...inner.map(({ depth }) => depth)),
  };
}

test('the scan agrees with parsing, whatever brackets, quotes and backslashes the texts hold', () => {
  const stringUnit = fc.constantFrom('"', '\\', '[', '}', ',', 'é');
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit }), (value) => {
      expect(scanJson(JSON.stringify(value, null, 1), NO_LIMITS)).toEqual(shapeOf(value));
    }),
    { seed: 11, numRuns: 300 },
  );
});

test('it stops at the first limit passed', () => {
  expect(scanJson('['.repeat(1000), { values: 500, depth: 20 })).toEqual({ values: 22, depth: 21 });
  expect(scanJson(`[${'0,'.repeat(1000)}`, { values: 500, depth: 20 }).values).toBe(501);
});
