import { stringify, type Options } from 'csv-stringify/sync';
import type { DataSource } from 'typeorm';
import { batchesOf } from '../../../platform/batches';
import { paced } from '../../../platform/pacing';
import type { ParsedQuery } from './query-parameters';
import { orderedIds, readRows, type BulkQuery } from './run-query';
import { summarize } from './summarize';

type Row = Record<string, unknown>;

/** What an export holds, whichever format it is written in. */
export interface ExportTable {
  columns: string[];
  batches: AsyncIterable<Row[]> | Row[][];
}

/**
 * Yields every matching row once, in batches. The ids and their order are read first, so an edit
 * during the export cannot skip or repeat a row. Each row's values are read with its batch. No
 * connection is held between batches, so a slow download blocks nobody.
 */
async function* readMatches(db: DataSource, query: BulkQuery): AsyncGenerator<Row[]> {
  const ids = await orderedIds(db.manager, query);
  for await (const batch of paced(batchesOf(ids))) yield readRows(db.manager, query, batch);
}

/** A summary is counted here, so that it can be refused before the download begins. */
export async function tableOf(db: DataSource, query: ParsedQuery): Promise<ExportTable> {
  const { grouping } = query;
  if (!grouping) return { columns: query.columns, batches: readMatches(db, query) };

  const names = grouping.columns.map(({ name }) => name);
  const rows = (await summarize(db.manager, query, grouping)).map(({ keys, ...counts }) => ({
    ...Object.fromEntries(names.map((name, index) => [name, keys[index]])),
    ...counts,
  }));
  const counts = grouping.countsPeople ? ['count', 'peopleCount'] : ['count'];
  return { columns: [...names, ...counts], batches: [rows] };
}

/** A spreadsheet reads a local time as a date only if a space stands before the time. */
function forSpreadsheet(row: Row): Row {
  const { localStart } = row;
  return typeof localStart === 'string'
    ? { ...row, localStart: localStart.replace('T', ' ') }
    : row;
}

/** Writes CSV (RFC 4180). The byte order mark makes Excel read UTF-8. Formulas are escaped. */
export async function* exportCsv(
  { columns, batches }: ExportTable,
  delimiter = ',',
): AsyncGenerator<string> {
  const options: Options = {
    columns,
    delimiter,
    record_delimiter: 'windows',
    escape_formulas: true,
    // In Excel, an unquoted line feed or separator can end a cell and so begin a formula.
    quoted_match: /[\n\r,;\t]/,
    cast: { boolean: String, date: (date) => date.toISOString() },
  };
  yield stringify([], { ...options, bom: true, header: true });
  for await (const rows of batches) yield stringify(rows.map(forSpreadsheet), options);
}

/** Writes one JSON array, with an object on each line. */
export async function* exportJson({ columns, batches }: ExportTable): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const rows of batches) {
    if (rows.length === 0) continue;
    yield separator + rows.map((row) => `\n${JSON.stringify(row, columns)}`).join(',');
    separator = ',';
  }
  yield '\n]\n';
}
