import fs from 'node:fs/promises';
import type { PDFDocument, PDFFont, PDFHexString } from '@cantoo/pdf-lib';
import { graphemesOf } from './graphemes';

export const FONT_FILES = {
  heading: '@fontsource/young-serif/files/young-serif-latin-400-normal.woff',
  text: '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff',
  bold: '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-700-normal.woff',
};
export type FontName = keyof typeof FONT_FILES;

const NOTO_SUBSETS = [
  'latin-ext',
  'vietnamese',
  'latin',
  'cyrillic',
  'cyrillic-ext',
  'greek',
  'greek-ext',
];

/** These fonts supply the letters and symbols that the site's own fonts lack. */
const FALLBACK_FILES = [
  ...NOTO_SUBSETS.map(
    (subset) => `@fontsource/noto-sans/files/noto-sans-${subset}-400-normal.woff`,
  ),
  '@fontsource/noto-sans-symbols/files/noto-sans-symbols-symbols-400-normal.woff',
  '@fontsource/noto-sans-symbols-2/files/noto-sans-symbols-2-symbols-400-normal.woff',
];

const UNPRINTABLE = '?';

/** Accents have no width, so a line could hold thousands of them, which is very slow to lay out. */
const MAX_LINE_LENGTH = 300;

interface Run {
  text: string;
  font: PDFFont;
}

interface Typeset {
  glyphs: PDFHexString;
  /** This is the text's width at font size 1. */
  unitWidth: number;
}

interface Face {
  font: PDFFont;
  characters: Set<number>;
}

function covers({ characters }: Face, text: string): boolean {
  return Array.from(text).every((character) => characters.has(character.codePointAt(0) ?? 0));
}

/**
 * Measures and encodes text in the site's fonts, and in fallback fonts where a letter needs one.
 */
export class Typefaces {
  private readonly typesetRuns = new Map<string, Typeset>();

  private constructor(
    private readonly faces: Record<FontName, Face>,
    private readonly fallbacks: Face[],
  ) {}

  static async embed(document: PDFDocument, userText: string): Promise<Typefaces> {
    async function embed(file: string): Promise<Face> {
      const font = await document.embedFont(await fs.readFile(require.resolve(file)), {
        subset: true,
      });
      return { font, characters: new Set(font.getCharacterSet()) };
    }
    const faces = {
      heading: await embed(FONT_FILES.heading),
      text: await embed(FONT_FILES.text),
      bold: await embed(FONT_FILES.bold),
    };
    // Opening a font is slow, so the search ends as soon as every character has one.
    const fallbacks: Face[] = [];
    let missing = [...new Set(userText.normalize().replace(/\s/g, ''))].filter(
      (each) => !covers(faces.text, each),
    );
    for (const file of FALLBACK_FILES) {
      if (missing.length === 0) break;
      const face = await embed(file);
      fallbacks.push(face);
      missing = missing.filter((each) => !covers(face, each));
    }
    return new Typefaces(faces, fallbacks);
  }

  /** Splits a line into runs. A run is a stretch of text in one font. */
  runsOf(line: string, name: FontName): Run[] {
    const preferred = this.faces[name];
    if (covers(preferred, line)) return [{ text: line, font: preferred.font }];

    const runs: Run[] = [];
    for (const grapheme of graphemesOf(line.normalize())) {
      for (const { text, font } of this.runsForLetter(grapheme, preferred)) {
        const last = runs.at(-1);
        if (last?.font === font) last.text += text;
        else runs.push({ text, font });
      }
    }
    return runs;
  }

  /**
   * Chooses fonts for one letter. If no font has the accented letter, the accent is printed
   * separately or left off. If no font has the letter at all, a question mark is printed.
   */
  private runsForLetter(grapheme: string, preferred: Face): Run[] {
    const faceFor = (text: string): Face | undefined =>
      [preferred, ...this.fallbacks].find((face) => covers(face, text));
    const parts = Array.from(grapheme);
    const spellings = [[grapheme], parts, parts.slice(0, 1)];
    const spelling = spellings.find((texts) => texts.every(faceFor)) ?? [UNPRINTABLE];
    return spelling.map((text) => ({ text, font: (faceFor(text) ?? preferred).font }));
  }

  /** Encoding text is slow and the same words recur, so the results are cached. */
  typeset({ text, font }: Run): Typeset {
    const key = `${font.ref.objectNumber} ${text}`;
    const typeset = this.typesetRuns.get(key) ?? {
      glyphs: font.encodeText(text),
      unitWidth: font.widthOfTextAtSize(text, 1),
    };
    this.typesetRuns.set(key, typeset);
    return typeset;
  }

  widthOf(text: string, name: FontName, size: number): number {
    const runs = this.runsOf(text, name);
    return size * runs.reduce((width, run) => width + this.typeset(run).unitWidth, 0);
  }

  /**
   * Breaks text into lines at spaces, and inside a word only if the word is wider than a line.
   * Lines are yielded one at a time, so that a caller can stop when it runs out of room.
   */
  *wrap(text: string, name: FontName, size: number, width: number): Generator<string> {
    const space = this.widthOf(' ', name, size);
    for (const paragraph of text.split('\n')) {
      let line = '';
      let used = 0;
      for (const word of paragraph.split(/\s+/).filter(Boolean)) {
        const isTooWide = word.length > MAX_LINE_LENGTH || this.widthOf(word, name, size) > width;
        let gap = line ? ' ' : '';
        for (const piece of isTooWide ? graphemesOf(word.normalize()) : [word]) {
          const pieceWidth = this.widthOf(piece, name, size);
          const isFull =
            used + gap.length * space + pieceWidth > width || line.length > MAX_LINE_LENGTH;
          if (line && isFull) {
            yield line;
            [line, used, gap] = ['', 0, ''];
          }
          line += gap + piece;
          used += gap.length * space + pieceWidth;
          gap = '';
        }
      }
      yield line;
    }
  }
}
