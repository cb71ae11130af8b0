import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  columnNamed,
  filtersOf,
  PERIODS,
  type ColumnName,
} from '../../../../../../rules/bulk-queries';
import type { QueryState } from '../../../../../../rules/query-state';
import { SelectField } from '../../../../ui/forms/select-field';
import { CardGrid } from '../../../../ui/layout/layout';
import { useLabels } from '../use-labels';

interface GroupingFieldsProps {
  query: QueryState;
  set: (changes: Partial<QueryState>) => void;
}

/** Turns a list of rows into a summary. Until a column is chosen, it is one select. */
export function GroupingFields({ query, set }: GroupingFieldsProps): ReactNode {
  const { t } = useTranslation('queries');
  const labels = useLabels();
  const { subject, groupBy } = query;
  const [first, second] = groupBy;
  const options = filtersOf(subject)
    .filter(({ name, kind }) => kind !== 'id' || groupBy.includes(name))
    .map(({ name }) => ({ value: name, label: labels.columnLabel(name) }));
  const hasDate = groupBy.some((name) => columnNamed(subject, name).kind === 'instant');

  function group(...names: (ColumnName | '' | undefined)[]): void {
    set({ groupBy: [...new Set(names.flatMap((name) => name || []))] });
  }

  return (
    <CardGrid min={180}>
      <SelectField<ColumnName | ''>
        size="small"
        label={t('summary.by')}
        value={first ?? ''}
        options={[{ value: '', label: t('summary.off') }, ...options]}
        onChoose={(name) => group(name, name && second)}
      />
      {first && (
        <SelectField<ColumnName | ''>
          size="small"
          label={t('summary.thenBy')}
          value={second ?? ''}
          options={[
            { value: '', label: t('summary.nothing') },
            ...options.filter(({ value }) => value !== first),
          ]}
          onChoose={(name) => group(first, name)}
        />
      )}
      {hasDate && (
        <SelectField
          size="small"
          label={t('summary.period.label')}
          value={query.period}
          options={PERIODS.map((value) => ({ value, label: t(`summary.period.${value}`) }))}
          onChoose={(period) => set({ period })}
        />
      )}
      {first && subject !== 'users' && (
        <SelectField<QueryState['count']>
          size="small"
          label={t('summary.count')}
          value={query.count}
          options={[
            { value: 'rows', label: t(`subject.${subject}`) },
            { value: 'people', label: t(`summary.people.${subject}`) },
          ]}
          onChoose={(count) => set({ count })}
        />
      )}
    </CardGrid>
  );
}
