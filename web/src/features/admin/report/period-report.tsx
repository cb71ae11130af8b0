import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseDay } from '../../../../../rules/scheduling/dates';
import { useUrlParams } from '../../../lib/navigation/use-url-params';
import { toLocalInput } from '../../../lib/time/dates';
import { FilterField } from '../../../ui/filters/filter-field';
import { FilteredResults } from '../../../ui/filters/filtered-results';
import { SelectField } from '../../../ui/forms/select-field';
import { Row } from '../../../ui/layout/layout';
import { Hint } from '../../../ui/layout/master-detail';
import { ReportFigures, type Days } from './report-figures';

const FIELD = { size: 'small', sx: { flex: '1 1 160px' } } as const;

function presetsOn(today: Date): Record<'thisMonth' | 'lastMonth' | 'thisYear' | 'lastYear', Days> {
  const [year, month] = [today.getFullYear(), today.getMonth()];
  // Day 0 of a month is the last day of the month before.
  const day = (ofMonth: number, date: number): string =>
    toLocalInput(new Date(year, ofMonth, date, 12).getTime()).slice(0, 10);
  const months = (first: number, count: number): Days => ({
    from: day(first, 1),
    until: day(first + count, 0),
  });
  return {
    thisMonth: months(month, 1),
    lastMonth: months(month - 1, 1),
    thisYear: months(0, 12),
    lastYear: months(-12, 12),
  };
}

/** The period is in the page's address, so a link shares the report. */
export function PeriodReport(): ReactNode {
  const { t } = useTranslation(['club', 'queries', 'common']);
  const [params, setParams] = useUrlParams();
  const [presets] = useState(() => presetsOn(new Date()));
  const dayIn = (given: URLSearchParams, name: keyof Days): string =>
    given.get(name) ?? presets.thisMonth[name];
  const days = { from: dayIn(params, 'from'), until: dayIn(params, 'until') };
  const names = Object.keys(presets) as (keyof typeof presets)[];
  const chosen = names.find(
    (name) => presets[name].from === days.from && presets[name].until === days.until,
  );

  function set(changes: Partial<Days>): void {
    // The URL is read directly, because `params` lags while an earlier change is rendering.
    const latest = new URLSearchParams(window.location.search);
    const next = { from: dayIn(latest, 'from'), until: dayIn(latest, 'until'), ...changes };
    setParams(new URLSearchParams(next), { replace: true });
  }

  const [from, until] = [parseDay(days.from), parseDay(days.until)];
  return (
    <>
      <Row sx={{ displayPrint: 'none', alignItems: 'start' }}>
        <SelectField<keyof typeof presets | ''>
          {...FIELD}
          label={t('report.period')}
          value={chosen ?? ''}
          options={[
            ...names.map((value) => ({ value, label: t(`report.preset.${value}`) })),
            ...(chosen ? [] : [{ value: '' as const, label: t('queries:when.dates') }]),
          ]}
          onChoose={(name) => name && set(presets[name])}
        />
        {(['from', 'until'] as const).map((name) => (
          <FilterField
            {...FIELD}
            key={name}
            kind="date"
            label={t(`queries:condition.${name}`)}
            value={days[name]}
            onApply={(day) => set({ [name]: day })}
          />
        ))}
        <Button variant="contained" onClick={() => window.print()}>
          {t('common:actions.print')}
        </Button>
      </Row>
      <FilteredResults>
        {from && until && from <= until ? (
          <ReportFigures from={from} until={until} />
        ) : (
          <Hint>{t('report.chooseDays')}</Hint>
        )}
      </FilteredResults>
    </>
  );
}
