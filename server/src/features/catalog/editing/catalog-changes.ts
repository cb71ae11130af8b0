import { fieldChanges, nameOf } from '../../../platform/changes/field-changes';
import type { RecordChange, RecordKind } from '../../../platform/changes/record-change';
import type { CatalogRows } from '../catalog-rows';
import { Describer } from './describe-rows';
import type { Named } from './names';
import type { Identity } from './put-records';
import { usersOf } from './usage';

type Described = Map<string, { kind: RecordKind; record: Named }>;

function describeAll(rows: CatalogRows, other: CatalogRows, describer: Describer): Described {
  const all: Described = new Map();
  const add = <Entry extends Named>(kind: RecordKind, id: string, record: Entry): void => {
    all.set(id, { kind, record });
  };

  for (const row of rows.classes) {
    const { subclasses, ...record } = describer.characterClass(row);
    add('CLASS', row.id, { ...record, subclasses: subclasses.map(({ name }) => name) });
  }
  for (const row of rows.subclasses) {
    add('SUBCLASS', row.id, { ...describer.subclass(row), class: describer.nameOf(row.classId) });
  }
  for (const row of rows.items) add('ITEM', row.id, describer.item(row));
  for (const row of rows.backgrounds) {
    const place = placeAmongKept(row.id, rows.backgrounds, other.backgrounds);
    add('BACKGROUND', row.id, { ...describer.background(row), place });
  }
  for (const row of rows.skills) {
    const place = placeAmongKept(row.id, rows.skills, other.skills);
    add('SKILL', row.id, { ...describer.skill(row), place });
  }
  return all;
}

/** Counts only the rows that both lists have, so that adding or deleting one moves no other. */
function placeAmongKept(
  id: string,
  rows: readonly Identity[],
  others: readonly Identity[],
): number | null {
  const otherIds = new Set(others.map((row) => row.id));
  const index = rows.filter((row) => otherIds.has(row.id)).findIndex((row) => row.id === id);
  return index === -1 ? null : index + 1;
}

export function changesBetween(before: CatalogRows, after: CatalogRows): RecordChange[] {
  const was = describeAll(before, after, new Describer(before, after));
  const is = describeAll(after, before, new Describer(after));
  return [...new Map([...was, ...is])]
    .map(([id, { kind, record }]) => ({
      kind,
      recordId: id,
      recordName: record.name,
      before: was.get(id)?.record ?? null,
      after: is.get(id)?.record ?? null,
    }))
    .filter((change) => fieldChanges(change.before, change.after).length > 0);
}

/**
 * Raises the version of each record whose form has gone stale: one that was edited, one that names
 * a renamed skill, and a class with such a subclass.
 */
export function withRaisedVersions(rows: CatalogRows, changes: RecordChange[]): CatalogRows {
  const edited = new Set(changes.filter(({ before }) => before).map(({ recordId }) => recordId));
  const created = new Set(changes.filter(({ before }) => !before).map(({ recordId }) => recordId));
  for (const { kind, recordId, before, after } of changes) {
    if (kind !== 'SKILL' || !recordId || nameOf(before) === nameOf(after)) continue;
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
