import type { Named } from '../../../../../rules/sheet/names';
import { fieldChanges, nameOf } from '../../../platform/changes/field-changes';
import type { RecordChange, RecordKind } from '../../../platform/changes/record-change';
import { paced } from '../../../platform/pacing';
import type { CatalogRows } from '../catalog-rows';
import { Describer } from './describe-rows';
import type { Identity } from './put-records';
import { usersOf } from './usage';

type Described = Map<string, { kind: RecordKind; record: Named }>;

async function describeAll(
  rows: CatalogRows,
  other: CatalogRows,
  describer: Describer,
): Promise<Described> {
  const all: Described = new Map();
  const add = <Entry extends Named>(kind: RecordKind, id: string, record: Entry): void => {
    all.set(id, { kind, record });
  };

  for await (const row of paced(rows.classes)) {
    const { subclasses, ...record } = describer.characterClass(row);
    add('CLASS', row.id, { ...record, subclasses: subclasses.map(({ name }) => name) });
  }
  for await (const row of paced(rows.subclasses)) {
    add('SUBCLASS', row.id, { ...describer.subclass(row), class: describer.nameOf(row.classId) });
  }
  for (const row of rows.items) add('ITEM', row.id, describer.item(row));

  const places = new Map([
    ...placesAmongKept(rows.backgrounds, other.backgrounds),
    ...placesAmongKept(rows.skills, other.skills),
  ]);
  for (const row of rows.backgrounds) {
    add('BACKGROUND', row.id, { ...describer.background(row), place: places.get(row.id) ?? null });
  }
  for (const row of rows.skills) {
    add('SKILL', row.id, { ...describer.skill(row), place: places.get(row.id) ?? null });
  }
  return all;
}

/** Counts only the rows that both lists have, so that adding or deleting one moves no other. */
function placesAmongKept(
  rows: readonly Identity[],
  others: readonly Identity[],
): [id: string, place: number][] {
  const otherIds = new Set(others.map(({ id }) => id));
  return rows.filter(({ id }) => otherIds.has(id)).map(({ id }, index) => [id, index + 1]);
}

export async function changesBetween(
  before: CatalogRows,
  after: CatalogRows,
): Promise<RecordChange[]> {
  const was = await describeAll(before, after, new Describer(before, after));
  const is = await describeAll(after, before, new Describer(after));

  const changes: RecordChange[] = [];
  for await (const [id, { kind, record }] of paced(new Map([...was, ...is]))) {
    const sides = { before: was.get(id)?.record ?? null, after: is.get(id)?.record ?? null };
    const hasChanged =
      !sides.before || !sides.after || fieldChanges(sides.before, sides.after).length > 0;
    if (hasChanged) changes.push({ kind, recordId: id, recordName: record.name, ...sides });
  }
  return changes;
}

/**
 * Raises the version of each record whose form has gone stale: one that was edited, one that names
 * a renamed skill, and a class with such a subclass.
 */
export function withRaisedVersions(rows: CatalogRows, changes: RecordChange[]): CatalogRows {
  const edited = new Set(changes.filter(({ before }) => before).map(({ recordId }) => recordId));
  const created = new Set(changes.filter(({ before }) => !before).map(({ recordId }) => recordId));
  for (const { kind, recordId, before, after } of changes) {
    const isRenamed = before && after && nameOf(before) !== nameOf(after);
    if (kind !== 'SKILL' || !recordId || !isRenamed) continue;
    const users = Object.values(usersOf(rows, recordId)).flat();
    for (const { id } of users) if (!created.has(id)) edited.add(id);
  }
  for (const { id, classId } of rows.subclasses) {
    if (edited.has(id) && !created.has(classId)) edited.add(classId);
  }

  const raise = <Row extends Identity>(list: readonly Row[]): Row[] =>
    list.map((row) => (edited.has(row.id) ? { ...row, version: row.version + 1 } : row));
  return {
    ...rows,
    skills: raise(rows.skills),
    backgrounds: raise(rows.backgrounds),
    items: raise(rows.items),
    classes: raise(rows.classes),
    subclasses: raise(rows.subclasses),
  };
}
