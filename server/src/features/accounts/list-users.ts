import { z } from 'zod';
import { ROLES } from '../../../../rules/roles';
import type { Context } from '../../platform/context';
import { paginate, type Order, type Page, type PageRequest } from '../../platform/pagination';
import { parseInput, searchPattern } from '../../platform/validation';
import type { UserFilter } from './account.inputs';
import { UserEntity } from './user.entity';

const userFilter = z.object({ search: searchPattern.nullish(), role: z.enum(ROLES).nullish() });

const BY_NAME: Order<UserEntity> = { by: 'displayName', kind: 'text', direction: 'ASC' };

/**
 * The same order, hidden from the index of names. Matches cluster in that order, so walking it can
 * pass most users before the first. Three letters are enough for the search index to do better.
 */
const SORTED_MATCHES: Order<UserEntity> = { ...BY_NAME, sql: "account.display_name || ''" };

export function listUsers(
  context: Context,
  filter: UserFilter,
  page: PageRequest,
): Promise<Page<UserEntity>> {
  const { search, role } = parseInput(userFilter, filter);
  const query = context.db.manager.createQueryBuilder(UserEntity, 'account');
  if (search) {
    query.andWhere('(account.displayName ILIKE :search OR account.email ILIKE :search)', {
      search,
    });
  }
  if (role) query.andWhere({ role });
  return paginate(
    query,
    search && /[\p{L}\p{N}]{3}/u.test(search) ? SORTED_MATCHES : BY_NAME,
    page,
  );
}
