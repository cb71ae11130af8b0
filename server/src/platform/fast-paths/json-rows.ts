import type { DataSource } from 'typeorm';
import type { ColumnMetadata } from 'typeorm/metadata/ColumnMetadata';

/** The SQL that selects one property, and an optional conversion from its JSON value. */
export interface JsonValue {
  sql: string;
  revive?: (json: never) => unknown;
}

interface Shape<Row> {
  alias: string;
  /** Properties besides the entity's columns. */
  added?: Partial<Record<keyof Row, JsonValue>>;
  /** Fetches only these properties. Reading any other from a row throws. */
  only?: readonly string[];
}

function columnValue(alias: string, { databaseName, type }: ColumnMetadata): JsonValue {
  const sql = `${alias}.${databaseName}`;
  // A bigint is read as text, as node-postgres does, because a JSON number may not hold it.
  if (type === 'bigint') return { sql: `${sql}::text` };
  if (type === 'timestamptz') return { sql, revive: (at: string | null) => at && new Date(at) };
  return { sql };
}

/**
 * Reads an entity as a JSON array, which can nest inside another row and costs a fraction of
 * TypeORM's own hydration. The columns come from the entity, so the two cannot drift apart.
 */
export class JsonRows<Row extends object> {
  readonly sql: string;
  private readonly values: (JsonValue & { property: string })[];
  /** The prototype of every row. It has a getter that throws for each property left out. */
  private readonly rowPrototype = {};

  constructor(db: DataSource, entity: new () => object, { alias, added = {}, only }: Shape<Row>) {
    const columns = db.getMetadata(entity).columns.filter(({ isSelect }) => isSelect);
    const all = [
      ...columns.map((column) => ({
        property: column.propertyName,
        ...columnValue(alias, column),
      })),
      ...Object.entries(added).map(([property, value]) => ({ property, ...(value as JsonValue) })),
    ];
    this.values = all.filter(({ property }) => only?.includes(property) ?? true);
    for (const { property } of all.filter((value) => !this.values.includes(value))) {
      Object.defineProperty(this.rowPrototype, property, {
        get() {
          throw new Error(`${property} was not fetched. Add it to the resolver's @Reads.`);
        },
      });
    }
    this.sql = `json_build_array(${this.values.map(({ sql }) => sql).join(', ')})`;
  }

  read(json: unknown[]): Row {
    const row = Object.create(this.rowPrototype) as Record<string, unknown>;
    this.values.forEach(({ property, revive }, index) => {
      row[property] = revive ? revive(json[index] as never) : json[index];
    });
    return row as Row;
  }

  /** Selects the rows that `from` finds as a list, to be used as a property of another row. */
  asList(from: string, order: string): JsonValue {
    return {
      sql: `(SELECT json_agg(${this.sql} ORDER BY ${order}) FROM ${from})`,
      revive: (rows: unknown[][] | null) => rows?.map((row) => this.read(row)) ?? [],
    };
  }
}
