import type { EntityManager } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { assertVersion, overlay } from '../../../platform/validation';
import type { CatalogRows } from '../catalog-rows';
import { changeCatalog } from './change-catalog';
import type { VersionedRow } from './put-records';

/** An editor holds the steps that differ from one kind of record to another. */
export interface Editor<Row extends VersionedRow> {
  rowsOf(catalog: CatalogRows): readonly Row[];
  /**
   * Returns the input that would leave this row unchanged. It omits the row's own mechanics, which
   * are kept only if its text is.
   */
  inputOf(catalog: CatalogRows, row: Row): object;
  /** Checks an input, puts it in the draft, and returns the row's id. */
  put(draft: CatalogRows, input: object, old?: Row): string;
  /** Takes a row out of the draft, or refuses because others use it. */
  remove(draft: CatalogRows, row: Row): void;
  /** Reads all records of this kind, as the API shows them. */
  readAll(manager: EntityManager): Promise<VersionedRow[]>;
}

export function findRow<Row extends VersionedRow>(
  rows: readonly Row[],
  id: string,
  field = 'id',
): Row {
  const row = rows.find((candidate) => candidate.id === id);
  if (!row) throw new Refusal({ code: 'NOT_FOUND', field, messageKey: 'recordNotFound' });
  return row;
}

function save<Row extends VersionedRow>(
  context: SignedInContext,
  editor: Editor<Row>,
  put: (draft: CatalogRows) => string,
): Promise<VersionedRow> {
  return changeCatalog(context, put, async ({ result: id }, transaction) =>
    findRow(await editor.readAll(transaction), id),
  );
}

export function createRecord<Row extends VersionedRow>(
  context: SignedInContext,
  editor: Editor<Row>,
  input: object,
): Promise<VersionedRow> {
  return save(context, editor, (draft) => editor.put(draft, overlay({}, input)));
}

export function updateRecord<Row extends VersionedRow>(
  context: SignedInContext,
  editor: Editor<Row>,
  { id, input, expectedVersion }: { id: string; input: object; expectedVersion?: number | null },
): Promise<VersionedRow> {
  return save(context, editor, (draft) => {
    const old = findRow(editor.rowsOf(draft), id);
    assertVersion(old.version, expectedVersion);
    return editor.put(draft, overlay(editor.inputOf(draft, old), input), old);
  });
}

export function deleteRecord<Row extends VersionedRow>(
  context: SignedInContext,
  editor: Editor<Row>,
  id: string,
): Promise<string> {
  const remove = (draft: CatalogRows): void =>
    editor.remove(draft, findRow(editor.rowsOf(draft), id));
  return changeCatalog(context, remove, () => id);
}
