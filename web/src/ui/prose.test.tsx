import { render } from '@testing-library/react';
import { Prose } from './prose';

test('paragraphs, lists and bold are laid out, and anything else stays text', () => {
  const { container } = render(
    <Prose text={'One <i>two</i>\n\nLead-in:\n- **Bold** item\n- Item - with a dash\n\nEnd'} />,
  );
  expect(container.firstElementChild?.innerHTML).toBe(
    '<p>One &lt;i&gt;two&lt;/i&gt;</p><p>Lead-in:</p><ul><li><strong>Bold</strong> item</li><li>Item - with a dash</li></ul><p>End</p>',
  );
});
