/** @jest-environment node */
import { readTextFile } from './read-text-file';

const TEXT = '{"name":"Zoë"}';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
])('a file in %s keeps its accents', async (_encoding, bytes) => {
  expect(await readTextFile(new Blob([bytes]))).toBe(TEXT);
});

test.each([
  ['UTF-16, little-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['UTF-16 with no byte order mark or accents', Buffer.from('{"name":"Zoe"}', 'utf16le')],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('a file in %s is refused', async (_encoding, bytes) => {
  expect(await readTextFile(new Blob([bytes]))).toBeNull();
});
