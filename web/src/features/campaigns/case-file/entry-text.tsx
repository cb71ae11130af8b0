import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import { findAndReplace, type ReplaceFunction } from 'mdast-util-find-and-replace';
import type { ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { keyOfName, MENTION } from '../../../../../rules/case-file';
import { urls } from '../../../lib/navigation/urls';
import { Prose } from '../../../ui/layout/prose';
import type { EntryViewFragment } from './case-file.generated';

type Tree = Parameters<typeof findAndReplace>[0];

/** Turns each mention into its name, as a link if `hrefOf` knows where it leads. */
function remarkMentions(hrefOf: (name: string) => string | undefined): () => (tree: Tree) => void {
  function replace(_mention: string, long?: string, short?: string): ReturnType<ReplaceFunction> {
    const value = long ?? short ?? '';
    const url = hrefOf(keyOfName(value));
    const text = { type: 'text', value } as const;
    return url ? { type: 'link', url, children: [text] } : text;
  }
  return () => (tree) => findAndReplace(tree, [MENTION, replace], { ignore: ['link'] });
}

interface EntryTextProps {
  campaignId: string;
  text: string;
  links: EntryViewFragment['links'];
}

export function EntryText({ campaignId, text, links }: EntryTextProps): ReactNode {
  const hrefs = new Map(
    links.map(({ name, entryId }) => [
      name,
      entryId ? urls.caseEntry(campaignId, entryId) : urls.campaign(campaignId, 'party'),
    ]),
  );
  const ownHrefs = [...hrefs.values()];
  const components: Components = {
    a({ href = '', children }) {
      if (ownHrefs.includes(href)) return <Link href={href}>{children}</Link>;
      if (!/^https?:\/\//i.test(href)) return children;
      return (
        <Link component="a" href={href} target="_blank" rel="noreferrer nofollow ugc">
          {children}
        </Link>
      );
    },
    // The page has its own heading, so a text's headings come below that.
    h1: 'h2',
  };
  return (
    <Box
      sx={{
        '& p': { whiteSpace: 'pre-line' },
        '& pre, & table': { display: 'block', overflowX: 'auto' },
        '& td, & th': { px: 1 },
      }}
    >
      <Prose
        text={text}
        components={components}
        remarkPlugins={[remarkGfm, remarkMentions((name) => hrefs.get(name))]}
      />
    </Box>
  );
}

/** Shows a text's words alone, without its formatting or links. */
export function EntryWords({ text }: { text: string }): ReactNode {
  return (
    <Markdown
      allowedElements={[]}
      unwrapDisallowed
      remarkPlugins={[remarkMentions(() => undefined)]}
    >
      {text}
    </Markdown>
  );
}
