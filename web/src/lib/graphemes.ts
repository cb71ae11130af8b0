import { graphemeSegments } from 'unicode-segmenter/grapheme';

// Firefox has had `Intl.Segmenter` only since version 125, so a library finds the letters.

/** Cuts after `max` characters as a reader counts them, so no accent or emoji is split. */
export function preview(text: string, max: number): string {
  let count = 0;
  for (const { index } of graphemeSegments(text)) {
    if (count === max) return `${text.slice(0, index).trimEnd()}...`;
    count += 1;
  }
  return text;
}

export function firstLetter(text: string): string {
  const [first] = graphemeSegments(text);
  return first?.segment ?? '';
}
