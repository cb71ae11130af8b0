import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDateTime, formatTableTime, zoneLabel } from '../../lib/dates';

/** The viewer's own time, with the table's beside it where the two differ. */
export function SessionTime({
  scheduledAt,
  timeZone,
}: {
  scheduledAt: string;
  timeZone: string;
}): ReactNode {
  const { t, i18n } = useTranslation('sessions');
  const time = formatDateTime(scheduledAt, i18n.language);
  const tableTime = formatTableTime(scheduledAt, i18n.language, timeZone);
  return (
    <>
      <time dateTime={scheduledAt}>{tableTime ? t('yourTime', { time }) : time}</time>
      {tableTime && (
        <Box
          component="span"
          sx={{ display: 'block', typography: 'body2', color: 'text.secondary' }}
        >
          {t('tableTime', { time: tableTime, zone: zoneLabel(timeZone) })}
        </Box>
      )}
    </>
  );
}
