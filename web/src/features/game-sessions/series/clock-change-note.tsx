import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { clockGap, formatDate, formatTime, zoneLabel } from '../../../lib/dates';
import { useOpenedAt } from '../../../lib/use-opened-at';

interface Start {
  scheduledAt: string;
  timeZone: string;
}

interface ClockChangeNoteProps {
  /** A series' starts in order, or a single session's. */
  dates: Start[];
  /** Changes before this start are no longer news. */
  from: string;
}

/** Warns where the table's clocks and the viewer's do not change together. */
export function ClockChangeNote({ dates, from }: ClockChangeNoteProps): ReactNode {
  const { t, i18n } = useTranslation('sessions');
  const now = useOpenedAt();
  const hasShifted = (earlier: string, { scheduledAt, timeZone }: Start): boolean =>
    clockGap(earlier, timeZone) !== clockGap(scheduledAt, timeZone);

  for (const [index, next] of dates.entries()) {
    const previous = dates[index - 1];
    if (!previous || next.scheduledAt < from || !hasShifted(previous.scheduledAt, next)) continue;
    const [before, after] = [previous, next].map(({ scheduledAt }) =>
      formatTime(scheduledAt, i18n.language),
    );
    if (before === after) continue;
    return (
      <Alert severity="warning" role="note">
        {t('series.clockChange', {
          date: formatDate(next.scheduledAt, i18n.language),
          before,
          after,
        })}
      </Alert>
    );
  }

  const start = dates.find(({ scheduledAt }) => scheduledAt === from);
  if (!start || from < now || !hasShifted(now, start)) return null;
  return (
    <Alert severity="info" role="note">
      {t('series.gapChanges', { zone: zoneLabel(start.timeZone) })}
    </Alert>
  );
}
