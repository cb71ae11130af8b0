import fc from 'fast-check';
import { safeReturnPath } from './urls';

test('a path on this site is kept, with its query and fragment', () => {
  expect(safeReturnPath('/sessions/find?q=a%20b#top')).toBe('/sessions/find?q=a%20b#top');
});

test.each([
  'https://example.org',
  '//example.org',
  '/\\example.org',
  '/\t/example.org',
  '/.//example.org',
  '/a/..//example.org',
  'javascript:alert(1)',
  'dashboard',
  '',
  null,
])('%p is no return path', (wanted) => expect(safeReturnPath(wanted)).toBeNull());

test('whatever is let through stays on this site', () => {
  const pieces = fc.array(
    fc.constantFrom('/', '\\', '.', '..', '%2f', '%2e', '\n', '@', 'example.org', ':'),
  );
  fc.assert(
    fc.property(pieces, (parts) => {
      const path = safeReturnPath(`/${parts.join('')}`) ?? '/';
      return new URL(path, location.origin).origin === location.origin;
    }),
    { seed: 3, numRuns: 2000 },
  );
});
