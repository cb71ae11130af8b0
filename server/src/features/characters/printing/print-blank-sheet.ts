import type { DataSource } from 'typeorm';
import type { Language } from '../../../../../rules/languages';
import { readSkills } from '../../catalog/read-catalog';
import { sheetWorker } from './sheet-worker';

const sheets = new Map<Language, { drawnWith: string; file: Promise<Uint8Array> }>();

/**
 * Drawing is slow and needs no sign-in, so each language's sheet is kept until the skills change.
 */
export async function printBlankSheet(db: DataSource, language: Language): Promise<Uint8Array> {
  const skills = (await readSkills(db.manager)).map(({ name, stat }) => ({ name, stat }));
  const drawnWith = JSON.stringify(skills);
  const kept = sheets.get(language);
  if (kept?.drawnWith === drawnWith) return kept.file;

  // The promise is kept, so that requests which come during the drawing share it.
  const file = sheetWorker.run({ language, skills });
  sheets.set(language, { drawnWith, file });
  file.catch(() => sheets.delete(language));
  return file;
}
