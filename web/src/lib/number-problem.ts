import type { TFunction } from 'i18next';
import { parseWholeNumber } from '../../../rules/whole-numbers';

export interface NumberRange {
  min: number;
  max: number;
}

/** Why a typed text is not a whole number in the range, if it is not. */
export function wholeNumberProblem(
  t: TFunction<['errors', 'common']>,
  typed: string,
  { min, max }: NumberRange,
): string | undefined {
  const number = parseWholeNumber(typed);
  if (number === null) return t('wholeNumber');
  return number < min || number > max ? t('outOfRange', { min, max }) : undefined;
}
