import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type ColumnName,
  columnsOf,
  filtersOf,
  SUBJECTS,
} from '../../../../../../rules/bulk-queries';
import { blankQuery, type QueryState } from '../../../../../../rules/query-state';
import { FilterField } from '../../../../ui/filters/filter-field';
import { SelectField } from '../../../../ui/forms/select-field';
import { CardGrid } from '../../../../ui/layout/layout';
import { Panel } from '../../../../ui/layout/panel';
import { useLabels } from '../use-labels';
import { CheckboxGroup } from './checkbox-group';
import { defaultCondition } from './condition-inputs';
import { rulesOf, withRules, type Rule } from './filter-rules';
import { GroupingFields } from './grouping-fields';
import { RuleRow } from './rule-row';

export type ChangeQuery = (change: (query: QueryState) => Partial<QueryState>) => void;

export function QueryBuilder({
  query,
  change,
}: {
  query: QueryState;
  change: ChangeQuery;
}): ReactNode {
  const { t } = useTranslation('queries');
  const labels = useLabels();
  const columns = columnsOf(query.subject);
  const filters = filtersOf(query.subject);
  const columnOptions = columns.map(({ name }) => ({
    value: name,
    label: labels.columnLabel(name),
  }));

  function changeRules(name: ColumnName, next: (rules: Rule[]) => Rule[]): void {
    change(({ filter }) => ({ filter: withRules(filter, name, next(rulesOf(filter, name))) }));
  }

  function addFilter(chosen: string): void {
    const column = filters.find(({ name }) => name === chosen);
    if (column)
      changeRules(column.name, (rules) => [
        ...rules,
        { mode: 'is', condition: defaultCondition(column.kind) },
      ]);
  }

  return (
    <Panel component="section" aria-label={t('builder')} sx={{ '&&': { pt: 3 } }}>
      <CardGrid min={200} fit>
        <SelectField
          label={t('find')}
          value={query.subject}
          options={SUBJECTS.map((value) => ({ value, label: t(`subject.${value}`) }))}
          onChoose={(subject) => change(() => blankQuery(subject))}
        />
        <FilterField
          label={t('search')}
          value={query.filter.search ?? ''}
          onApply={(text) =>
            change(({ filter }) => ({ filter: { ...filter, search: text || undefined } }))
          }
        />
        <SelectField
          label={t('addFilter')}
          value=""
          options={[
            { value: '', label: t('chooseColumn') },
            ...filters
              .filter(({ name }) => !(name in query.filter))
              .map(({ name }) => ({ value: name, label: labels.columnLabel(name) })),
          ]}
          onChoose={addFilter}
        />
      </CardGrid>

      {filters.flatMap((column) =>
        rulesOf(query.filter, column.name).map((rule, index, rules) => (
          <RuleRow
            key={`${column.name} ${index}`}
            column={column}
            rule={rule}
            takenModes={rules.filter((other) => other !== rule).map(({ mode }) => mode)}
            onChange={(next) =>
              changeRules(column.name, (latest) =>
                latest.flatMap((each) => (each.mode === rule.mode ? (next(each) ?? []) : each)),
              )
            }
          />
        )),
      )}

      <GroupingFields query={query} set={(changes) => change(() => changes)} />

      <details hidden={query.groupBy.length > 0}>
        <Typography component="summary" sx={{ cursor: 'pointer', fontWeight: 700 }}>
          {t('columnsAndOrder')}
        </Typography>
        <Box sx={{ display: 'grid', gap: 2, pt: 1 }}>
          <CheckboxGroup
            label={t('columns')}
            options={columnOptions}
            chosen={query.columns}
            onChange={(chosen) => change(() => (chosen.length > 0 ? { columns: chosen } : {}))}
          />
          <CardGrid min={200}>
            <SelectField
              size="small"
              label={t('orderBy')}
              value={query.orderBy}
              options={columnOptions}
              onChoose={(orderBy) => change(() => ({ orderBy }))}
            />
            <SelectField
              size="small"
              label={t('direction.label')}
              value={query.direction}
              options={(['ASC', 'DESC'] as const).map((value) => ({
                value,
                label: t(`direction.${value}`),
              }))}
              onChoose={(direction) => change(() => ({ direction }))}
            />
          </CardGrid>
        </Box>
      </details>
    </Panel>
  );
}
