import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { isUuid } from '../../platform/ids';
import { paginate, type Page, type PageRequest } from '../../platform/pagination';
import { searchPattern } from '../../platform/search';
import { parseInput } from '../../platform/validation';
import { AuditEntryEntity } from './audit-entry.entity';
import type { AuditFilter } from './audit.type';
import type { AdminChanges } from './record-change';

export async function writeAuditEntries(
  transaction: EntityManager,
  { adminId, tokenName, changes }: AdminChanges,
): Promise<void> {
  await transaction.query(
    `INSERT INTO audit_entries
       (admin_id, admin_name, token_name, kind, record_id, record_name, before, after)
     SELECT $1::uuid, (SELECT display_name FROM users WHERE id = $1::uuid), $3::text, change.*
     FROM json_to_recordset($2::text::json)
       AS change (kind text, "recordId" uuid, "recordName" text, before json, after json)`,
    [adminId, JSON.stringify(changes), tokenName],
  );
}

/** What was done to an account loses its name with it. What an admin did keeps theirs. */
export async function forgetAuditedUser(
  transaction: EntityManager,
  { userId }: { userId: string },
): Promise<void> {
  await transaction.update(AuditEntryEntity, { recordId: userId }, { recordName: null });
}

const searchSchema = z.object({ search: searchPattern.nullish() });

export function listAuditEntries(
  manager: EntityManager,
  filter: AuditFilter,
  request: PageRequest,
): Promise<Page<AuditEntryEntity>> {
  const { search } = parseInput(searchSchema, filter);
  const { kind, recordId } = filter;
  const query = manager.createQueryBuilder(AuditEntryEntity, 'entry');
  if (search) {
    query.andWhere(
      '(entry.adminName ILIKE :search OR entry.tokenName ILIKE :search OR entry.recordName ILIKE :search)',
      { search },
    );
  }
  if (kind) query.andWhere({ kind });
  if (recordId) query.andWhere(isUuid(recordId) ? { recordId } : 'false');
  return paginate(query, { by: 'position', kind: 'number', direction: 'DESC' }, request);
}
