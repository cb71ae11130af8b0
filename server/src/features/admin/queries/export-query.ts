import { stringify, type Options } from 'csv-stringify/sync';
import type { DataSource } from 'typeorm';
import { batchesOf } from '../../../platform/batches';
import { paced } from '../../../platform/pacing';
import { orderedIds, readRows, type BulkQuery, type Row } from './run-query';

/**
 * Every matching row once, a batch at a time. The matches and their order are fixed first, so an
 * edit cannot move a row past the reader. No connection is held between batches, so a slow
 * download holds nobody up; a row's values are those that it has when its batch is read.
 */
async function* readMatches(db: DataSource, query: BulkQuery): AsyncGenerator<Row[]> {
  const ids = await orderedIds(db.manager, query);
  for await (const batch of paced(batchesOf(ids))) yield readRows(db.manager, query, batch);
}

/** RFC 4180. The byte order mark makes Excel read UTF-8, and no cell can run as a formula. */
export async function* exportCsv(db: DataSource, query: BulkQuery): AsyncGenerator<string> {
  const options: Options = {
    columns: query.columns,
    record_delimiter: 'windows',
    escape_formulas: true,
    // Unquoted, a lone line feed or a semicolon can end a cell, and begin a formula, in Excel.
    quoted_match: /[\n\r;\t]/,
    cast: { boolean: String, date: (date) => date.toISOString() },
  };
  yield stringify([], { ...options, bom: true, header: true });
  for await (const rows of readMatches(db, query)) yield stringify(rows, options);
}

/** One array, with an object on each line. */
export async function* exportJson(db: DataSource, query: BulkQuery): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const rows of readMatches(db, query)) {
    if (rows.length === 0) continue;
    yield separator + rows.map((row) => `\n${JSON.stringify(row, query.columns)}`).join(',');
    separator = ',';
  }
  yield '\n]\n';
}
