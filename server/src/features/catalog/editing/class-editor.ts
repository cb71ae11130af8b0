import { z } from 'zod';
import { CATALOG_LIMITS } from '../../../../../rules/catalog';
import type { Named } from '../../../../../rules/sheet/names';
import { looseList } from '../../../platform/loose-values';
import { invalid } from '../../../platform/refusal';
import { assertVersion, parseInput } from '../../../platform/validation';
import { partsOfClass, type CatalogRows } from '../catalog-rows';
import type { ClassEntity } from '../class.entity';
import { readGameData } from '../read-catalog';
import { findRow, type Editor } from './edit-record';
import { assertNamedOnce } from './names';
import { putClass, putItem, removePartsOf } from './put-records';
import { RecordBuilder } from './record-builder';
import { classShape, itemSchema, partsOf, subclassShape } from './record-schemas';
import type { ClassRecord, ItemRecord } from './records';

interface StartingItem {
  id?: string | null;
  expectedVersion?: number | null;
  details?: ItemRecord | null;
}

type ClassInput = Omit<ClassRecord, 'startingItems'> & { startingItems: StartingItem[] };

function classSchema(skills: readonly Named[]): z.ZodType<ClassInput> {
  const id = z.string().nullish();
  const startingItem = z.strictObject({
    id,
    expectedVersion: z.number().nullish(),
    details: itemSchema(skills).nullish(),
  });
  return z.strictObject({
    ...classShape(skills),
    subclasses: partsOf(z.strictObject({ ...subclassShape(skills), id })),
    startingItems: looseList(startingItem, CATALOG_LIMITS.parts),
  });
}

/** Creates or edits the items that come with details, and returns every item's name. */
function putStartingItems(draft: CatalogRows, startingItems: StartingItem[]): string[] {
  const itemsBefore = draft.items;
  const ids = startingItems.map(({ id, expectedVersion, details }, index) => {
    const old = id ? findRow(draft.items, id, `startingItems.${index}.id`) : undefined;
    if (old && !details) return old.id;
    if (!details) throw invalid(`startingItems.${index}.details`, 'required');
    if (old) assertVersion(old.version, expectedVersion);
    return putItem(draft, details, old);
  });

  const names = ids.map((id) => findRow(draft.items, id).name);
  startingItems.forEach(({ id, details }, index) => {
    if (!details) return;
    const old = itemsBefore.find((item) => item.id === id);
    assertNamedOnce(
      draft.items,
      { name: details.name, old },
      `startingItems.${index}.details.name`,
    );
  });
  return names;
}

/** A file is not checked for this, because one from an earlier release must still import. */
function assertOneTitlePerLevel({ levelProgression }: ClassInput): void {
  const levels = levelProgression.map(({ level }) => level);
  levels.forEach((level, index) => {
    if (levels.indexOf(level) < index)
      throw invalid(`levelProgression.${index}.level`, 'levelHasTitle', { level });
  });
}

export const classEditor: Editor<ClassEntity> = {
  rowsOf: (catalog) => catalog.classes,
  inputOf: (catalog, row) => ({
    ...new RecordBuilder(catalog).characterClass(row),
    mechanics: undefined,
    startingItems: partsOfClass(catalog.startingItems, row.id).map(({ itemId }) => ({
      id: itemId,
    })),
  }),
  put(draft, input, old) {
    const record = parseInput(classSchema(draft.skills), input);
    assertOneTitlePerLevel(record);
    const startingItems = putStartingItems(draft, record.startingItems);
    const id = putClass(draft, { ...record, startingItems }, old);
    assertNamedOnce(draft.classes, { name: record.name, old }, 'name', 'classNameTaken');
    return id;
  },
  remove(draft, row) {
    removePartsOf(draft, row.id);
    draft.classes = draft.classes.filter((other) => other !== row);
  },
  readAll: async (manager) => (await readGameData(manager, ['classes'])).classes,
};
