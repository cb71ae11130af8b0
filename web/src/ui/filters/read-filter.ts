import type { TFunction } from 'i18next';
import { lengthOf, MAX_LENGTH } from '../../../../rules/limits';
import { MAX_RELATIVE_DAYS } from '../../../../rules/query-state';
import { parseDay } from '../../../../rules/scheduling/dates';
import { parseWholeNumber } from '../../../../rules/whole-numbers';
import { wholeNumberProblem } from '../../lib/forms/number-problem';

export type FilterKind = 'search' | 'text' | 'number' | 'days' | 'date' | 'ids';

/** The maximum is the largest value of a GraphQL Int. */
const NUMBER_RANGE = { min: 0, max: 2_147_483_647 };
const DAYS_RANGE = { min: 1, max: MAX_RELATIVE_DAYS };
const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

interface ParsedFilter {
  /** This is the typed text in normal form. Ignore it if there is a problem. */
  value: string;
  problem?: string;
}

export function readFilter(
  t: TFunction<['errors', 'common']>,
  kind: FilterKind,
  typed: string,
): ParsedFilter {
  // An empty number of days would leave the range open, and so match everything.
  if (!typed.trim()) return { value: '', problem: kind === 'days' ? t('required') : undefined };
  switch (kind) {
    case 'search':
    case 'text': {
      const max = MAX_LENGTH.search;
      const problem = lengthOf(typed) > max ? t('tooLong', { max }) : undefined;
      return { value: typed.replace(/\p{Cc}/gu, ' '), problem };
    }
    case 'number':
    case 'days':
      return {
        value: String(parseWholeNumber(typed)),
        problem: wholeNumberProblem(t, typed, kind === 'days' ? DAYS_RANGE : NUMBER_RANGE),
      };
    case 'date':
      return {
        value: parseDay(typed) ?? '',
        problem: parseDay(typed) ? undefined : t('common:badDate'),
      };
    case 'ids': {
      const ids = typed.toLowerCase().match(/[^\s,;]+/g) ?? [];
      const areWhole = ids.every((id) => ID.test(id));
      return { value: ids.join(' '), problem: areWhole ? undefined : t('common:filter.badIds') };
    }
  }
}
