import { nameOf } from '../../../platform/field-changes';
import type { RecordChange } from '../../audit/record-change';
import type { CatalogRows } from '../catalog-rows';
import type { VersionedRow } from './put-records';
import { recordsUsing } from './usage';

/**
 * Raises a record's version if a form that was opened earlier would now be out of date. That is so
 * if the record was edited or names a renamed skill, and for the class of any such subclass.
 */
export function withRaisedVersions(rows: CatalogRows, changes: RecordChange[]): CatalogRows {
  const edited = new Set(changes.filter(({ before }) => before).map(({ recordId }) => recordId));
  const created = new Set(changes.filter(({ before }) => !before).map(({ recordId }) => recordId));
  for (const { kind, recordId, before, after } of changes) {
    const isRenamed = before && after && nameOf(before) !== nameOf(after);
    if (kind !== 'SKILL' || !recordId || !isRenamed) continue;
    const dependents = Object.values(recordsUsing(rows, recordId)).flat();
    for (const { id } of dependents) if (!created.has(id)) edited.add(id);
  }
  for (const { id, classId } of rows.subclasses) {
    if (edited.has(id) && !created.has(classId)) edited.add(classId);
  }

  const raise = <Row extends VersionedRow>(list: readonly Row[]): Row[] =>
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
