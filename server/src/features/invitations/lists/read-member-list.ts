import { CsvError, parse, type Info } from 'csv-parse/sync';
import { INVITATION_LIST_LIMITS } from '../../../../../rules/limits';
import { fold, withoutInvisible } from '../../../../../rules/text';
import { splitAddressList } from '../../../platform/mail/addresses';
import { invalid } from '../../../platform/refusal';
import { shorten } from '../../../platform/shorten';
import { normalizedEmail } from '../../accounts/credentials';

/** Spreadsheets choose their separator by the user's language, and paste with tabs. */
const SEPARATORS = [',', ';', '\t'];
const MAX_QUOTED = 100;

/** These match a folded column name, in the site's four languages. */
const MENTIONS_MAIL = /mail|correo|courriel/;
const IS_ONLY_MAIL =
  /^(adresse |direccion de )?(e[ -]?mail|mail|correo( electronico)?|courriel)([ -]?add?resse?)?:?$/;

/** One word with an @ or a dot inside it was meant as an address, and cannot be a heading. */
const MEANT_AS_ADDRESS = /^\S+(@\S*|\.\S\S+)$/;

interface Row {
  line: number;
  cells: string[];
}

export interface ListEntry {
  line: number;
  /** What was written there, shortened. */
  text: string;
  email: string | null;
  problem?: 'noAddress' | 'notAddress';
}

export interface MemberList {
  entries: ListEntry[];
  /** The lines above the first address, which were taken as a title or column names. */
  headingLines: number[];
}

function addressOf(text: string): string | null {
  return text.includes('@') ? (normalizedEmail.safeParse(text).data ?? null) : null;
}

function hasAddress(cell = ''): boolean {
  return cell.includes('@') && splitAddressList(cell).some(addressOf);
}

function parseRows(text: string, delimiter: string): Row[] {
  const options = { delimiter, info: true, relax_column_count: true, relax_quotes: true };
  const records = parse(text, options) as unknown as { record: string[]; info: Info }[];
  // A quoted cell can span lines, so a row begins just after the one before it ends.
  const rows = records.map(({ record }, index) => ({
    line: (records[index - 1]?.info.lines ?? 0) + 1,
    cells: record.map((cell) => cell.trim()),
  }));
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** The right separator is the one that leaves the most addresses alone in a cell. */
function splitIntoRows(text: string): Row[] {
  const readings = SEPARATORS.map((separator) => {
    try {
      const rows = parseRows(text, separator);
      const cells = rows.flatMap((row) => row.cells);
      return { rows, score: cells.filter((cell) => /^[^\s,;@]+@[^\s,;@]+$/.test(cell)).length };
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      return { rows: null, score: 0 };
    }
  });
  const rows = readings.toSorted((a, b) => b.score - a.score)[0]?.rows;
  const line = text.split('\n').findIndex((each) => each.split('"').length % 2 === 0) + 1;
  // With a wrong separator, a quote that is never closed would pass for part of a cell.
  const isUnclosed = text.split('"').length % 2 === 0 && readings.some((each) => !each.rows);
  if (rows && !isUnclosed) return rows;
  throw invalid('text', 'quoteNotClosed', { line });
}

/** Finds the column that the heading names for addresses, so that those in other columns are left alone. */
function addressColumnOf(heading: Row | undefined, body: Row[]): number | undefined {
  // One cell is more likely a title than the name of a column.
  if (!heading || heading.cells.filter(Boolean).length < 2) return undefined;
  const names = heading.cells.map(fold);
  const candidates = [...names.keys()].filter((column) =>
    body.some(({ cells }) => hasAddress(cells[column])),
  );
  const named = [IS_ONLY_MAIL, MENTIONS_MAIL].map((pattern) =>
    candidates.filter((column) => pattern.test(names[column] ?? '')),
  );
  const columns = named.find(({ length }) => length > 0) ?? candidates;
  if (columns.length < 2) return columns[0];
  const listed = columns.map((column) => heading.cells[column]).join(', ');
  throw invalid('text', 'severalAddressColumns', {
    line: heading.line,
    columns: shorten(listed, MAX_QUOTED),
  });
}

function entriesOf({ line, cells }: Row, column: number | undefined): ListEntry[] {
  // A cell that begins with its only @ is a name on a social network.
  const isMeant = (cell: string): boolean => /.[@＠]/.test(cell);
  const written = column === undefined ? cells.filter(isMeant) : [cells[column] ?? ''];
  const texts = written.flatMap(splitAddressList);
  if (texts.length === 0) {
    const text = shorten(cells.filter(Boolean).join(', '), MAX_QUOTED);
    return [{ line, text, email: null, problem: 'noAddress' }];
  }
  return texts.map((text) => {
    const email = normalizedEmail.safeParse(text).data ?? null;
    return {
      line,
      text: shorten(text, MAX_QUOTED),
      email,
      problem: email ? undefined : 'notAddress',
    };
  });
}

/** Reads pasted addresses or a spreadsheet's CSV. Every line with any text is accounted for. */
export function readMemberList(typed: string): MemberList {
  const text = withoutInvisible(typed).replace(/\r\n?/g, '\n').trimEnd();
  const { lines, addresses } = INVITATION_LIST_LIMITS;
  if (text.split('\n').length > lines) throw invalid('text', 'tooManyLines', { max: lines });
  // Other columns can hold addresses too, so this only keeps the work below small.
  if (text.split('@').length > 5 * addresses)
    throw invalid('text', 'tooManyAddresses', { max: addresses });

  const rows = splitIntoRows(text);
  const firstAddress = rows.findIndex(({ cells }) => cells.some(hasAddress));
  const headings = rows
    .slice(0, Math.max(0, firstAddress))
    .filter(({ cells }) => !cells.some((cell) => MEANT_AS_ADDRESS.test(cell)));
  const body = rows.filter((row) => !headings.includes(row));
  const column = addressColumnOf(headings.at(-1), body);

  const entries = body.flatMap((row) => entriesOf(row, column));
  if (entries.length > addresses) throw invalid('text', 'tooManyAddresses', { max: addresses });
  return { entries, headingLines: headings.map(({ line }) => line) };
}
