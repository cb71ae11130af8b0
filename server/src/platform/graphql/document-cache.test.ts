import { parse } from 'graphql';
import { createDocumentCache } from './document-cache';

/** How many of 1,000 different documents with this padding the cache keeps. */
function kept(padding: string): number {
  const cache = createDocumentCache();
  for (let count = 0; count < 1000; count += 1) {
    const text = `{ a${count} } ${padding}`;
    cache.set(text, parse(text));
  }
  return cache.size;
}

test('comments, long texts and escapes count towards what the cache holds', () => {
  expect(kept('')).toBe(1000);
  expect(kept('#\n'.repeat(990))).toBeLessThan(70);
  expect(kept(`#${'x'.repeat(49_000)}`)).toBeLessThan(170);
  expect(kept(`{ a(b: "${'\\n'.repeat(5000)}") }`)).toBeLessThan(100);
});
