import type { Language } from '../../../../../rules/languages';
import { HARM_LIMIT_BONUS, NARRATIVE_CONTROL } from '../../../../../rules/play';
import { STAT_NAMES } from '../../../../../rules/stats';
import { translator, type Translate } from '../../../platform/translations';
import type { Skill } from '../../catalog/skill.type';
import { PAGE, SheetCanvas, type Area } from './sheet-canvas';

const MARGIN = 40;
const GAP = 16;
const LINE_HEIGHT = 19;
/** Enough for the highest stat that the bundled data can reach. */
const HARM_CIRCLES = 5 + HARM_LIMIT_BONUS;

/** A band across the page, cut into equal columns: one for each of `items`. */
function across<Item>(items: readonly Item[], y: number, height: number): [Item, Area][] {
  const width = (PAGE.width - 2 * MARGIN - GAP * (items.length - 1)) / items.length;
  return items.map((item, index) => [
    item,
    { x: MARGIN + index * (width + GAP), y, width, height },
  ]);
}

/** A one-page sheet to fill in by hand, with this site's skills on it. */
export async function drawBlankSheet(language: Language, skills: Skill[]): Promise<Uint8Array> {
  const t = translator(language);
  const canvas = await SheetCanvas.create();
  canvas.document.setTitle(`Cotton Tree: ${t('sheet.title')}`);
  canvas.document.setLanguage(language);

  const masthead = { x: MARGIN, y: 58, width: PAGE.width - 2 * MARGIN };
  canvas.text('Cotton Tree', masthead, { font: 'heading', size: 26 });
  canvas.text(t('sheet.title'), masthead, { font: 'heading', size: 14, align: 'right' });

  drawIdentity(canvas, t);
  drawStats(canvas, t, skills);
  drawCounters(canvas, t);
  drawWritingSpace(canvas, t);
  return canvas.document.save();
}

function drawIdentity(canvas: SheetCanvas, t: Translate): void {
  const fields = [
    ...across(['name', 'player'] as const, 94, 0),
    ...across(['class', 'subclass', 'background'] as const, 130, 0),
  ];
  for (const [field, area] of fields) {
    canvas.line(area);
    canvas.text(t(`sheet.${field}`), { ...area, y: area.y + 10 }, { size: 8 });
  }
}

function drawStats(canvas: SheetCanvas, t: Translate, skills: Skill[]): void {
  for (const [stat, area] of across(STAT_NAMES, 156, 140)) {
    const inner = { x: area.x + 10, width: area.width - 50 };
    const right = area.x + area.width - 10;
    canvas.box(area);
    canvas.text(t(`sheet.${stat}`), { ...inner, y: area.y + 27 }, { font: 'heading', size: 16 });
    canvas.circle(right - 14, area.y + 22, 14);

    const own = skills.filter((skill) => skill.stat === stat);
    const step = Math.min(LINE_HEIGHT, (area.height - 45) / own.length);
    own.forEach(({ name }, index) => {
      const y = area.y + 36 + step * (index + 1);
      canvas.text(name, { ...inner, y }, { size: Math.min(9, step - 1) });
      canvas.line({ x: right - 28, y: y + 2, width: 28 });
    });
  }
}

function drawCounters(canvas: SheetCanvas, t: Translate): void {
  for (const [counter, area] of across(
    ['hp', 'defence', 'level', 'experience', 'money'] as const,
    312,
    48,
  )) {
    canvas.box(area);
    const label = { x: area.x + 4, y: area.y + area.height - 6, width: area.width - 8 };
    canvas.text(t(`sheet.${counter}`), label, { font: 'bold', size: 8, align: 'center' });
  }

  const circles = {
    physicalHarm: HARM_CIRCLES,
    spiritualHarm: HARM_CIRCLES,
    control: NARRATIVE_CONTROL.max,
  };
  for (const [track, area] of across(
    ['physicalHarm', 'spiritualHarm', 'control'] as const,
    380,
    0,
  )) {
    canvas.text(t(`sheet.${track}`, { bonus: HARM_LIMIT_BONUS }), area, {
      font: 'bold',
      size: 8.5,
    });
    for (let index = 0; index < circles[track]; index += 1)
      canvas.circle(area.x + 7 + index * 19, area.y + 15, 6.5);
  }
}

function drawWritingSpace(canvas: SheetCanvas, t: Translate): void {
  const spaces = [
    ...across(['abilities', 'features'] as const, 432, 7 * LINE_HEIGHT),
    ...across(['items', 'followers', 'notes'] as const, 598, 8 * LINE_HEIGHT),
  ];
  for (const [space, area] of spaces) {
    canvas.text(t(`sheet.${space}`), area, { font: 'heading', size: 12 });
    for (let y = LINE_HEIGHT; y <= area.height; y += LINE_HEIGHT)
      canvas.line({ ...area, y: area.y + y + 2 });
  }
}
