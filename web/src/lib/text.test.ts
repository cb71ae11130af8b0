import { preview } from './graphemes';
import { firstSentence } from './text';

test('a preview is cut only when too long, and never inside an emoji or accent', () => {
  expect(preview('x'.repeat(120), 120)).toBe('x'.repeat(120));
  expect(preview('x'.repeat(121), 120)).toBe(`${'x'.repeat(120)}...`);
  expect(preview('e\u0301🇯🇲👨‍👩‍👧!', 3)).toBe('e\u0301🇯🇲👨‍👩‍👧...');
});

test('the first sentence of a text without a second is the text', () => {
  expect(firstSentence('Costs 1.5 fc. Really.')).toBe('Costs 1.5 fc.');
  expect(firstSentence('No full stop')).toBe('No full stop');
});
