import type { ReactNode } from 'react';
import { QueryPlaceholder, type QueryPlaceholderProps } from './query-placeholder';

interface ListingProps<Row> extends QueryPlaceholderProps {
  /** These are missing until the query has answered. */
  rows: readonly Row[] | null | undefined;
  /** This is shown only if the server has answered that there are no rows. */
  empty: ReactNode;
  children: (rows: readonly Row[]) => ReactNode;
}

/** Shows a list as loading, failed, empty or filled, so that a failure never passes for "none". */
export function Listing<Row>({
  rows,
  empty,
  children,
  ...placeholder
}: ListingProps<Row>): ReactNode {
  if (placeholder.query.error || !rows) return <QueryPlaceholder {...placeholder} />;
  return rows.length === 0 ? empty : children(rows);
}
