import { useTranslation } from 'react-i18next';
import { columnNamed } from '../../../../../../rules/bulk-queries';
import type { QueryState } from '../../../../../../rules/query-state';
import { formatLocalStart } from '../../../../../../rules/scheduling/time-zones';
import { localeOf } from '../../../../lib/i18n/locale';
import { useLabels } from '../use-labels';

type KeyLabel = (index: number, key: string | null | undefined) => string;

/** Words a group's key for the first or the second grouped column. */
export function useKeyLabel({ subject, groupBy, period }: QueryState): KeyLabel {
  const { t, i18n } = useTranslation('queries');
  const labels = useLabels();
  return (index, key) => {
    const name = groupBy[index];
    if (!key || !name) return t('summary.empty');
    const { kind } = columnNamed(subject, name);
    if (kind !== 'instant')
      return labels.valueLabel(name, kind, kind === 'boolean' ? key === 'true' : key);

    const day = period === 'MONTH' ? undefined : 'numeric';
    const date = formatLocalStart(`${key}T00:00`, localeOf(i18n.language), {
      year: 'numeric',
      month: 'short',
      day,
    });
    return period === 'WEEK' ? t('summary.weekOf', { date }) : date;
  };
}
