import Link from '@mui/material/Link';
import type { ReactNode } from 'react';

// Captured, so that splitting keeps the addresses. Punctuation at the end belongs to the sentence.
const WEB_ADDRESS = /(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)'])/i;

/** A user's text as plain text, in which only http(s) addresses become links. */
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
