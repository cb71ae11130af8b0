/** @jest-environment node */
import { decodeText } from './read-text-file';

const TEXT = '{"name":"Zoë"}';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16, little-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('a file in %s keeps its accents', (_encoding, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});
