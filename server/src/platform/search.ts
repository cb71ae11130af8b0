import { MAX_LENGTH } from '../../../rules/limits';
import { line } from './validation';

export const searchText = line(MAX_LENGTH.search);

/** Builds a LIKE pattern that matches anything containing this text, with `%` and `_` escaped. */
export function containing(text: string): string {
  return `%${text.replace(/[\\%_]/g, '\\$&')}%`;
}

export const searchPattern = searchText.transform((text) => (text ? containing(text) : null));

/** A trigram index needs three letters in a row. With fewer it is slower than no index. */
export function suitsSearchIndex(text: string): boolean {
  return /[\p{L}\p{N}]{3}/u.test(text);
}
