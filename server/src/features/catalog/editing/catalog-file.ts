import { z } from 'zod';
import { CATALOG_LIMITS } from '../../../../../rules/catalog';
import { spellingOf, type Named } from '../../../../../rules/sheet/names';
import { memberPath, nameOf } from '../../../platform/field-changes';
import { parseJsonFile } from '../../../platform/json-file';
import { looseList } from '../../../platform/loose-values';
import { parseWithNamedPaths } from '../../../platform/named-paths';
import { paced, pauseForOtherRequests } from '../../../platform/pacing';
import { invalid, Refusal, type Problem } from '../../../platform/refusal';
import { listOf, MAX_PROBLEMS, parseInput } from '../../../platform/validation';
import type { CatalogRows } from '../catalog-rows';
import { RecordBuilder } from './record-builder';
import {
  backgroundSchema,
  classShape,
  itemSchema,
  partsOf,
  referenceTo,
  skillSchema,
  subclassShape,
} from './record-schemas';
import type { CatalogRecords, ClassRecord } from './records';

/** Every later release must read this version. */
const HEADER = { format: 'cotton-tree-catalog', version: 1 } as const;

/** Even the largest possible export has fewer values than this. */
const MAX_VALUES = 250_000;

/** All four lists are required, because a missing list would delete every record of its kind. */
const uncheckedListsSchema = z.strictObject({
  skills: listOf(z.unknown(), CATALOG_LIMITS.skills),
  backgrounds: listOf(z.unknown(), CATALOG_LIMITS.records),
  items: listOf(z.unknown(), CATALOG_LIMITS.records),
  classes: listOf(z.unknown(), CATALOG_LIMITS.records),
});
type UncheckedLists = z.output<typeof uncheckedListsSchema>;

export async function formatCatalogFile(rows: CatalogRows): Promise<string> {
  await pauseForOtherRequests();
  const file = { ...HEADER, ...new RecordBuilder(rows).catalog() };
  await pauseForOtherRequests();
  return `${JSON.stringify(file, null, 2)}\n`;
}

export async function parseCatalogFile(json: string): Promise<CatalogRecords> {
  await pauseForOtherRequests();
  const { format, version, ...content } = parseJsonFile(json, MAX_VALUES);
  if (format !== HEADER.format || !(Number(version) >= 1)) {
    throw new Refusal({ code: 'INVALID', messageKey: 'notCatalogFile' });
  }
  if (Number(version) > HEADER.version) {
    throw new Refusal({ code: 'INVALID', messageKey: 'fileTooNew' });
  }

  const file = parseInput(uncheckedListsSchema, content);
  const skills = namesIn(file.skills);
  const items = namesIn(file.items);
  const problems: Problem[] = [];
  const records = {
    skills: await parseList(file, 'skills', skillSchema, problems),
    backgrounds: await parseList(file, 'backgrounds', backgroundSchema(skills), problems),
    items: await parseList(file, 'items', itemSchema(skills), problems),
    classes: await parseList(file, 'classes', classSchema(skills, items), problems),
  };
  if (problems.length > 0) throw new Refusal(...problems.slice(0, MAX_PROBLEMS));
  return records;
}

/**
 * Names are collected before the records are checked, so one pass can report bad references too.
 */
function namesIn(list: unknown[]): Named[] {
  const names = list.flatMap((member) => nameOf(member) ?? []);
  return names.map((name) => ({ name }));
}

function classSchema(skills: Named[], items: Named[]): z.ZodType<ClassRecord> {
  return z.strictObject({
    ...classShape(skills),
    subclasses: partsOf(z.strictObject(subclassShape(skills))),
    startingItems: looseList(referenceTo(items, 'unknownItem'), CATALOG_LIMITS.parts),
  });
}

/**
 * Checks one record at a time, so that other requests can run. Mistakes are added to `problems`.
 */
async function parseList<Row extends Named>(
  file: UncheckedLists,
  list: keyof UncheckedLists,
  schema: z.ZodType<Row>,
  problems: Problem[],
): Promise<Row[]> {
  const rows: Row[] = [];
  const names = new Set<string>();
  for await (const [index, member] of paced(file[list].entries())) {
    if (problems.length >= MAX_PROBLEMS) break;
    const path = list + memberPath(member, index);
    try {
      const row = parseWithNamedPaths(schema, member, path);
      if (names.has(spellingOf(row.name))) {
        throw invalid(`${path}.name`, list === 'classes' ? 'classNameTaken' : 'nameTaken');
      }
      names.add(spellingOf(row.name));
      rows.push(row);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(...error.problems);
    }
  }
  return rows;
}
