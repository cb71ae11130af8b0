import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import Markdown, { type Options } from 'react-markdown';

const PROSE = {
  maxWidth: '72ch',
  '& p, & ul, & ol': { m: 0 },
  '& > * + *': { mt: '0.8em !important' },
  '& ul, & ol': { pl: '1.25em' },
  '& li + li': { mt: '0.35em' },
  '& li::marker': { color: 'primary.main' },
};

/** Renders Markdown. HTML stays text, and pictures are dropped because they could load from anywhere. */
export function Prose({
  text,
  ...options
}: { text: string } & Pick<Options, 'components' | 'remarkPlugins'>): ReactNode {
  return (
    <Box sx={PROSE}>
      <Markdown {...options} disallowedElements={['img']}>
        {text}
      </Markdown>
    </Box>
  );
}
