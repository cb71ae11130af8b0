import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { resolveLocalStart } from '../../../../../rules/schedule';
import {
  dayOfMonthIn,
  FREQUENCIES,
  instantInSeries,
  SERIES_LENGTH,
  stepsAfter,
} from '../../../../../rules/series';
import { formatDateTime } from '../../../lib/dates';
import { FormField } from '../../../ui/form-field';
import { FormSwitch } from '../../../ui/form-switch';
import { ClockChangeNote } from '../series/clock-change-note';
import { usePattern } from '../series/use-pattern';
import { numberOptions } from './number-options';
import type { SessionValues } from './session-values';

interface Props {
  control: Control<SessionValues>;
}

export function SeriesFields({ control }: Props): ReactNode {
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
      {frequency && (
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
  const patternOf = usePattern();
  const [date, time, timeZone, frequency, count] = useWatch({
    control,
    name: ['date', 'time', 'timeZone', 'frequency', 'count'],
  });
  const first = `${date}T${time}`;
  if (!frequency || !('instant' in resolveLocalStart(first, timeZone))) return null;

  const startAfter = (steps: number): string =>
    instantInSeries(stepsAfter(first, frequency, steps), timeZone).toISOString();
  const dates = Array.from({ length: Number(count) }, (_, steps) => ({
    scheduledAt: startAfter(steps),
    timeZone,
  }));
  return (
    <>
      <Alert severity="info" role="status">
        {patternOf({ frequency, dayOfMonth: dayOfMonthIn(first) })}{' '}
        {t('series.last', {
          time: formatDateTime(startAfter(Number(count) - 1), i18n.language, timeZone),
        })}
      </Alert>
      <ClockChangeNote dates={dates} from={startAfter(0)} />
    </>
  );
}
