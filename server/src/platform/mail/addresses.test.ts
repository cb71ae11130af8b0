import { domainToASCII } from 'node:url';
import fc from 'fast-check';
import { canonicalEmail, splitAddressList } from './addresses';

test('every way of pasting an address gives the same mailbox', () => {
  const local = fc.stringMatching(/^[a-z][a-z0-9+_]{0,8}$/);
  const domain = fc.constantFrom(
    'example.com',
    'bücher.example',
    'straße.example',
    'пример.example',
  );
  const wrap = fc.constantFrom<(address: string) => string>(
    (address) => `\u202a${address}\u202c`,
    (address) => ` mailto:${address} `,
    (address) => `Ann Lee <${address}>`,
    (address) => `"Lee, Ann" <${address}>;`,
    (address) => `${address} <${address}>`,
    (address) => `${address}.`,
    (address) => address.normalize('NFD').replace(/[a-z]/g, (letter) => letter.toUpperCase()),
  );
  const property = fc.property(
    local,
    domain,
    fc.boolean(),
    wrap,
    (name, host, isPunycode, pasted) => {
      expect(canonicalEmail(pasted(`${name}@${isPunycode ? domainToASCII(host) : host}`))).toBe(
        `${name}@${host}`,
      );
    },
  );
  fc.assert(property, { seed: 13 });
});

test.each([
  'ann@example.com, bob@example.com',
  'ann@example.com bob@example.com',
  'Ann Lee <ann@example.com>, "Roy, Bob" <bob@example.com>,',
  'Lee, Ann <ann@example.com>; Roy, Bob <bob@example.com>',
  'Ann Lee\tann@example.com\r\nBob Roy\tbob@example.com\r\n',
])('%j lists two addresses', (text) => {
  expect(splitAddressList(text).map(canonicalEmail)).toEqual([
    'ann@example.com',
    'bob@example.com',
  ]);
});

test.each([
  ['ann.example.com, Bob <bob@example.com>', 'ann.example.com'],
  ['ann lee@example.com', 'ann lee@example.com'],
  ['ann\nbob@example.com', 'ann'],
])('in %j, the slip %j is kept as an entry to refuse', (text, slip) => {
  expect(splitAddressList(text)).toContain(slip);
});
