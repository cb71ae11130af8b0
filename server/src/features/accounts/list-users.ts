import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { ROLES } from '../../../../rules/access/roles';
import type { Context } from '../../platform/context';
import {
  narrowToPage,
  paginate,
  toPage,
  type Order,
  type Page,
  type PageRequest,
} from '../../platform/pagination';
import { searchText, suitsSearchIndex, toWordConditions } from '../../platform/search';
import { parseInput } from '../../platform/validation';
import type { UserFilter } from './account.inputs';
import { UserEntity } from './user.entity';

const userFilter = z.object({ search: searchText.nullish(), role: z.enum(ROLES).nullish() });

const BY_NAME: Order<UserEntity> = {
  by: 'displayName',
  foldedSql: 'account.folded_name',
  kind: 'text',
  direction: 'ASC',
};

/**
 * The same order as BY_NAME, written so that PostgreSQL cannot use the index on names. Matches
 * cluster in name order, so that index could pass most users before it finds one. The search index
 * is faster.
 */
const SORTED_MATCHES: Order<UserEntity> = { ...BY_NAME, foldedSql: "account.folded_name || ''" };

export function listUsers(
  context: Context,
  filter: UserFilter,
  page: PageRequest,
): Promise<Page<UserEntity>> {
  const { search, role } = parseInput(userFilter, filter);
  const query = context.db.manager.createQueryBuilder(UserEntity, 'account');
  if (search) {
    const words = toWordConditions(search);
    query.andWhere(words.allIn('account.search_text'), words.parameters);
  }
  if (role) query.andWhere({ role });
  if (!suitsSearchIndex(search ?? '')) return paginate(query, BY_NAME, page);
  return page.after ? paginate(query, SORTED_MATCHES, page) : firstPageWithCount(query, page);
}

/** Returns a search's first page. Sorting reads every match, so the same query counts them. */
async function firstPageWithCount(
  query: SelectQueryBuilder<UserEntity>,
  page: PageRequest,
): Promise<Page<UserEntity>> {
  const { entities, raw } = await narrowToPage(query, SORTED_MATCHES, page)
    .addSelect('count(*) OVER ()', 'total')
    .getRawAndEntities<{ total: string }>();
  return toPage(entities, SORTED_MATCHES, page, () => Promise.resolve(Number(raw[0]?.total ?? 0)));
}
