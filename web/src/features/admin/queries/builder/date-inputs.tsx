import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Bounds } from '../../../../../../rules/query-state';
import { formatShortDateTime, startOfDay, toLocalInput } from '../../../../lib/time/dates';
import { FilterField } from '../../../../ui/filters/filter-field';
import { SelectField } from '../../../../ui/forms/select-field';
import { INPUT } from './input-style';

const DEFAULT_DAYS = 30;

const RELATIVE_RANGES = {
  last: (days: number): Bounds => ({ fromNowPlusDays: -days, beforeNowPlusDays: 0 }),
  next: (days: number): Bounds => ({ fromNowPlusDays: 0, beforeNowPlusDays: days }),
  olderThan: (days: number): Bounds => ({ fromNowPlusDays: undefined, beforeNowPlusDays: -days }),
};
type RelativeRange = keyof typeof RELATIVE_RANGES;

/** A script can save a relative range that the page offers no name for. That one is `other`. */
type Range = { name: RelativeRange; days: number } | { name: 'dates' | 'other'; days?: undefined };

function rangeOf({ fromNowPlusDays: from, beforeNowPlusDays: before }: Bounds): Range {
  if (before === undefined) return { name: from === undefined ? 'dates' : 'other' };
  if (from === undefined && before < 0) return { name: 'olderThan', days: -before };
  if (from === 0 && before > 0) return { name: 'next', days: before };
  if (from !== undefined && from < 0 && before === 0) return { name: 'last', days: -from };
  return { name: 'other' };
}

interface DateInputsProps {
  bounds: Bounds;
  set: (part: Bounds) => void;
}

export function DateInputs({ bounds, set }: DateInputsProps): ReactNode {
  const { t } = useTranslation('queries');
  const range = rangeOf(bounds);
  const names = ['dates', 'last', 'next', 'olderThan'] as const;
  const otherLabel = t('when.other', {
    from: bounds.fromNowPlusDays ?? '…',
    before: bounds.beforeNowPlusDays ?? '…',
  });

  function choose(name: Range['name']): void {
    if (name === 'dates' || name === 'other')
      set({ fromNowPlusDays: undefined, beforeNowPlusDays: undefined });
    else
      set({
        from: undefined,
        before: undefined,
        ...RELATIVE_RANGES[name](range.days ?? DEFAULT_DAYS),
      });
  }

  return (
    <>
      <SelectField
        {...INPUT}
        label={t('when.label')}
        value={range.name}
        options={[
          ...names.map((value) => ({ value, label: t(`when.${value}`) })),
          ...(range.name === 'other' ? [{ value: range.name, label: otherLabel }] : []),
        ]}
        onChoose={choose}
      />
      {range.days !== undefined && (
        <FilterField
          {...INPUT}
          kind="days"
          label={t('when.days')}
          value={String(range.days)}
          onApply={(text) => set(RELATIVE_RANGES[range.name](Number(text)))}
        />
      )}
      {(range.name === 'dates' || bounds.from || bounds.before) && (
        <DayInputs bounds={bounds} set={set} />
      )}
    </>
  );
}

function DayInputs({ bounds, set }: DateInputsProps): ReactNode {
  const { t, i18n } = useTranslation('queries');

  function setDay(part: 'from' | 'before', day: string, daysLater: number): void {
    set({ [part]: day ? startOfDay(day, daysLater) : undefined });
  }

  /**
   * Returns the time of a bound that is not at local midnight, as in a link made in another time
   * zone.
   */
  function exactTime(instant: string | undefined): string | undefined {
    if (!instant || toLocalInput(instant).endsWith('T00:00')) return undefined;
    return formatShortDateTime(instant, i18n.language);
  }

  // Users enter the last day to include, but the API takes the start of the following day.
  return (
    <>
      <FilterField
        {...INPUT}
        kind="date"
        label={t('condition.from')}
        value={dayOf(bounds.from, 0)}
        helperText={exactTime(bounds.from)}
        onApply={(day) => setDay('from', day, 0)}
      />
      <FilterField
        {...INPUT}
        kind="date"
        label={t('condition.until')}
        value={dayOf(bounds.before, -1)}
        helperText={exactTime(bounds.before)}
        onApply={(day) => setDay('before', day, 1)}
      />
    </>
  );
}

function dayOf(instant: string | undefined, offsetMs: number): string {
  return instant ? toLocalInput(Date.parse(instant) + offsetMs).slice(0, 10) : '';
}
