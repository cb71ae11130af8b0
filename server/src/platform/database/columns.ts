import { Check, Column } from 'typeorm';

/** A timestamp with millisecond precision, so that a `Date` or a page cursor holds it exactly. */
export function InstantColumn(options: { nullable?: boolean } = {}): PropertyDecorator {
  return Column({ type: 'timestamptz', precision: 3, ...options });
}

export function InstantOfInsertColumn(): PropertyDecorator {
  return Column({ type: 'timestamptz', precision: 3, default: () => 'now()' });
}

/** A counter that rises with each edit, so that an edit of an older version can be refused. */
export function EditVersionColumn(): PropertyDecorator {
  return Column('integer', { default: 1 });
}

/** Limits a text column to these values. PostgreSQL's own enums are awkward to migrate. */
export function CheckOneOf(
  table: string,
  column: string,
  values: readonly string[],
): ClassDecorator {
  const list = values.map((value) => `'${value}'`).join(', ');
  return Check(`${table}_${column}_check`, `${column} IN (${list})`);
}

/** Text that the database keeps folded, for searching and ordering. See `rules/text.ts`. */
export function FoldedColumn(sql: string): PropertyDecorator {
  return Column({
    type: 'text',
    collation: 'C',
    asExpression: `fold_text(${sql})`,
    generatedType: 'STORED',
    select: false,
    insert: false,
    update: false,
  });
}
