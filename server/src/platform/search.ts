import { MAX_LENGTH } from '../../../rules/limits';
import { fold, wordsOf } from '../../../rules/text';
import { canonicalEmail } from './mail/addresses';
import { line } from './validation';

export const searchText = line(MAX_LENGTH.search);

/** Returns SQL for an expression's folded text, which orders alike under every collation. */
export function folded(sql: string): string {
  return `(fold_text(${sql}) COLLATE "C")`;
}

/** Builds a LIKE pattern for anything that contains this text. Pass it through `folded`. */
export function containing(text: string): string {
  // Folding turns some wide characters into wildcards, so that is done before escaping them.
  const plain = text.replace(/[％＿＼﹪﹨︳︴﹍﹎﹏]/g, (wide) => wide.normalize('NFKC'));
  return `%${plain.replace(/[\\%_]/g, '\\$&')}%`;
}

/** A search's words. An address among them is spelt as accounts store it. */
export function searchWords(search: string): string[] {
  return search.split(/\s+/).flatMap((part) => {
    const isInPunycode = /@.*xn--/i.test(part);
    return wordsOf(isInPunycode ? canonicalEmail(part) : part);
  });
}

/** A trigram index needs three letters in a row. With fewer it is slower than no index. */
export function suitsSearchIndex(text: string): boolean {
  return /[\p{L}\p{N}]{3}/u.test(fold(text));
}

export interface WordConditions {
  /** Returns SQL that holds if this folded text has every word. */
  allIn: (foldedSql: string) => string;
  /** The same, in a form that keeps PostgreSQL from using an index. */
  allInWithoutIndex: (foldedSql: string) => string;
  /** Holds if the text has one of the words. Short words count only if there are no others. */
  anyIn: (foldedSql: string) => string;
  parameters: Record<string, string>;
}

/** Turns a search into SQL conditions. Its words can be anywhere in the text, in any order. */
export function toWordConditions(search: string): WordConditions {
  const words = searchWords(search);
  const like = (sql: string, index: number): string => `${sql} LIKE fold_text(:pattern${index})`;
  // With `<> 0`, the planner expects this to keep nearly every row that an index finds.
  const scan = (sql: string, index: number): string =>
    `strpos(${sql}, fold_text(:word${index})) <> 0`;
  const allOf = (conditions: string[]): string => `(${conditions.join(' AND ') || 'true'})`;
  return {
    allIn: (sql) =>
      allOf(words.map((word, index) => (suitsSearchIndex(word) ? like : scan)(sql, index))),
    allInWithoutIndex: (sql) => allOf(words.map((_word, index) => scan(sql, index))),
    anyIn(sql) {
      const long = words.flatMap((word, index) => (suitsSearchIndex(word) ? like(sql, index) : []));
      const any = long.length > 0 ? long : words.map((_word, index) => scan(sql, index));
      return `(${any.join(' OR ') || 'true'})`;
    },
    parameters: Object.fromEntries(
      words.flatMap((word, index) => [
        [`word${index}`, word],
        [`pattern${index}`, containing(word)],
      ]),
    ),
  };
}
