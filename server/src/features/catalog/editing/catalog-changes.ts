import { fieldChanges } from '../../../platform/changes/field-changes';
import type { RecordChange, RecordKind } from '../../../platform/changes/record-change';
import type { CatalogRows } from './catalog-rows';
import { Describer } from './describe-rows';
import type { Named } from './names';
import type { Identity } from './put-records';

type Described = Map<string, { kind: RecordKind; record: Named }>;

function describeAll(rows: CatalogRows, later: CatalogRows): Described {
  const describer = new Describer(rows, later);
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
  for (const row of rows.backgrounds) add('BACKGROUND', row.id, describer.background(row));
  for (const row of rows.skills) add('SKILL', row.id, describer.skill(row));
  return all;
}

export function changesBetween(before: CatalogRows, after: CatalogRows): RecordChange[] {
  const [was, is] = [describeAll(before, after), describeAll(after, after)];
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

/** Raises the version of each edited record. A class's form holds its subclasses, so they count. */
export function withRaisedVersions(rows: CatalogRows, changes: RecordChange[]): CatalogRows {
  const edited = new Set(changes.filter(({ before }) => before).map(({ recordId }) => recordId));
  const created = new Set(changes.filter(({ before }) => !before).map(({ recordId }) => recordId));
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
