import * as fontkit from '@cantoo/fontkit';
import {
  beginText,
  endText,
  moveText,
  PDFDocument,
  rgb,
  setFillingColor,
  setFontAndSize,
  showText,
  type PDFFont,
  type PDFName,
  type PDFPage,
} from '@cantoo/pdf-lib';
import { Typefaces, type FontName } from './typefaces';

/** The page is as wide as A4 and as tall as US Letter, in points, so it prints unscaled on both. */
export const PAGE = { width: 595, height: 792 };

const INK = rgb(0.11, 0.15, 0.14);
const LINE_COLOR = rgb(0.55, 0.58, 0.56);

/** Positions are measured from the page's top left corner. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface TextStyle {
  font?: FontName;
  size?: number;
  align?: 'left' | 'center' | 'right';
}

/** Draws text and shapes on the pages of a PDF, in the site's typefaces. */
export class SheetCanvas {
  /** Each page has its own names for fonts. These are the current page's. */
  private readonly fontKeys = new Map<PDFFont, PDFName>();

  private constructor(
    readonly document: PDFDocument,
    private page: PDFPage,
    readonly typefaces: Typefaces,
  ) {}

  /** `userText` is all the text that users wrote. It decides whether extra fonts are embedded. */
  static async create(userText: string): Promise<SheetCanvas> {
    const document = await PDFDocument.create();
    document.registerFontkit(fontkit);
    const typefaces = await Typefaces.embed(document, userText);
    return new SheetCanvas(document, document.addPage([PAGE.width, PAGE.height]), typefaces);
  }

  /** Writes one line on the baseline `y`, and shrinks it if it would not fit. */
  text(text: string, { x, y, width }: Omit<Area, 'height'>, style: TextStyle = {}): void {
    const { font: name = 'text', size: wanted = 9, align = 'left' } = style;
    const unitWidth = this.typefaces.widthOf(text, name, 1);
    const size = Math.min(wanted, width / unitWidth);
    const spare = width - unitWidth * size;
    const left = x + { left: 0, center: spare / 2, right: spare }[align];
    // The library's `drawText` is avoided, because it adds the font to the page again for every
    // run.
    this.page.pushOperators(beginText(), setFillingColor(INK), moveText(left, PAGE.height - y));
    for (const run of this.typefaces.runsOf(text, name)) {
      this.page.pushOperators(
        setFontAndSize(this.keyOf(run.font), size),
        showText(this.typefaces.typeset(run).glyphs),
      );
    }
    this.page.pushOperators(endText());
  }

  private keyOf(font: PDFFont): PDFName {
    const key = this.fontKeys.get(font) ?? this.page.node.newFontDictionary(font.name, font.ref);
    this.fontKeys.set(font, key);
    return key;
  }

  addPage(): void {
    this.fontKeys.clear();
    this.page = this.document.addPage([PAGE.width, PAGE.height]);
  }

  line({ x, y, width }: Omit<Area, 'height'>): void {
    const [start, end] = [
      { x, y: PAGE.height - y },
      { x: x + width, y: PAGE.height - y },
    ];
    this.page.drawLine({ start, end, thickness: 0.5, color: LINE_COLOR });
  }

  box({ x, y, width, height }: Area): void {
    const bottom = PAGE.height - y - height;
    this.page.drawRectangle({ x, y: bottom, width, height, borderWidth: 0.9, borderColor: INK });
  }

  circle(x: number, y: number, radius: number, isFilled = false): void {
    this.page.drawCircle({
      x,
      y: PAGE.height - y,
      size: radius,
      color: isFilled ? INK : undefined,
      borderWidth: 0.9,
      borderColor: INK,
    });
  }
}
