export const MAX_MONEY = 1_000_000;

/** Reads a whole amount, written as `150`, `150 fc`, `150fc`, `$150` or `1,500`. */
export function parseMoney(text: string): number | null {
  const digits = /^\$?\s*(\d+|\d{1,3}(?:,\d{3})+)\s*(?:fc)?$/i.exec(text.trim())?.[1];
  return digits ? Number(digits.replaceAll(',', '')) : null;
}
