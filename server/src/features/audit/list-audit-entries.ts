import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { isUuid } from '../../platform/ids';
import { paginate, type Page, type PageRequest } from '../../platform/pagination';
import { searchPattern } from '../../platform/search';
import { parseInput } from '../../platform/validation';
import { AuditEntryEntity } from './audit-entry.entity';
import type { AuditFilter } from './audit.type';

const searchSchema = z.object({ search: searchPattern.nullish() });

export function listAuditEntries(
  manager: EntityManager,
  { kind, recordId, ...filter }: AuditFilter,
  request: PageRequest,
): Promise<Page<AuditEntryEntity>> {
  const { search } = parseInput(searchSchema, filter);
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
