import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { useState, type ReactNode } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { resolveLocalStart } from '../../../../../rules/scheduling/schedule';
import { formatDuration } from '../../../lib/time/dates';
import { useOpenedAt } from '../../../lib/time/use-opened-at';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { FormField } from '../../../ui/forms/form-field';
import type { SessionValues } from './session-values';
import { TimeZoneField } from './time-zone-field';
import { useTypedZone } from './use-typed-zone';

interface Props {
  control: Control<SessionValues>;
}

export function StartFields({ control, hasDate = true }: Props & { hasDate?: boolean }): ReactNode {
  const { t } = useTranslation('sessions');
  return (
    <>
      <Box
        sx={{
          display: 'grid',
          gap: 2.5,
          gridTemplateColumns: { sm: '1fr 1fr', md: `${hasDate ? '1.1fr' : ''} 1fr 1.7fr 1fr` },
        }}
      >
        {hasDate && (
          <FormField control={control} name="date" type="date" label={t('form.date')} required />
        )}
        <FormField control={control} name="time" type="time" label={t('form.time')} required />
        <TimeZoneField control={control} />
        <DurationField control={control} />
      </Box>
      {hasDate && <StartNotes control={control} />}
    </>
  );
}

const USUAL_DURATIONS = [30, 60, 90, 120, 150, 180, 210, 240, 300, 360, 480, 720];

function DurationField({ control }: Props): ReactNode {
  const { t, i18n } = useTranslation('sessions');
  const present = Number(useWatch({ control, name: 'durationMinutes' }));
  const [opened] = useState(present);
  // The API accepts any duration, so the session's own is added to the usual choices.
  const durations = [...new Set([...USUAL_DURATIONS, opened, present])].sort((a, b) => a - b);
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

function StartNotes({ control }: Props): ReactNode {
  const { t } = useTranslation(['sessions', 'errors']);
  const [date, time] = useWatch({ control, name: ['date', 'time'] });
  const now = new Date(useOpenedAt());
  const clock = useViewerClock();
  const zone = useTypedZone(control);
  if (!zone) return null;

  const localStart = `${date}T${time}`;
  const start = resolveLocalStart(localStart, zone);
  if (start.kind === 'invalid') return null;
  if (start.kind === 'skipped')
    return <Alert severity="error">{t('errors:startSkipped', { timeZone: zone.name })}</Alert>;

  return (
    <>
      {start.instant < now && <Alert severity="warning">{t('form.past')}</Alert>}
      {start.kind === 'doubled' && <Alert severity="warning">{t('form.doubled')}</Alert>}
      {clock.localStartAt(start.instant) !== localStart && (
        <Alert severity="info" role="status">
          {t('form.inYourZone', { time: clock.format(start.instant) })}
        </Alert>
      )}
    </>
  );
}
