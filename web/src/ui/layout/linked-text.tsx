import Link from '@mui/material/Link';
import type { ReactNode } from 'react';

// The group makes `split` keep the addresses. Trailing punctuation is left out of the link.
const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)'])/i;

/** Shows a user's text as plain text, except that http(s) addresses become links. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return text.split(WEB_ADDRESS).map((part, index) => {
    if (index % 2 === 0) return part;
    return (
      <Link key={index} component="a" href={part} target="_blank" rel="noreferrer nofollow ugc">
        {part}
      </Link>
    );
  });
}
