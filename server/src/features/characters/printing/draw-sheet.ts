import type { Language } from '../../../../../rules/languages';
import { HARM_LIMIT_BONUS, NARRATIVE_CONTROL } from '../../../../../rules/play';
import { scoreIn } from '../../../../../rules/sheet/skills';
import { STAT_NAMES } from '../../../../../rules/sheet/stats';
import { translator, type Translate } from '../../../platform/translations';
import type { Skill } from '../../catalog/skill.type';
import { PAGE, SheetCanvas, type Area } from './sheet-canvas';
import type { SheetValues } from './sheet-values';
import { writeOnExtraPages, writeWithin } from './text-blocks';

const MARGIN = 40;
const GAP = 16;
const LINE_HEIGHT = 19;
/** A blank sheet has enough circles for the highest stat that the bundled data can reach. */
const HARM_CIRCLES = 5 + HARM_LIMIT_BONUS;

/** Cuts a band of the page into equal columns, and pairs each item with its column. */
function inColumns<Item>(items: readonly Item[], y: number, height: number): [Item, Area][] {
  const width = (PAGE.width - 2 * MARGIN - GAP * (items.length - 1)) / items.length;
  return items.map((item, index) => [
    item,
    { x: MARGIN + index * (width + GAP), y, width, height },
  ]);
}

type ListedSkill = Pick<Skill, 'name' | 'stat'>;

export interface SheetRequest {
  language: Language;
  skills: ListedSkill[];
  /** If this is left out, the sheet is one blank page to fill in by hand. */
  values?: SheetValues;
}

/** Draws a sheet that lists the given skills, and returns the PDF. It runs on a worker thread. */
export async function drawSheet({ language, skills, values }: SheetRequest): Promise<Uint8Array> {
  const t = translator(language);
  const canvas = await SheetCanvas.create(JSON.stringify([skills.map(({ name }) => name), values]));
  canvas.document.setTitle(`Cotton Tree: ${values?.identity.name ?? t('sheet.title')}`);
  canvas.document.setLanguage(language);

  const header = { x: MARGIN, y: 58, width: PAGE.width - 2 * MARGIN };
  canvas.text('Cotton Tree', header, { font: 'heading', size: 26 });
  canvas.text(t('sheet.title'), header, { font: 'heading', size: 14, align: 'right' });

  drawIdentity(canvas, t, values);
  drawStats(canvas, t, skills, values);
  drawCounters(canvas, t, values);
  drawWritingSpace(canvas, t, values);
  return canvas.document.save();
}

function drawIdentity(canvas: SheetCanvas, t: Translate, values?: SheetValues): void {
  const fields = [
    ...inColumns(['name', 'player'] as const, 94, 0),
    ...inColumns(['class', 'subclass', 'background'] as const, 130, 0),
  ];
  for (const [field, area] of fields) {
    canvas.line(area);
    if (values) canvas.text(values.identity[field], { ...area, y: area.y - 4 }, { size: 13 });
    canvas.text(t(`sheet.${field}`), { ...area, y: area.y + 10 }, { size: 8 });
  }
}

function drawStats(
  canvas: SheetCanvas,
  t: Translate,
  skills: ListedSkill[],
  values?: SheetValues,
): void {
  for (const [stat, area] of inColumns(STAT_NAMES, 156, 140)) {
    const inner = { x: area.x + 10, width: area.width - 50 };
    const right = area.x + area.width - 10;
    canvas.box(area);
    canvas.text(t(`sheet.${stat}`), { ...inner, y: area.y + 27 }, { font: 'heading', size: 16 });
    canvas.circle(right - 14, area.y + 22, 14);
    const score = (value: number, y: number, size: number): void =>
      canvas.text(
        String(value),
        { x: right - 28, y, width: 28 },
        { font: 'bold', size, align: 'center' },
      );
    if (values) score(values.stats[stat], area.y + 27.5, 16);

    const skillsOfStat = skills.filter((skill) => skill.stat === stat);
    const step = Math.min(LINE_HEIGHT, (area.height - 45) / skillsOfStat.length);
    skillsOfStat.forEach(({ name }, index) => {
      const y = area.y + 36 + step * (index + 1);
      canvas.text(name, { ...inner, y }, { size: Math.min(9, step - 1) });
      canvas.line({ x: right - 28, y: y + 2, width: 28 });
      const value = scoreIn(values?.skills ?? [], name);
      if (value > 0) score(value, y, Math.min(11, step - 1));
    });
  }
}

function drawCounters(canvas: SheetCanvas, t: Translate, values?: SheetValues): void {
  for (const [counter, area] of inColumns(
    ['hp', 'defence', 'level', 'experience', 'money'] as const,
    312,
    48,
  )) {
    canvas.box(area);
    const label = { x: area.x + 4, y: area.y + area.height - 6, width: area.width - 8 };
    canvas.text(t(`sheet.${counter}`), label, { font: 'bold', size: 8, align: 'center' });
    if (values)
      canvas.text(
        values.counters[counter],
        { ...label, y: area.y + 25 },
        { font: 'bold', size: 17, align: 'center' },
      );
  }

  const circles = {
    physicalHarm: HARM_CIRCLES,
    spiritualHarm: HARM_CIRCLES,
    control: NARRATIVE_CONTROL.max,
  };
  for (const [track, area] of inColumns(
    ['physicalHarm', 'spiritualHarm', 'control'] as const,
    380,
    0,
  )) {
    canvas.text(t(`sheet.${track}`, { bonus: HARM_LIMIT_BONUS }), area, {
      font: 'bold',
      size: 8.5,
    });
    const { marked, limit } = values?.tracks[track] ?? { marked: 0, limit: circles[track] };
    const step = Math.min(19, area.width / limit);
    for (let index = 0; index < limit; index += 1)
      canvas.circle(area.x + 7 + index * step, area.y + 15, 6.5, index < marked);
  }
}

function drawWritingSpace(canvas: SheetCanvas, t: Translate, values?: SheetValues): void {
  const spaces = [
    ...inColumns(['abilities', 'features'] as const, 432, 7 * LINE_HEIGHT),
    ...inColumns(['items', 'followers', 'notes'] as const, 598, 8 * LINE_HEIGHT),
  ];
  const overflow = [];
  for (const [space, area] of spaces) {
    const [heading, entries] = [t(`sheet.${space}`), values?.spaces[space] ?? []];
    canvas.text(heading, area, { font: 'heading', size: 12 });
    if (entries.length === 0) {
      for (let y = LINE_HEIGHT; y <= area.height; y += LINE_HEIGHT)
        canvas.line({ ...area, y: area.y + y + 2 });
    } else if (!writeWithin(canvas, entries, area)) {
      writeWithin(canvas, [{ text: t('sheet.overleaf') }], area);
      overflow.push({ heading, entries });
    }
  }
  writeOnExtraPages(canvas, overflow);
}
