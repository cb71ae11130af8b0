import type { TFunction } from 'i18next';
import { parseWholeNumber } from '../../../../rules/whole-numbers';

export interface NumberRange {
  min: number;
  max: number;
}

/** Returns an error message unless the text is a whole number within the range. */
export function wholeNumberProblem(
  t: TFunction<['errors', 'common']>,
  typed: string,
  { min, max }: NumberRange,
): string | undefined {
  const number = parseWholeNumber(typed);
  if (number === null) return t('wholeNumber');
  return number < min || number > max ? t('outOfRange', { min, max }) : undefined;
}
