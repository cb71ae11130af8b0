import { z } from 'zod';
import { ROLES } from '../../../../rules/roles';
import type { Context } from '../../platform/context';
import { paginate, type Page, type PageRequest } from '../../platform/pagination';
import { parseInput, searchPattern } from '../../platform/validation';
import type { UserFilter } from './account.inputs';
import { UserEntity } from './user.entity';

const userFilter = z.object({ search: searchPattern.nullish(), role: z.enum(ROLES).nullish() });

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
  return paginate(query, { by: 'displayName', kind: 'text', direction: 'ASC' }, page);
}
