import { render, screen } from '@testing-library/react';
import { LinkedText } from './linked-text';

test('only http(s) addresses become links, and markup stays text', () => {
  const text =
    'Call (https://example.org/room?a=1). Not javascript:alert(1) or <a href="/x">this</a>';
  const { container } = render(<LinkedText text={text} />);

  expect(screen.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
    'https://example.org/room?a=1',
  ]);
  expect(container.textContent).toBe(text);
});
