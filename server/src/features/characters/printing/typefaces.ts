import fs from 'node:fs/promises';
import type { PDFDocument, PDFFont, PDFHexString } from '@cantoo/pdf-lib';
import { graphemesOf } from './graphemes';

export const FONT_FILES = {
  heading: '@fontsource/young-serif/files/young-serif-latin-400-normal.woff',
  text: '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff',
  bold: '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-700-normal.woff',
};
export type FontName = keyof typeof FONT_FILES;

/** Between them and the three above, every language that is written in Latin letters. */
const FALLBACK_FILES = ['latin-ext', 'vietnamese', 'latin'].map(
  (subset) => `@fontsource/noto-sans/files/noto-sans-${subset}-400-normal.woff`,
);

const UNPRINTABLE = '?';

/** Only accents, which have no width, can make a line longer. Setting many at once is very slow. */
const MAX_LINE_LENGTH = 300;

interface Run {
  text: string;
  font: PDFFont;
}

interface Typeset {
  glyphs: PDFHexString;
  /** Its width at size 1. */
  unitWidth: number;
}

interface Face {
  font: PDFFont;
  characters: Set<number>;
}

function covers({ characters }: Face, text: string): boolean {
  return Array.from(text).every((character) => characters.has(character.codePointAt(0) ?? 0));
}

/** The site's typefaces, and whichever others a document's own text needs. */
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
    const needsMore = !covers(faces.text, userText.replace(/\s/g, ''));
    return new Typefaces(faces, needsMore ? await Promise.all(FALLBACK_FILES.map(embed)) : []);
  }

  /** A line as stretches that each have one font. */
  runsOf(line: string, name: FontName): Run[] {
    const preferred = this.faces[name];
    if (covers(preferred, line)) return [{ text: line, font: preferred.font }];

    const runs: Run[] = [];
    for (const grapheme of graphemesOf(line.normalize())) {
      for (const { text, font } of this.spell(grapheme, preferred)) {
        const last = runs.at(-1);
        if (last?.font === font) last.text += text;
        else runs.push({ text, font });
      }
    }
    return runs;
  }

  /**
   * An accent that no font has in one piece with its letter is set after it, or else left off. A
   * letter that no font has becomes a question mark.
   */
  private spell(grapheme: string, preferred: Face): Run[] {
    const faceFor = (text: string): Face | undefined =>
      [preferred, ...this.fallbacks].find((face) => covers(face, text));
    const parts = Array.from(grapheme);
    const spellings = [[grapheme], parts, parts.slice(0, 1)];
    const spelling = spellings.find((texts) => texts.every(faceFor)) ?? [UNPRINTABLE];
    return spelling.map((text) => ({ text, font: (faceFor(text) ?? preferred).font }));
  }

  /** This is slow, and the same words and letters come again and again, so the results are kept. */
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
   * Breaks at spaces, and inside a word only where that is wider than a whole line. Lines come one
   * by one, so that a caller with no room for more can stop.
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
