import type { TypedDocumentNode } from '@apollo/client';
import { useApolloClient, useQuery } from '@apollo/client/react';
import { useState } from 'react';
import { distinctById } from './distinct-by-id';

interface Page<Row> {
  nodes: Row[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

/** The query aliases its list as `page`, and the list's field has a paging policy in the cache. */
type ListQuery<Row> = TypedDocumentNode<
  { page: Page<Row> | null },
  { id: string; after?: string | null }
>;

export interface LiveList<Row> {
  /** The newest row comes first. This is null until the first `replace`. */
  page: Page<Row> | null;
  replace: (page: Page<Row>) => void;
  /** Works like `replace`, but keeps the older pages if the latest rows have not changed. */
  refresh: (page: Page<Row>) => void;
  /** Puts a row first, unless the list already has it. */
  add: (row: Row) => void;
  remove: (rowId: string) => void;
  fetchEarlier: (options: { variables: { after: string | null } }) => Promise<unknown>;
}

/** Keeps a list in Apollo's cache. A subscription's events fill it, and a query adds older pages. */
export function useLiveList<Row extends { id: string }>(
  query: ListQuery<Row>,
  id: string,
): LiveList<Row> {
  const client = useApolloClient();
  const variables = { id };
  // What an earlier visit left in the cache is not shown, since the viewer may have lost access.
  const [isFilled, setFilled] = useState(false);
  const { data } = useQuery(query, { variables, fetchPolicy: 'cache-only', skip: !isFilled });
  const page = data?.page;

  function changeRows(change: (rows: Row[]) => Row[]): void {
    const cached = client.readQuery({ query, variables })?.page;
    if (cached) write({ ...cached, nodes: change(cached.nodes) });
  }

  function replace(latest: Page<Row>): void {
    write(latest);
    setFilled(true);
  }

  function write(changed: Page<Row>): void {
    client.writeQuery({ query, variables, data: { page: changed } });
  }

  return {
    // Asking twice for the same older page appends it twice.
    page: page ? { ...page, nodes: distinctById(page.nodes) } : null,
    replace,
    refresh(latest) {
      const known = page?.nodes ?? [];
      const isSame = latest.nodes.every((row, index) => row.id === known[index]?.id);
      if (!isSame || !latest.pageInfo.hasNextPage) replace(latest);
    },
    add: (row) =>
      changeRows((rows) => (rows.some((known) => known.id === row.id) ? rows : [row, ...rows])),
    remove: (rowId) => changeRows((rows) => rows.filter((row) => row.id !== rowId)),
    fetchEarlier: ({ variables: { after } }) =>
      client.query({ query, variables: { id, after }, fetchPolicy: 'network-only' }),
  };
}
