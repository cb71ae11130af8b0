import {
  formatDice,
  groupsOf,
  parseDice,
  type Dice,
} from '../../../../../rules/dice/dice-notation';
import { MECHANICS_LIMITS } from '../../../../../rules/mechanics';
import { toPlainNotation } from '../../../../../rules/text';
import { parseWholeNumber } from '../../../../../rules/whole-numbers';
import { notation } from '../../../platform/loose-values';
import { withMessage } from '../../../platform/validation';

interface Amount {
  isNegative: boolean;
  dice: Dice;
  /** It was written with several terms, as `1d4+1` is. */
  isSum: boolean;
}

function parseAmount(text: string): Amount | null {
  const plain = toPlainNotation(text);
  const unsigned = plain.replace(/^[+-] ?/, '');
  if (/^[+-]/.test(unsigned)) return null;

  const number = parseWholeNumber(unsigned);
  if (number !== null && number > MECHANICS_LIMITS.amount) return null;
  const dice = parseDice(number === null ? unsigned : String(number));
  const isNegative = plain.startsWith('-') && number !== 0;
  return dice && { isNegative, dice, isSum: /[+-]/.test(unsigned) };
}

/** The rules negate all that follows a minus, but a reader takes `-1d4+1` as 1 − 1d4. */
function isUnambiguous({ isNegative, isSum }: Amount): boolean {
  return !(isNegative && isSum);
}

/** The sign alone must say whether an effect gives or takes, which `1d4-3` would not. */
function keepsItsSign({ dice }: Amount): boolean {
  const groups = groupsOf(dice);
  if (groups.some(({ isSubtracted }) => isSubtracted)) return false;
  const lowest = groups.reduce((sum, { count, keep }) => sum + (keep?.count ?? count), 0);
  return lowest + dice.modifier >= 0;
}

/** Reads an effect's `by`, and spells it as `2`, `-2`, `1d4+1` or `-1d4`. */
export const amount = notation(parseAmount, 'amountInvalid', { max: MECHANICS_LIMITS.amount })
  .refine(isUnambiguous, withMessage('amountAmbiguous'))
  .refine(keepsItsSign, withMessage('amountChangesSign'))
  .transform(({ isNegative, dice }) => `${isNegative ? '-' : ''}${formatDice(dice)}`);
