import { toPlainNotation } from '../text';
import { parseWholeNumber } from '../whole-numbers';

export const MAX_MONEY = 1_000_000;

/** Reads a whole amount, written as `150`, `150 fc`, `150fc`, `$150` or `1,500`. */
export function parseMoney(text: string): number | null {
  const amount = parseWholeNumber(toPlainNotation(text).replace(/^\$|fc$/gi, ''));
  return amount !== null && amount >= 0 ? amount : null;
}
