import { toPlainNotation } from '../text';

/** `count` is for all the dice of one roll together. */
export const DICE_LIMITS = { count: 20, sides: 100, modifier: 99 } as const;

/** Dice of one kind, such as the `4d6kh3` in `4d6kh3+2`. */
export interface DiceGroup {
  count: number;
  sides: number;
  /** Only this many of the highest or lowest faces count. */
  keep?: { count: number; end: 'highest' | 'lowest' };
  isSubtracted?: boolean;
}

/**
 * The first group of dice, any further groups, and a number to add. A plain number, such as 3, has
 * a count of 0 and keeps its value in `modifier`. Rolls store this shape.
 */
export interface Dice extends DiceGroup {
  modifier: number;
  others?: DiceGroup[];
}

export interface LabelledDice {
  dice: Dice;
  label: string;
}

/** German writes W for d. After the sides, `kh3` keeps the highest three and `dl1` drops the lowest. */
const GROUP =
  /(?<count>\d*) ?[dw] ?(?<sides>\d+|%)(?: ?(?<rule>k[hl]?|d[hl])(?<amount>\d*)(?!\p{L}))?/u;
const TERM = new RegExp(`^ ?(?<signs>(?:[+-] ?){0,2})(?:${GROUP.source}|(?<number>\\d+))`, 'iu');

/** Other dice rollers start with a command, which people type here out of habit. */
const COMMAND = /^[/!]r(oll)? /i;

/** Text like `fire + 1d6` or `x2` is probably part of the sum, so it is never taken as a label. */
const ARITHMETIC =
  /^[^\p{L}\p{Extended_Pictographic}(["“']|^\p{L}{1,2} ?\d|[+*×] ?\d| -\d|\d[dw]\d|\b[dw]\d/iu;

type TermText = Partial<Record<'signs' | 'count' | 'sides' | 'rule' | 'amount' | 'number', string>>;

function toGroup({ count: typedCount, sides, rule, amount }: TermText): DiceGroup {
  const count = Number(typedCount || 1);
  const group = { count, sides: sides === '%' ? 100 : Number(sides) };
  if (!rule) return group;
  const named = Number(amount || 1);
  const lowerRule = rule.toLowerCase();
  const end = lowerRule === 'kl' || lowerRule === 'dh' ? 'lowest' : 'highest';
  return { ...group, keep: { count: lowerRule.startsWith('k') ? named : count - named, end } };
}

function isWithinLimits(groups: DiceGroup[], modifier: number): boolean {
  const isValid = ({ count, sides, keep }: DiceGroup): boolean =>
    count >= 1 &&
    sides >= 2 &&
    sides <= DICE_LIMITS.sides &&
    (!keep || (keep.count >= 1 && keep.count <= count));
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  return (
    groups.every(isValid) &&
    total <= DICE_LIMITS.count &&
    Math.abs(modifier) <= DICE_LIMITS.modifier
  );
}

/** Reads the sum at the start of a text, and returns it with whatever follows it. */
function readSum(text: string): { groups: DiceGroup[]; modifier: number; rest: string } {
  const groups: DiceGroup[] = [];
  let modifier = 0;
  let rest = text;
  for (let match = TERM.exec(rest); match; match = TERM.exec(rest)) {
    const term: TermText = match.groups ?? {};
    if (rest !== text && !term.signs) break;
    const isSubtracted = term.signs?.match(/-/g)?.length === 1;
    if (term.number) modifier += isSubtracted ? -Number(term.number) : Number(term.number);
    else groups.push({ ...toGroup(term), ...(isSubtracted && { isSubtracted }) });
    rest = rest.slice(match[0].length);
  }
  return { groups, modifier, rest };
}

/** Returns the words after a sum, or null if they could be meant as part of it. */
function readLabel(rest: string): string | null {
  const comment = /^ ?#(.*)$/.exec(rest)?.[1];
  if (comment !== undefined) return comment.trim();
  const words = /^[:,]? (.+)$/.exec(rest)?.[1];
  if (words === undefined) return rest === '' ? '' : null;
  return ARITHMETIC.test(words) ? null : words;
}

/**
 * Reads a roll such as `2d6+1`, `4d6kh3` or `1d8+1d6 sneak`, in any case and spacing. Returns null
 * for other text, and for dice beyond the limits.
 */
export function parseRoll(text: string): LabelledDice | null {
  const { groups, modifier, rest } = readSum(toPlainNotation(text).replace(COMMAND, ''));
  const [first, ...others] = groups;
  const label = readLabel(rest);
  if (!first || label === null || !isWithinLimits(groups, modifier)) return null;
  return { dice: { ...first, modifier, ...(others.length > 0 && { others }) }, label };
}

/** Reads an amount in the game data: a plain number, or a roll without a label. */
export function parseDice(text: string): Dice | null {
  const plain = toPlainNotation(text);
  if (/^\+?\d{1,2}$/.test(plain)) return { count: 0, sides: 0, modifier: Number(plain) };
  const roll = parseRoll(plain);
  return roll && !roll.label ? roll.dice : null;
}

export function groupsOf(dice: Dice): DiceGroup[] {
  return [dice, ...(dice.others ?? [])];
}

function formatGroup({ count, sides, keep, isSubtracted }: DiceGroup): string {
  const kept = keep ? `k${keep.end === 'highest' ? 'h' : 'l'}${keep.count}` : '';
  return `${isSubtracted ? '-' : '+'}${count}d${sides}${kept}`;
}

export function formatDice(dice: Dice): string {
  const { count, modifier } = dice;
  if (count === 0) return String(modifier);
  const groups = groupsOf(dice).map(formatGroup).join('').replace(/^\+/, '');
  if (modifier === 0) return groups;
  return modifier > 0 ? `${groups}+${modifier}` : `${groups}${modifier}`;
}
