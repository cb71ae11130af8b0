/** Cuts after `max` characters as a reader counts them, so no accent or emoji is split. */
export function preview(text: string, max: number): string {
  let count = 0;
  for (const { index } of new Intl.Segmenter().segment(text)) {
    if (count === max) return `${text.slice(0, index).trimEnd()}...`;
    count += 1;
  }
  return text;
}

export function firstSentence(text: string): string {
  return /^.*?[.!?](?=\s)/s.exec(text)?.[0] ?? text;
}
