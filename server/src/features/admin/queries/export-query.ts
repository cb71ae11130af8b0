import { stringify } from 'csv-stringify/sync';
import type { DataSource } from 'typeorm';
import { readPage, type BulkQuery, type Row } from './run-query';

const ROWS_AT_A_TIME = 5000;

/**
 * Every matching row, a batch at a time. It holds no connection between batches, so a slow download
 * holds nobody up; the price is that the result is not of one moment.
 */
async function* batchesOf(db: DataSource, query: BulkQuery): AsyncGenerator<Row[]> {
  let after: string | null = null;
  do {
    const { nodes, pageInfo } = await readPage(db.manager, query, {
      batchSize: ROWS_AT_A_TIME,
      after,
    });
    yield nodes;
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after);
}

/** RFC 4180. The byte order mark makes Excel read UTF-8, and no cell can run as a formula. */
export async function* exportCsv(db: DataSource, query: BulkQuery): AsyncGenerator<string> {
  let isFirst = true;
  for await (const rows of batchesOf(db, query)) {
    yield stringify(rows, {
      columns: query.columns,
      bom: isFirst,
      header: isFirst,
      record_delimiter: 'windows',
      escape_formulas: true,
      // Unquoted, a lone line feed or a semicolon can end a cell, and begin a formula, in Excel.
      quoted_match: /[\n\r;\t]/,
      cast: { boolean: String, date: (date) => date.toISOString() },
    });
    isFirst = false;
  }
}

/** One array, with an object on each line. */
export async function* exportJson(db: DataSource, query: BulkQuery): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const rows of batchesOf(db, query)) {
    if (rows.length === 0) continue;
    yield separator + rows.map((row) => `\n${JSON.stringify(row, query.columns)}`).join(',');
    separator = ',';
  }
  yield '\n]\n';
}
