import { orderValueOf } from '../../../../../rules/bulk-queries';
import type { QueryState } from './query-state';

const TYPE_NAMES = { users: 'User', characters: 'Character', gameSessions: 'GameSession' };

/** Writes the query as GraphQL, to be opened in the sandbox. */
export function asGraphql({ subject, filter, columns, orderBy, direction }: QueryState): {
  query: string;
  variables: string;
} {
  const type = TYPE_NAMES[subject];
  const query = `query ${type}s($filter: ${type}RowFilter, $after: String) {
  query${type}s(
    filter: $filter
    orderBy: ${orderValueOf(orderBy)}
    direction: ${direction}
    first: 100
    after: $after
  ) {
    totalCount
    nodes {
      ${columns.join('\n      ')}
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
`;
  return { query, variables: JSON.stringify({ filter }, null, 2) };
}
