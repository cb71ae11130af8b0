import fs from 'node:fs/promises';
import * as fontkit from '@cantoo/fontkit';
import { PDFDocument, rgb, type PDFFont, type PDFPage } from '@cantoo/pdf-lib';

export const FONT_FILES = {
  heading: '@fontsource/young-serif/files/young-serif-latin-400-normal.woff',
  text: '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-400-normal.woff',
  bold: '@fontsource/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-latin-700-normal.woff',
};
type FontName = keyof typeof FONT_FILES;

/** As wide as A4 and as tall as US Letter, so that it prints unscaled on either. In points. */
export const PAGE = { width: 595, height: 792 };

const INK = rgb(0.11, 0.15, 0.14);
const RULE = rgb(0.55, 0.58, 0.56);

/** Measured from the page's top left corner. */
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

/** One page to draw a sheet on, in the site's typefaces. */
export class SheetCanvas {
  private constructor(
    readonly document: PDFDocument,
    private readonly page: PDFPage,
    private readonly fonts: Record<FontName, PDFFont>,
  ) {}

  static async create(): Promise<SheetCanvas> {
    const document = await PDFDocument.create();
    document.registerFontkit(fontkit);
    const embed = async (name: FontName): Promise<PDFFont> =>
      document.embedFont(await fs.readFile(require.resolve(FONT_FILES[name])), { subset: true });
    const fonts = {
      heading: await embed('heading'),
      text: await embed('text'),
      bold: await embed('bold'),
    };
    return new SheetCanvas(document, document.addPage([PAGE.width, PAGE.height]), fonts);
  }

  /** One line on the baseline `y`, made smaller if it would not fit. */
  text(text: string, { x, y, width }: Omit<Area, 'height'>, style: TextStyle = {}): void {
    const { font: name = 'text', size: wanted = 9, align = 'left' } = style;
    const font = this.fonts[name];
    const size = Math.min(wanted, width / font.widthOfTextAtSize(text, 1));
    const spare = width - font.widthOfTextAtSize(text, size);
    const indent = { left: 0, center: spare / 2, right: spare }[align];
    this.page.drawText(text, { x: x + indent, y: PAGE.height - y, font, size, color: INK });
  }

  line({ x, y, width }: Omit<Area, 'height'>): void {
    const [start, end] = [
      { x, y: PAGE.height - y },
      { x: x + width, y: PAGE.height - y },
    ];
    this.page.drawLine({ start, end, thickness: 0.5, color: RULE });
  }

  box({ x, y, width, height }: Area): void {
    const bottom = PAGE.height - y - height;
    this.page.drawRectangle({ x, y: bottom, width, height, borderWidth: 0.9, borderColor: INK });
  }

  circle(x: number, y: number, radius: number): void {
    this.page.drawCircle({
      x,
      y: PAGE.height - y,
      size: radius,
      borderWidth: 0.9,
      borderColor: INK,
    });
  }
}
