import type { DataSource } from 'typeorm';
import type { ColumnMetadata } from 'typeorm/metadata/ColumnMetadata';

/** How one property is selected, and read back if JSON does not give it as it should be. */
export interface JsonValue {
  sql: string;
  revive?: (json: never) => unknown;
}

interface Shape<Row> {
  alias: string;
  /** Properties besides the entity's columns. */
  added?: Partial<Record<keyof Row, JsonValue>>;
  /** Leaves out every other property. Reading one of those throws. */
  only?: readonly string[];
}

function columnValue(alias: string, { databaseName, type }: ColumnMetadata): JsonValue {
  const sql = `${alias}.${databaseName}`;
  // As text, like node-postgres, because JSON's numbers cannot hold every bigint.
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
  /** The prototype of every row. */
  private readonly leftOut = {};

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
      Object.defineProperty(this.leftOut, property, {
        get() {
          throw new Error(`${property} was not fetched. Add it to the resolver's @Reads.`);
        },
      });
    }
    this.sql = `json_build_array(${this.values.map(({ sql }) => sql).join(', ')})`;
  }

  read(json: unknown[]): Row {
    const row = Object.create(this.leftOut) as Record<string, unknown>;
    this.values.forEach(({ property, revive }, index) => {
      row[property] = revive ? revive(json[index] as never) : json[index];
    });
    return row as Row;
  }

  /** The rows that `from` finds, as a property of another row. */
  asList(from: string, order: string): JsonValue {
    return {
      sql: `(SELECT json_agg(${this.sql} ORDER BY ${order}) FROM ${from})`,
      revive: (rows: unknown[][] | null) => rows?.map((row) => this.read(row)) ?? [],
    };
  }
}
