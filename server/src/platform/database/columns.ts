import { Check, Column } from 'typeorm';

/** Milliseconds, so that a JavaScript date and a paging cursor hold the value exactly. */
export function InstantColumn(options: { nullable?: boolean } = {}): PropertyDecorator {
  return Column({ type: 'timestamptz', precision: 3, ...options });
}

export function InstantOfInsertColumn(): PropertyDecorator {
  return Column({ type: 'timestamptz', precision: 3, default: () => 'now()' });
}

/** Rises with each edit, so that one made on an older version can be refused. */
export function EditVersionColumn(): PropertyDecorator {
  return Column('integer', { default: 1 });
}

/** A closed set, kept as checked text because PostgreSQL enums are awkward to migrate. */
export function CheckOneOf(
  table: string,
  column: string,
  values: readonly string[],
): ClassDecorator {
  const list = values.map((value) => `'${value}'`).join(', ');
  return Check(`${table}_${column}_check`, `${column} IN (${list})`);
}
