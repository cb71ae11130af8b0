import type { EntityManager } from 'typeorm';
import type { Row, TableStart } from './backup-format';
import { listNames, type SiteTable } from './site-tables';

const MAX_BATCH_LENGTH = 2_000_000;

/** Thrown when a backup's rows do not match the tables that its migrations create. */
export class BackupSchemaMismatch extends Error {}

/** Inserts one table's rows in batches. Names and types come from the database, not the file. */
export class TableLoader {
  private readonly insert: string;
  private readonly columnCount: number;
  private pendingRows: string[] = [];
  private pendingLength = 0;

  constructor(
    private readonly transaction: EntityManager,
    tables: SiteTable[],
    start: TableStart,
  ) {
    const table = tables.find(({ name }) => name === start.table);
    if (!table) throw new BackupSchemaMismatch('a table is unknown');
    this.columnCount = table.columns.length;

    const cells = table.columns.map(({ name, type }) => {
      const place = start.columns.indexOf(name);
      if (place < 0) throw new BackupSchemaMismatch(`${table.name} lacks the column ${name}`);
      return `(cells ->> ${place})::${type}`;
    });
    this.insert = `
      INSERT INTO ${listNames([table])} (${listNames(table.columns)})
      SELECT ${cells.join(', ')} FROM jsonb_array_elements($1::text::jsonb) AS cells`;
  }

  async add(row: Row): Promise<void> {
    if (row.length !== this.columnCount)
      throw new BackupSchemaMismatch('a row has the wrong number of cells');
    const json = JSON.stringify(row);
    this.pendingRows.push(json);
    this.pendingLength += json.length;
    if (this.pendingLength >= MAX_BATCH_LENGTH) await this.flush();
  }

  async flush(): Promise<void> {
    await this.transaction.query(this.insert, [`[${this.pendingRows.join()}]`]);
    this.pendingRows = [];
    this.pendingLength = 0;
  }
}
