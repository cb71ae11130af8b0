const SEGMENTER = new Intl.Segmenter();

/** Node's segmenter copies its whole input for each segment, so it is given a little at a time. */
const WINDOW_LENGTH = 128;

/**
 * Yields each letter together with its accents. A letter that is longer than the window is split.
 */
export function* graphemesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    const window = text.slice(start, start + WINDOW_LENGTH).replace(/[\uD800-\uDBFF]$/, '');
    const graphemes = Array.from(SEGMENTER.segment(window), ({ segment }) => segment);
    // The last letter may continue past this window, so the next window starts with it.
    if (start + window.length < text.length && graphemes.length > 1) graphemes.pop();
    yield* graphemes;
    start += Math.max(1, graphemes.join('').length);
  }
}
