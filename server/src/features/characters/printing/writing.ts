import { PAGE, type Area, type SheetCanvas } from './sheet-canvas';
import type { FontName } from './typefaces';

export interface Entry {
  title?: string;
  text?: string;
}

const SIZES = [9, 8, 7];
const LEADING = 1.3;
const MARGIN = 40;

interface Line {
  text: string;
  font: FontName;
}

function linesOf(canvas: SheetCanvas, entries: Entry[], size: number, width: number): Line[] {
  const wrap = (text: string | undefined, font: FontName): Line[] =>
    text
      ? canvas.typefaces.wrap(text, font, size, width).map((line) => ({ text: line, font }))
      : [];
  return entries.flatMap(({ title, text }) => [...wrap(title, 'bold'), ...wrap(text, 'text')]);
}

/** Writes entries in the largest size that fits. False, with nothing written, if none does. */
export function writeWithin(canvas: SheetCanvas, entries: Entry[], area: Area): boolean {
  for (const size of SIZES) {
    const lines = linesOf(canvas, entries, size, area.width);
    if (lines.length * size * LEADING > area.height) continue;
    lines.forEach(({ text, font }, index) => {
      canvas.text(text, { ...area, y: area.y + 3 + (index + 1) * size * LEADING }, { font, size });
    });
    return true;
  }
  return false;
}

/** Writes what did not fit on the sheet itself, on as many more pages as it takes. */
export function writeOverleaf(
  canvas: SheetCanvas,
  sections: { heading: string; entries: Entry[] }[],
): void {
  const [size, width] = [9, PAGE.width - 2 * MARGIN];
  let y = PAGE.height;
  function write(text: string, font: FontName, textSize: number, height: number): void {
    y += height;
    if (y > PAGE.height - MARGIN) {
      canvas.turnPage();
      y = MARGIN + textSize;
    }
    canvas.text(text, { x: MARGIN, y, width }, { font, size: textSize });
  }

  for (const { heading, entries } of sections) {
    write(heading, 'heading', 12, 26);
    for (const { text, font } of linesOf(canvas, entries, size, width))
      write(text, font, size, size * LEADING);
  }
}
