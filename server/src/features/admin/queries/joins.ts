/** Another table, or a total over one, that a subject's columns can read under an alias. */
export interface Join {
  /** The form for a statement that goes through the subject's whole table. */
  forAll: string;
  /** The form for a statement that reads only a few rows. */
  forFew: string;
  isTotal: boolean;
}

export function joinById(table: string, alias: string, foreignKey: string): Join {
  const sql = `LEFT JOIN ${table} AS ${alias} ON ${alias}.id = ${foreignKey}`;
  return { forAll: sql, forFew: sql, isTotal: false };
}

interface Total {
  from: string;
  /** The column of `from` that holds the id of the subject's row. */
  key: string;
  where?: string;
  /** An instant, whose latest value the join gives as `latest`. */
  latest?: string;
}

/**
 * Gives `count`, which is null or 0 for a row with nothing to count. For many rows it is far
 * quicker to total the other table once, and for a few it is quicker to look each one up.
 */
export function joinTotal(alias: string, { from, key, where = 'true', latest }: Total): Join {
  const values = `count(*)::int AS count, max(${latest ?? 'NULL::timestamptz'}) AS latest`;
  return {
    forAll: `LEFT JOIN (SELECT ${key} AS id, ${values} FROM ${from} WHERE ${where} GROUP BY 1)
      AS ${alias} ON ${alias}.id = record.id`,
    forFew: `LEFT JOIN LATERAL (SELECT ${values} FROM ${from} WHERE ${where} AND ${key} = record.id)
      AS ${alias} ON true`,
    isTotal: true,
  };
}
