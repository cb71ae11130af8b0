import { createHash } from 'node:crypto';
import type { DataSource } from 'typeorm';
import type { SignedInContext } from '../../../platform/context';
import { Refusal } from '../../../platform/refusal';
import type { RecordChange } from '../../audit/record-change';
import { readCatalogRows, type CatalogRows } from '../catalog-rows';
import { assertValidCatalog } from './assert-valid-catalog';
import { changesBetween } from './catalog-changes';
import { formatCatalogFile, parseCatalogFile } from './catalog-file';
import { changeCatalog } from './change-catalog';
import { replaceAll } from './replace-all';

export interface CatalogImport {
  changes: RecordChange[];
  fingerprint: string;
}

async function fingerprintOf(rows: CatalogRows): Promise<string> {
  return createHash('sha256')
    .update(await formatCatalogFile(rows))
    .digest('base64url');
}

export async function exportCatalog(db: DataSource): Promise<string> {
  return formatCatalogFile(await readCatalogRows(db.manager));
}

export async function previewCatalogImport(db: DataSource, json: string): Promise<CatalogImport> {
  const records = await parseCatalogFile(json);
  const before = await readCatalogRows(db.manager);
  const draft = { ...before };
  await replaceAll(draft, records);
  await assertValidCatalog(draft);
  return { changes: await changesBetween(before, draft), fingerprint: await fingerprintOf(before) };
}

export async function importCatalog(
  context: SignedInContext,
  json: string,
  expectedFingerprint: string | null | undefined,
): Promise<CatalogImport> {
  const records = await parseCatalogFile(json);
  const replaceIfUnchanged = async (draft: CatalogRows): Promise<string> => {
    const fingerprint = await fingerprintOf(draft);
    if ((expectedFingerprint ?? fingerprint) !== fingerprint) {
      throw new Refusal({
        code: 'CONFLICT',
        field: 'expectedFingerprint',
        messageKey: 'catalogChanged',
      });
    }
    await replaceAll(draft, records);
    return fingerprint;
  };
  return changeCatalog(context, replaceIfUnchanged, ({ changes, result }) => ({
    changes,
    fingerprint: result,
  }));
}
