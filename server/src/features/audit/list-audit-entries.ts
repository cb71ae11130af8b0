import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { isUuid } from '../../platform/ids';
import { paginate, type Page, type PageRequest } from '../../platform/pagination';
import { searchText, toWordConditions } from '../../platform/search';
import { parseInput } from '../../platform/validation';
import { AuditEntryEntity } from './audit-entry.entity';
import type { AuditFilter } from './audit.type';

const searchSchema = z.object({ search: searchText.nullish() });

/** Addresses are looked up and never stored, so that a deleted account leaves none behind. */
const SEARCHED = `concat_ws(' ',
  fold_text(entry.admin_name), fold_text(entry.token_name), fold_text(entry.record_name),
  (SELECT string_agg(fold_text(email), ' ') FROM users WHERE id IN (entry.admin_id, entry.record_id))
)`;

export function listAuditEntries(
  manager: EntityManager,
  { kind, recordId, userId, ...filter }: AuditFilter,
  request: PageRequest,
): Promise<Page<AuditEntryEntity>> {
  const { search } = parseInput(searchSchema, filter);
  const query = manager.createQueryBuilder(AuditEntryEntity, 'entry');
  if (search) {
    const words = toWordConditions(search);
    query.andWhere(words.allInWithoutIndex(SEARCHED), words.parameters);
  }
  if (kind) query.andWhere({ kind });
  if (recordId) query.andWhere(isUuid(recordId) ? { recordId } : 'false');
  if (userId)
    query.andWhere(isUuid(userId) ? [{ recordId: userId }, { memberId: userId }] : 'false');
  return paginate(query, { by: 'position', kind: 'number', direction: 'DESC' }, request);
}
