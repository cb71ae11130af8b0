import Box from '@mui/material/Box';
import type { ReactNode } from 'react';

const PROSE = {
  maxWidth: '72ch',
  '& p, & ul': { m: 0 },
  '& > * + *': { mt: '0.8em !important' },
  '& ul': { pl: '1.25em' },
  '& li + li': { mt: '0.35em' },
  '& li::marker': { color: 'primary.main' },
};

/** Long text of our own: blank lines part paragraphs, "- " begins a list item, **this** is bold. */
export function Prose({ text }: { text: string }): ReactNode {
  const blocks = text.split(/\n\n|(?<!^- .*)\n(?=- )/m);
  return (
    <Box sx={PROSE}>
      {blocks.map((block, index) => (
        <Block key={index} text={block} />
      ))}
    </Box>
  );
}

function Block({ text }: { text: string }): ReactNode {
  if (!text.startsWith('- ')) return <p>{withBold(text)}</p>;
  const items = text.slice(2).split('\n- ');
  return (
    <ul>
      {items.map((item, index) => (
        <li key={index}>{withBold(item)}</li>
      ))}
    </ul>
  );
}

function withBold(text: string): ReactNode {
  return text
    .split('**')
    .map((part, index) => (index % 2 ? <strong key={index}>{part}</strong> : part));
}
