import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatLocalStart } from '../../../../rules/scheduling/time-zones';
import { localeOf } from '../../lib/i18n/locale';
import { DATE_AND_TIME, TIME, viewerTimeZone, zoneLabel } from '../../lib/time/dates';
import { useViewerClock } from '../../lib/time/use-viewer-clock';

interface SessionTimeProps {
  scheduledAt: string;
  /** The server works out this local time, because the browser's zone rules may be out of date. */
  localStart: string;
  timeZone: string;
}

/** Shows the start in the viewer's zone, and also in the session's zone if that differs. */
export function SessionTime({ scheduledAt, localStart, timeZone }: SessionTimeProps): ReactNode {
  const { t, i18n } = useTranslation('sessions');
  const { localStartAt } = useViewerClock();
  const ownStart = timeZone === viewerTimeZone() ? localStart : localStartAt(scheduledAt);
  const time = formatLocalStart(ownStart, localeOf(i18n.language), DATE_AND_TIME);
  if (ownStart === localStart) return <time dateTime={scheduledAt}>{time}</time>;

  const tableTime = formatLocalStart(localStart, localeOf(i18n.language), {
    weekday: 'long',
    ...TIME,
  });
  return (
    <>
      <time dateTime={scheduledAt}>{t('yourTime', { time })}</time>
      <Box component="span" sx={{ display: 'block', typography: 'body2', color: 'text.secondary' }}>
        {t('tableTime', { time: tableTime, zone: zoneLabel(timeZone) })}
      </Box>
    </>
  );
}
