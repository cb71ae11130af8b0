import { useTranslation } from 'react-i18next';
import type { Frequency } from '../../../../../rules/scheduling/series';

const SHORTEST_MONTH = 28;

/** Says how often a series meets, and what it does in a month that lacks its day. */
export function useDescribeFrequency(): (series: {
  frequency: Frequency;
  dayOfMonth: number;
}) => string {
  const { t } = useTranslation('sessions');
  return ({ frequency, dayOfMonth: day }) => {
    const pattern = t(`series.pattern.${frequency}`, { day });
    return frequency === 'MONTHLY' && day > SHORTEST_MONTH
      ? `${pattern} ${t('series.shortMonths', { day })}`
      : pattern;
  };
}
