import { z } from 'zod';
import { CATALOG_LIMITS } from '../../../../../rules/catalog';
import { nameOf } from '../../../platform/changes/field-changes';
import { parseJsonFile, parseNamingRecords } from '../../../platform/json-file';
import { looseList } from '../../../platform/loose-values';
import { Refusal } from '../../../platform/refusal';
import { listOf } from '../../../platform/validation';
import type { CatalogRows } from '../catalog-rows';
import { Describer } from './describe-rows';
import { withDistinctNames, type Named } from './names';
import {
  backgroundSchema,
  classShape,
  itemSchema,
  partsOf,
  referenceTo,
  skillSchema,
  subclassShape,
} from './record-schemas';
import type { CatalogRecords } from './records';

/** Every later release must read this version. */
const HEADER = { format: 'cotton-tree-catalog', version: 1 } as const;

export function printCatalogFile(rows: CatalogRows): string {
  return `${JSON.stringify({ ...HEADER, ...new Describer(rows).catalog() }, null, 2)}\n`;
}

export function parseCatalogFile(json: string): CatalogRecords {
  const { format, version, ...content } = parseJsonFile(json);
  if (format !== HEADER.format || !(Number(version) >= 1)) {
    throw new Refusal({ code: 'INVALID', messageKey: 'notCatalogFile' });
  }
  if (Number(version) > HEADER.version) {
    throw new Refusal({ code: 'INVALID', messageKey: 'fileTooNew' });
  }
  return parseNamingRecords(
    catalogSchema(namesIn(content.skills), namesIn(content.items)),
    content,
  );
}

/** Read ahead of the check, so that one pass can report bad references along with all else. */
function namesIn(list: unknown): Named[] {
  const names = Array.isArray(list) ? list.flatMap((member) => nameOf(member) ?? []) : [];
  return names.map((name) => ({ name }));
}

function catalogSchema(skills: Named[], items: Named[]): z.ZodType<CatalogRecords> {
  const { records, parts } = CATALOG_LIMITS;
  const characterClass = z.strictObject({
    ...classShape(skills),
    subclasses: partsOf(z.strictObject(subclassShape(skills))),
    startingItems: looseList(referenceTo(items, 'unknownItem'), parts),
  });
  // None of the four may be left out: that would read as "delete them all".
  return z.strictObject({
    skills: withDistinctNames(listOf(skillSchema, CATALOG_LIMITS.skills)),
    backgrounds: withDistinctNames(listOf(backgroundSchema(skills), records)),
    items: withDistinctNames(listOf(itemSchema(skills), records)),
    classes: withDistinctNames(listOf(characterClass, records), 'classNameTaken'),
  });
}
