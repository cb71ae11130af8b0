import { render } from '@testing-library/react';
import { Prose } from './prose';

function htmlOf(text: string) {
  const { container } = render(<Prose text={text} />);
  return container.firstElementChild?.innerHTML.replaceAll('\n', '');
}

test('paragraphs, lists and bold are laid out', () => {
  expect(htmlOf('Lead-in:\n- **Bold** item\n- Item - with a dash\n\nEnd')).toBe(
    '<p>Lead-in:</p><ul><li><strong>Bold</strong> item</li><li>Item - with a dash</li></ul><p>End</p>',
  );
});

test('HTML stays text', () => {
  expect(htmlOf('One <i>two</i>')).toBe('<p>One &lt;i&gt;two&lt;/i&gt;</p>');
});

test('pictures are left out', () => {
  expect(htmlOf('A map![map](https://example.com/map.png)')).toBe('<p>A map</p>');
});
