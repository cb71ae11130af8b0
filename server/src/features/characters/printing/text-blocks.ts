import { PAGE, type Area, type SheetCanvas } from './sheet-canvas';
import type { FontName } from './typefaces';

export interface Entry {
  title?: string;
  text?: string;
}

const SIZES = [9, 8, 7];
const LINE_SPACING = 1.3;
const MARGIN = 40;

interface Line {
  text: string;
  font: FontName;
}

function* linesOf(
  canvas: SheetCanvas,
  entries: Entry[],
  size: number,
  width: number,
): Generator<Line> {
  function* wrap(text: string | undefined, font: FontName): Generator<Line> {
    if (!text) return;
    for (const line of canvas.typefaces.wrap(text, font, size, width)) yield { text: line, font };
  }
  for (const { title, text } of entries) {
    yield* wrap(title, 'bold');
    yield* wrap(text, 'text');
  }
}

/** Collects the lines, or returns null as soon as there are more than `max`. */
function atMost(max: number, lines: Iterable<Line>): Line[] | null {
  const taken: Line[] = [];
  for (const line of lines) {
    if (taken.push(line) > max) return null;
  }
  return taken;
}

/**
 * Writes entries in the largest size that fits. If none fits, it writes nothing and returns false.
 */
export function writeWithin(canvas: SheetCanvas, entries: Entry[], area: Area): boolean {
  for (const size of SIZES) {
    const room = area.height / (size * LINE_SPACING);
    const lines = atMost(room, linesOf(canvas, entries, size, area.width));
    if (!lines) continue;
    lines.forEach(({ text, font }, index) => {
      canvas.text(
        text,
        { ...area, y: area.y + 3 + (index + 1) * size * LINE_SPACING },
        { font, size },
      );
    });
    return true;
  }
  return false;
}

/** Writes what did not fit on the sheet itself, on as many more pages as it takes. */
export function writeOnExtraPages(
  canvas: SheetCanvas,
  sections: { heading: string; entries: Entry[] }[],
): void {
  const [size, width] = [9, PAGE.width - 2 * MARGIN];
  let y = PAGE.height;
  function write(text: string, font: FontName, textSize: number, height: number): void {
    y += height;
    if (y > PAGE.height - MARGIN) {
      canvas.addPage();
      y = MARGIN + textSize;
    }
    canvas.text(text, { x: MARGIN, y, width }, { font, size: textSize });
  }

  for (const { heading, entries } of sections) {
    write(heading, 'heading', 12, 26);
    for (const { text, font } of linesOf(canvas, entries, size, width))
      write(text, font, size, size * LINE_SPACING);
  }
}
