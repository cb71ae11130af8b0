import Alert from '@mui/material/Alert';
import Autocomplete from '@mui/material/Autocomplete';
import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useController, useWatch, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { resolveLocalStart } from '../../../../../rules/schedule';
import { formatDateTime, formatDuration } from '../../../lib/dates';
import { useOpenedAt } from '../../../lib/use-opened-at';
import { FormField } from '../../../ui/form-field';
import type { SessionValues } from './session-values';

interface Props {
  control: Control<SessionValues>;
}

export function StartFields({ control }: Props): ReactNode {
  const { t } = useTranslation('sessions');
  return (
    <>
      <Box
        sx={{
          display: 'grid',
          gap: 2.5,
          gridTemplateColumns: { sm: '1fr 1fr', md: '1.1fr 1fr 1.7fr 1fr' },
        }}
      >
        <FormField control={control} name="date" type="date" label={t('form.date')} required />
        <FormField control={control} name="time" type="time" label={t('form.time')} required />
        <TimeZoneField control={control} />
        <DurationField control={control} />
      </Box>
      <StartNotes control={control} />
    </>
  );
}

const USUAL_DURATIONS = [30, 60, 90, 120, 150, 180, 210, 240, 300, 360, 480, 720];

function DurationField({ control }: Props): ReactNode {
  const { t, i18n } = useTranslation('sessions');
  const present = Number(useWatch({ control, name: 'durationMinutes' }));
  // The API takes lengths that the list lacks.
  const [durations] = useState(() =>
    [...new Set([...USUAL_DURATIONS, present])].sort((a, b) => a - b),
  );
  const options = durations.map((minutes) => ({
    value: minutes,
    label: formatDuration(minutes, i18n.language),
  }));
  return (
    <FormField
      control={control}
      name="durationMinutes"
      label={t('form.duration')}
      options={options}
    />
  );
}

function TimeZoneField({ control }: Props): ReactNode {
  const { t } = useTranslation('sessions');
  const { field, fieldState } = useController({ control, name: 'timeZone' });
  // The browser's list lacks UTC, and may know the session's own zone by another name.
  const [zones] = useState(() => [
    ...new Set([field.value, 'UTC', ...Intl.supportedValuesOf('timeZone')]),
  ]);
  return (
    <Autocomplete
      options={zones}
      value={field.value}
      onChange={(_event, zone) => field.onChange(zone)}
      getOptionLabel={(zone) => zone.replaceAll('_', ' ')}
      disableClearable
      autoHighlight
      noOptionsText={t('form.noZones')}
      openText={t('form.showZones')}
      closeText={t('form.hideZones')}
      renderInput={(params) => (
        <TextField
          {...params}
          label={t('form.timeZone')}
          error={fieldState.invalid}
          helperText={fieldState.error?.message}
        />
      )}
    />
  );
}

function StartNotes({ control }: Props): ReactNode {
  const { t, i18n } = useTranslation(['sessions', 'errors']);
  const [date, time, timeZone] = useWatch({ control, name: ['date', 'time', 'timeZone'] });
  const now = new Date(useOpenedAt());
  const start = resolveLocalStart(`${date}T${time}`, timeZone);

  if (start.kind === 'invalid') return null;
  if (start.kind === 'skipped')
    return <Alert severity="error">{t('errors:startSkipped', { timeZone })}</Alert>;

  const ownTime = formatDateTime(start.instant, i18n.language);
  const differs = ownTime !== formatDateTime(start.instant, i18n.language, timeZone);
  return (
    <>
      {start.instant < now && <Alert severity="warning">{t('form.past')}</Alert>}
      {start.kind === 'doubled' && <Alert severity="warning">{t('form.doubled')}</Alert>}
      {differs && (
        <Alert severity="info" role="status">
          {t('form.inYourZone', { time: ownTime })}
        </Alert>
      )}
    </>
  );
}
