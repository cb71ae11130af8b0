export const DICE_LIMITS = { count: 20, sides: 100, modifier: 99 } as const;

/** A plain number, such as 3, has a count of 0 and keeps its value in `modifier`. */
export interface Dice {
  count: number;
  sides: number;
  modifier: number;
}

/**
 * Reads `2d6+1`, `d8` or `3` in any case and spacing. Returns null for other text, and for dice
 * beyond the limits.
 */
export function parseDice(text: string): Dice | null {
  const trimmed = text.trim();
  if (/^\d{1,2}$/.test(trimmed)) return { count: 0, sides: 0, modifier: Number(trimmed) };

  const match = /^(\d*)\s*d\s*(\d+)(?:\s*([+-])\s*(\d+))?$/i.exec(trimmed);
  if (!match) return null;
  const [, count, sides, sign, amount = '0'] = match;
  const dice = {
    count: count ? Number(count) : 1,
    sides: Number(sides),
    modifier: sign === '-' ? 0 - Number(amount) : Number(amount),
  };
  const isWithinLimits =
    dice.count >= 1 &&
    dice.count <= DICE_LIMITS.count &&
    dice.sides >= 2 &&
    dice.sides <= DICE_LIMITS.sides &&
    Math.abs(dice.modifier) <= DICE_LIMITS.modifier;
  return isWithinLimits ? dice : null;
}

export function formatDice({ count, sides, modifier }: Dice): string {
  if (count === 0) return String(modifier);
  const sign = modifier > 0 ? '+' : '';
  return `${count}d${sides}${modifier === 0 ? '' : sign + String(modifier)}`;
}
