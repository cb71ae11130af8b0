import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { resolveLocalStart, YEAR_LIMITS } from '../../../../../rules/scheduling/schedule';
import {
  dayOfMonthIn,
  FREQUENCIES,
  instantInSeries,
  SERIES_LENGTH,
  stepsAfter,
} from '../../../../../rules/scheduling/series';
import { formatLocalStart, toLocalStart } from '../../../../../rules/scheduling/time-zones';
import { localeOf } from '../../../lib/i18n/locale';
import { DATE_AND_TIME } from '../../../lib/time/dates';
import { FormField } from '../../../ui/forms/form-field';
import { FormSwitch } from '../../../ui/forms/form-switch';
import { ClockChangeNote } from '../series/clock-change-note';
import { useDescribeFrequency } from '../series/use-describe-frequency';
import { numberOptions } from './number-options';
import type { SessionValues } from './session-values';
import { useTypedZone } from './use-typed-zone';

interface Props {
  control: Control<SessionValues>;
}

/** A series in a campaign is seated as that campaign is, so it offers no choice. */
export function SeriesFields({
  control,
  offersFixedParty,
}: Props & { offersFixedParty: boolean }): ReactNode {
  const { t } = useTranslation('sessions');
  const frequency = useWatch({ control, name: 'frequency' });
  const options = FREQUENCIES.map((value) => ({ value, label: t(`series.frequency.${value}`) }));
  return (
    <>
      <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: { sm: '1fr 1fr' } }}>
        <FormField
          control={control}
          name="frequency"
          label={t('series.repeat')}
          options={[{ value: '', label: t('series.never') }, ...options]}
        />
        {frequency && (
          <FormField
            control={control}
            name="count"
            label={t('series.count')}
            options={numberOptions(SERIES_LENGTH)}
          />
        )}
      </Box>
      <SeriesPreview control={control} />
      {frequency && offersFixedParty && (
        <FormSwitch
          control={control}
          name="carriesParty"
          label={t('series.carryParty')}
          hint={t('series.carriesParty')}
        />
      )}
    </>
  );
}

function SeriesPreview({ control }: Props): ReactNode {
  const { t, i18n } = useTranslation('sessions');
  const describeFrequency = useDescribeFrequency();
  const zone = useTypedZone(control);
  const [date, time, frequency, count] = useWatch({
    control,
    name: ['date', 'time', 'frequency', 'count'],
  });
  const first = `${date}T${time}`;
  if (!frequency || !zone || !('instant' in resolveLocalStart(first, zone))) return null;
  // Such a year cannot be saved, and adding to it could overflow the range of dates.
  if (Number(date.slice(0, 4)) > YEAR_LIMITS.max) return null;

  const startAfter = (steps: number): Date =>
    instantInSeries(stepsAfter(first, frequency, steps), zone);
  const starts = Array.from({ length: Number(count) }, (_, steps) =>
    startAfter(steps).toISOString(),
  );
  const last = toLocalStart(startAfter(Number(count) - 1), zone);
  return (
    <>
      <Alert severity="info" role="status">
        {describeFrequency({ frequency, dayOfMonth: dayOfMonthIn(first) })}{' '}
        {t('series.last', { time: formatLocalStart(last, localeOf(i18n.language), DATE_AND_TIME) })}
      </Alert>
      <ClockChangeNote starts={starts} from={startAfter(0).toISOString()} timeZone={zone.name} />
    </>
  );
}
