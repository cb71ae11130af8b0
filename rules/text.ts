// Search, matching and ordering all compare folded text. The SQL function `fold_text` does the same
// in the database, and `fold-text.test.ts` shows that the two agree.

/** Pasted text often carries direction marks and other characters that nobody can see. */
const INVISIBLE = /[\u00AD\u061C\u200B-\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g;

/** Latin, Greek and Cyrillic accents, and the optional vowel signs of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036F]|[\u0591-\u05BD]|[\u05BF\u05C1\u05C2]|[\u064B-\u065F]|\u0670/g;

/** These letters have no accent to remove, but people type them with plainer ones. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ς: 'σ',
};
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/** Most text is ASCII words with single spaces and no backtick, and only needs lower case. */
const PLAIN_WORDS = /^(?! )(?!.* {2})[ -_a-~]*(?<! )$/;

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Makes the digits, signs and spaces of any keyboard plain, before a number or date is read. */
export function toPlainNotation(text: string): string {
  return withoutInvisible(text)
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Removes what people type in different ways: case, accents, kinds of quote and extra spaces. */
export function fold(text: string): string {
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();
  return withoutInvisible(text)
    .replace(/[‘’‚ʼ`´′]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .normalize('NFKD')
    .replace(/[‐‒–—−]/g, '-')
    .replace(ACCENTS, '')
    .toLowerCase()
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/ +/g, ' ')
    .replace(/^ | $/g, '');
}

/** Splits a search at spaces, and at hyphens between letters. */
export function wordsOf(search: string): string[] {
  const words = search.split(/\s+|(?<=\p{L})[-‐‒–—](?=\p{L})/u);
  return [...new Set(words.filter((word) => fold(word) !== ''))];
}

/** Whether a text has every word of a search, in any order. */
export function matchesSearch(text: string, search: string): boolean {
  const folded = fold(text);
  return wordsOf(search).every((word) => folded.includes(fold(word)));
}

/** Orders text as the database does, whatever the language or the collation. */
export function compareText(a: string, b: string): number {
  const [first, second] = [fold(a), fold(b)];
  if (first === second) return Number(a > b) - Number(a < b);
  return first < second ? -1 : 1;
}
