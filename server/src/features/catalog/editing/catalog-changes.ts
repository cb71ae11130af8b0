import type { Named } from '../../../../../rules/sheet/names';
import { fieldChanges } from '../../../platform/field-changes';
import { paced } from '../../../platform/pacing';
import type { RecordChange, RecordKind } from '../../audit/record-change';
import type { CatalogRows } from '../catalog-rows';
import type { VersionedRow } from './put-records';
import { RecordBuilder } from './record-builder';

type RecordsById = Map<string, { kind: RecordKind; record: Named }>;

async function recordsById(
  rows: CatalogRows,
  other: CatalogRows,
  builder: RecordBuilder,
): Promise<RecordsById> {
  const all: RecordsById = new Map();
  const add = <Entry extends Named>(kind: RecordKind, id: string, record: Entry): void => {
    all.set(id, { kind, record });
  };

  for await (const row of paced(rows.classes)) {
    const { subclasses, ...record } = builder.characterClass(row);
    add('CLASS', row.id, { ...record, subclasses: subclasses.map(({ name }) => name) });
  }
  for await (const row of paced(rows.subclasses)) {
    add('SUBCLASS', row.id, { ...builder.subclass(row), class: builder.nameOf(row.classId) });
  }
  for (const row of rows.items) add('ITEM', row.id, builder.item(row));

  const places = new Map([
    ...orderOfSharedRows(rows.backgrounds, other.backgrounds),
    ...orderOfSharedRows(rows.skills, other.skills),
  ]);
  for (const row of rows.backgrounds) {
    add('BACKGROUND', row.id, { ...builder.background(row), place: places.get(row.id) ?? null });
  }
  for (const row of rows.skills) {
    add('SKILL', row.id, { ...builder.skill(row), place: places.get(row.id) ?? null });
  }
  return all;
}

/**
 * Numbers the rows that are in both lists, so that adding or deleting a row does not count as
 * moving the others.
 */
function orderOfSharedRows(
  rows: readonly VersionedRow[],
  others: readonly VersionedRow[],
): [id: string, place: number][] {
  const otherIds = new Set(others.map(({ id }) => id));
  return rows.filter(({ id }) => otherIds.has(id)).map(({ id }, index) => [id, index + 1]);
}

export async function changesBetween(
  before: CatalogRows,
  after: CatalogRows,
): Promise<RecordChange[]> {
  const oldRecords = await recordsById(before, after, new RecordBuilder(before, after));
  const newRecords = await recordsById(after, before, new RecordBuilder(after));

  const changes: RecordChange[] = [];
  for await (const [id, { kind, record }] of paced(new Map([...oldRecords, ...newRecords]))) {
    const sides = {
      before: oldRecords.get(id)?.record ?? null,
      after: newRecords.get(id)?.record ?? null,
    };
    const hasChanged =
      !sides.before || !sides.after || fieldChanges(sides.before, sides.after).length > 0;
    if (hasChanged) changes.push({ kind, recordId: id, recordName: record.name, ...sides });
  }
  return changes;
}
