import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { GUIDE_PAGES } from './guide-pages';

const STYLE = {
  '& > * + *': { mt: 2 },
  '& p, & ul, & ol': { mb: 0 },
  '& h2': { mt: 5 },
  '& code': { fontSize: '0.88em' },
  '& pre': {
    p: 2,
    borderRadius: 1,
    bgcolor: 'background.paper',
    whiteSpace: 'pre-wrap',
    lineHeight: 1.45,
  },
  '& table': { width: '100%', borderCollapse: 'collapse' },
  '& th, & td': {
    p: { xs: 0.5, sm: 1 },
    minWidth: '5ch',
    textAlign: 'start',
    verticalAlign: 'top',
    borderBottom: 1,
    borderColor: 'divider',
  },
  '& td:first-of-type': { width: { sm: '30%' } },
  // Columns would split names on a phone, so each row's cells go one under another.
  '@media (width < 600px)': {
    '& th, & td': { display: 'block', border: 0 },
    '& td:first-of-type': { fontWeight: 700 },
    '& tr': { display: 'block', py: 0.5, borderBottom: 1, borderColor: 'divider' },
  },
};

/** Makes the same anchors as a code host does, so that one link works in both places. */
function anchorOf(heading: ReactNode): string | undefined {
  if (typeof heading !== 'string') return undefined;
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
}

/** Returns null for a link to a file that the site does not serve. */
function servedAt(href: string): string | null {
  if (/^(#|https:)/.test(href)) return href;
  const [file, anchor] = href.split('#');
  const page = GUIDE_PAGES.find((candidate) => candidate.file === file);
  return page ? [page.path, anchor].filter(Boolean).join('#') : null;
}

const COMPONENTS: Components = {
  // The page has its own title.
  h1: () => null,
  h2: ({ children }) => (
    <Typography variant="h2" id={anchorOf(children)}>
      {children}
    </Typography>
  ),
  a({ href = '', children }) {
    const target = servedAt(href);
    return target ? <Link href={target}>{children}</Link> : children;
  },
};

export function GuideText({ text }: { text: string }): ReactNode {
  return (
    <Box lang="en" sx={STYLE}>
      <Markdown remarkPlugins={[remarkGfm]} components={COMPONENTS}>
        {text}
      </Markdown>
    </Box>
  );
}
