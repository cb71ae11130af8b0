import fc from 'fast-check';
import { parseJsonFile } from './json-file';
import { Refusal } from './refusal';

test.each([
  ['', 'Unexpected end of input found (line 1)'],
  ['{\n"a": 1\n"b": 2}', 'Unexpected token String found (line 3)'],
  ['{\r\n"a": 1,\r\n}', 'Unexpected token RBrace found (line 3)'],
  ['{\n"a": yes}', "Unexpected character 'y' found (line 2)"],
  ['{\n\n“a”: 1}', "Unexpected character '“' found (line 3)"],
  ['{\n// A note\n"a": 1}', "Unexpected character '/' found (line 2)"],
])('%j is refused with its line', (text, reason) => {
  expect(() => parseJsonFile(text)).toThrow(`This file is not valid JSON: ${reason}`);
});

test('a byte order mark is ignored', () => {
  expect(parseJsonFile('\uFEFF{"a": 1}')).toEqual({ a: 1 });
});

test.each([
  ['deep', '['.repeat(1_000_000)],
  ['huge', `[${'0,'.repeat(1_000_000)}`],
])('a %s file is refused for its size, before its syntax is read', (_name, text) => {
  expect(() => parseJsonFile(text)).toThrow(
    expect.objectContaining({
      problems: [expect.objectContaining({ messageKey: 'fileTooComplex' })],
    }),
  );
});

test('a text is refused exactly when JSON.parse cannot read it', () => {
  const errorOf = (read: () => unknown) => {
    try {
      read();
      return null;
    } catch (error) {
      return error;
    }
  };
  const piece = fc.constantFrom(...'{}[]:,"\\/-+.e01u \n\t\v\0\u00a0\u2028', '"a"', 'null');
  const property = fc.property(fc.string({ unit: piece, maxLength: 5 }), (value) => {
    for (const text of [value, `{"a":${value}}`, `{"a":"${value}"}`]) {
      const expected = errorOf(() => JSON.parse(text)) && expect.any(Refusal);
      expect(errorOf(() => parseJsonFile(text))).toEqual(expected);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});
