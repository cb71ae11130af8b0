import { toPlainNotation } from './text';

/** What people put between thousands: a point, a comma, an apostrophe or any kind of space. */
const THOUSANDS_MARK = /[.,'’\s]/g;

const PLAIN = /^\d+$/;
/** Matches digits grouped with one separator throughout, as in 1.000.000 or India's 10,00,000. */
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])(?:\d{3}\1)*\d{3}$|^[1-9]\d?,(?:\d{2},)+\d{3}$/;
/** Matches an ending such as ".00". Exactly three zeros are read as a group of thousands. */
const ZERO_FRACTION = /[.,](?:0{1,2}|0{4,})$/;

/**
 * Reads a whole number as people type it in any of the site's languages: `1500`, `1,500`, `1.500`,
 * `1 500` and `1.500,00` are the same. Null for a fraction, and for anything with no clear meaning.
 */
export function parseWholeNumber(text: string): number | null {
  const normalized = toPlainNotation(text);
  const isNegative = normalized.startsWith('-');
  const unsigned = normalized.replace(/^[-+]/, '');

  const decimalMark = ZERO_FRACTION.exec(unsigned)?.[0].charAt(0);
  const whole = unsigned.replace(ZERO_FRACTION, '');
  // In 1.000.00 the point would mean two things, so a digit is probably missing.
  if (decimalMark && whole.includes(decimalMark)) return null;
  if (!PLAIN.test(whole) && !GROUPED.test(whole)) return null;

  const magnitude = Number(whole.replace(THOUSANDS_MARK, ''));
  if (!Number.isSafeInteger(magnitude)) return null;
  return isNegative && magnitude > 0 ? -magnitude : magnitude;
}
