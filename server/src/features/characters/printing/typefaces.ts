import fs from 'node:fs/promises';
import type { PDFDocument, PDFFont } from '@cantoo/pdf-lib';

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

interface Face {
  font: PDFFont;
  characters: Set<number>;
}

function covers({ characters }: Face, text: string): boolean {
  return Array.from(text).every((character) => characters.has(character.codePointAt(0) ?? 0));
}

function graphemesOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text.normalize()), ({ segment }) => segment);
}

/** The site's typefaces, and whichever others a document's own text needs. */
export class Typefaces {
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

  /** A line as stretches that each have one font. What no font has becomes a question mark. */
  runsOf(line: string, name: FontName): { text: string; font: PDFFont }[] {
    const preferred = this.faces[name];
    if (covers(preferred, line)) return [{ text: line, font: preferred.font }];

    const runs: { text: string; font: PDFFont }[] = [];
    for (const grapheme of graphemesOf(line)) {
      // An accent that no font has in one piece with its letter is set after it, or else left off.
      const spellings = [
        [grapheme],
        Array.from(grapheme),
        Array.from(grapheme).slice(0, 1),
        [UNPRINTABLE],
      ];
      const faceFor = (text: string): Face | undefined =>
        [preferred, ...this.fallbacks].find((face) => covers(face, text));
      for (const text of spellings.find((parts) => parts.every(faceFor)) ?? []) {
        const { font } = faceFor(text) ?? preferred;
        const last = runs.at(-1);
        if (last?.font === font) last.text += text;
        else runs.push({ text, font });
      }
    }
    return runs;
  }

  widthOf(line: string, name: FontName, size: number): number {
    return this.runsOf(line, name).reduce(
      (width, { text, font }) => width + font.widthOfTextAtSize(text, size),
      0,
    );
  }

  /** Breaks at spaces, and inside a word only where that is wider than a whole line. */
  wrap(text: string, name: FontName, size: number, width: number): string[] {
    const space = this.widthOf(' ', name, size);
    return text.split('\n').flatMap((paragraph) => {
      const lines = [''];
      let used = 0;
      for (const word of paragraph.split(/\s+/).filter(Boolean)) {
        const pieces = this.widthOf(word, name, size) > width ? graphemesOf(word) : [word];
        pieces.forEach((piece, index) => {
          const [gap, pieceWidth] = [
            index === 0 && used > 0 ? ' ' : '',
            this.widthOf(piece, name, size),
          ];
          const fits = used + gap.length * space + pieceWidth <= width;
          lines.push(fits ? `${lines.pop()}${gap}${piece}` : piece);
          used = fits ? used + gap.length * space + pieceWidth : pieceWidth;
        });
      }
      return lines;
    });
  }
}
