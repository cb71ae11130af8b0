/** What people put between thousands: a point, a comma, an apostrophe or any kind of space. */
const THOUSANDS_MARK = /[.,'’\s]/g;

const PLAIN = /^\d+$/;
/** One mark throughout, as in 1.000.000 or, in India, 10,00,000. */
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])(?:\d{3}\1)*\d{3}$|^[1-9]\d?,(?:\d{2},)+\d{3}$/;
/** Exactly three zeros are a group of thousands instead. */
const ZERO_FRACTION = /[.,](?:0{1,2}|0{4,})$/;

/**
 * Reads a whole number as people type it in any of the site's languages: `1500`, `1,500`, `1.500`,
 * `1 500` and `1.500,00` are the same. Null for a fraction, and for anything with no clear meaning.
 */
export function parseWholeNumber(text: string): number | null {
  const tidy = text.trim().replace(/\s/g, ' ');
  const isNegative = /^[-−]/.test(tidy);
  const unsigned = tidy.replace(/^[-−+]/, '');

  const decimalMark = ZERO_FRACTION.exec(unsigned)?.[0].charAt(0);
  const whole = unsigned.replace(ZERO_FRACTION, '');
  // In 1.000.00 the point would mean two things, so a digit is probably missing.
  if (decimalMark && whole.includes(decimalMark)) return null;
  if (!PLAIN.test(whole) && !GROUPED.test(whole)) return null;

  const size = Number(whole.replace(THOUSANDS_MARK, ''));
  if (!Number.isSafeInteger(size)) return null;
  return isNegative && size > 0 ? -size : size;
}
