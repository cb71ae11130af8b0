import Close from '@mui/icons-material/Close';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type ColumnName,
  columnsOf,
  filtersOf,
  SUBJECTS,
} from '../../../../../../rules/bulk-queries';
import { FilterField } from '../../../../ui/filters/filter-field';
import { SelectField } from '../../../../ui/forms/select-field';
import { CardGrid, Row } from '../../../../ui/layout/layout';
import { Panel } from '../../../../ui/layout/panel';
import { blankQuery, type Condition, type QueryState } from '../query-state';
import { useLabels } from '../use-labels';
import { CheckboxGroup } from './checkbox-group';
import { ConditionInputs, defaultCondition } from './condition-inputs';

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
  const columnOptions = columns.map(([value]) => ({ value, label: labels.columnLabel(value) }));

  function setCondition(name: ColumnName, next: (old?: Condition) => Condition | undefined): void {
    change(({ filter }) => ({ filter: { ...filter, [name]: next(filter[name]) } }));
  }

  function addFilter(chosen: string): void {
    const [name, kind] = filters.find(([column]) => column === chosen) ?? [];
    if (name && kind) setCondition(name, () => defaultCondition(kind));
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
              .filter(([name]) => !(name in query.filter))
              .map(([value]) => ({ value, label: labels.columnLabel(value) })),
          ]}
          onChoose={addFilter}
        />
      </CardGrid>

      {filters.map(([name, kind]) => {
        const condition = query.filter[name];
        if (condition === undefined) return null;
        const label = labels.columnLabel(name);
        return (
          <Row
            key={name}
            role="group"
            aria-label={label}
            sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.default' }}
          >
            <Row sx={{ flex: { xs: '1 1 100%', sm: '0 0 190px' }, flexWrap: 'nowrap', gap: 0.5 }}>
              <IconButton
                size="small"
                aria-label={t('removeFilter', { name: label })}
                onClick={() => setCondition(name, () => undefined)}
              >
                <Close fontSize="small" />
              </IconButton>
              <strong>{label}</strong>
            </Row>
            <ConditionInputs
              name={name}
              kind={kind}
              condition={condition}
              onChange={(next) => setCondition(name, next)}
            />
          </Row>
        );
      })}

      <details>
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
