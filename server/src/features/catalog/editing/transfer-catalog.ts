import { createHash } from 'node:crypto';
import type { DataSource } from 'typeorm';
import type { RecordChange } from '../../../platform/changes/record-change';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import { changesBetween } from './catalog-changes';
import { parseCatalogFile, printCatalogFile } from './catalog-file';
import { readCatalogRows, type CatalogRows } from '../catalog-rows';
import { assertUsable, changeCatalog } from './change-catalog';
import { findByName } from './names';
import { putBackground, putClass, putItem, putSkill, removePartsOf } from './put-records';
import type { CatalogRecords } from './records';

export interface CatalogImport {
  changes: RecordChange[];
  fingerprint: string;
}

function fingerprintOf(rows: CatalogRows): string {
  return createHash('sha256').update(printCatalogFile(rows)).digest('base64url');
}

export async function exportCatalog(db: DataSource): Promise<string> {
  return printCatalogFile(await readCatalogRows(db.manager));
}

export async function previewCatalogImport(db: DataSource, json: string): Promise<CatalogImport> {
  const records = parseCatalogFile(json);
  const before = await readCatalogRows(db.manager);
  const draft = { ...before };
  replaceAll(draft, records);
  assertUsable(draft);
  return { changes: changesBetween(before, draft), fingerprint: fingerprintOf(before) };
}

export async function importCatalog(
  context: SignedInContext,
  json: string,
  expectedFingerprint: string | null | undefined,
): Promise<CatalogImport> {
  const records = parseCatalogFile(json);
  const { changes, result } = await context.db.transaction((transaction) =>
    changeCatalog(context, transaction, (draft) => {
      const fingerprint = fingerprintOf(draft);
      if ((expectedFingerprint ?? fingerprint) !== fingerprint) {
        throw new Refusal({
          code: 'CONFLICT',
          field: 'expectedFingerprint',
          messageKey: 'catalogChanged',
        });
      }
      replaceAll(draft, records);
      return fingerprint;
    }),
  );
  return { changes, fingerprint: result };
}

/** A record takes the place of the row with its name. Rows that the file lacks are dropped. */
function replaceAll(draft: CatalogRows, file: CatalogRecords): void {
  const old = { ...draft };
  for (const { id, name } of old.classes) {
    if (!findByName(file.classes, name)) removePartsOf(draft, id);
  }
  draft.skills = [];
  draft.backgrounds = [];
  draft.items = [];
  draft.classes = [];

  for (const skill of file.skills) putSkill(draft, skill, findByName(old.skills, skill.name));
  for (const item of file.items) putItem(draft, item, findByName(old.items, item.name));
  for (const background of file.backgrounds) {
    putBackground(draft, background, findByName(old.backgrounds, background.name));
  }
  for (const record of file.classes) putClass(draft, record, findByName(old.classes, record.name));
}
