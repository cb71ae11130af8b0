import { enumValueOf, TYPE_NAMES } from '../../../../../rules/bulk-queries';
import type { QueryState } from '../../../../../rules/query-state';

function rowsQuery({ subject, columns, orderBy, direction }: QueryState): string {
  const type = TYPE_NAMES[subject];
  return `query ${type}s($filter: ${type}RowFilter, $after: String) {
  query${type}s(
    filter: $filter
    orderBy: ${enumValueOf(orderBy)}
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
}

function summaryQuery({ subject, groupBy, period, count, timeZone = 'UTC' }: QueryState): string {
  const type = TYPE_NAMES[subject];
  return `query ${type}Summary($filter: ${type}RowFilter) {
  summarize${type}s(
    filter: $filter
    groupBy: [${groupBy.map(enumValueOf).join(', ')}]
    period: ${period}
    timeZone: ${JSON.stringify(timeZone)}
  ) {
    keys
    ${count === 'people' ? 'peopleCount' : 'count'}
  }
}
`;
}

/** Writes the query as GraphQL, to be opened in the sandbox. */
export function asGraphql(state: QueryState): { query: string; variables: string } {
  const query = state.groupBy.length > 0 ? summaryQuery(state) : rowsQuery(state);
  return { query, variables: JSON.stringify({ filter: state.filter }, null, 2) };
}
