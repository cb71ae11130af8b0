import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { offsetAt } from '../../../../../rules/scheduling/time-zones';
import { TIME, viewerTimeZone, zoneLabel } from '../../../lib/time/dates';
import { useOpenedAt } from '../../../lib/time/use-opened-at';
import { useViewerClock } from '../../../lib/time/use-viewer-clock';
import { useZoneRules } from '../../../lib/time/use-zone-rules';

interface ClockChangeNoteProps {
  /** These are the start times of a series in order, or the one start of a single session. */
  starts: string[];
  /** Clock changes before this start are not mentioned. */
  from: string;
  timeZone: string;
}

/** Warns if the session's zone and the viewer's change their clocks on different dates. */
export function ClockChangeNote({ starts, from, timeZone }: ClockChangeNoteProps): ReactNode {
  const { t } = useTranslation('sessions');
  const now = useOpenedAt();
  const clock = useViewerClock();
  const tableZone = useZoneRules(timeZone);
  const ownZone = useZoneRules(viewerTimeZone());
  if (!tableZone || !ownZone) return null;

  const gapAt = (instant: string): number =>
    offsetAt(new Date(instant), tableZone) - offsetAt(new Date(instant), ownZone);

  for (const [index, next] of starts.entries()) {
    const previous = starts[index - 1];
    if (!previous || next < from || gapAt(previous) === gapAt(next)) continue;
    const [before, after] = [previous, next].map((start) => clock.format(start, TIME));
    if (before === after) continue;
    const date = clock.format(next, { dateStyle: 'long' });
    return (
      <Alert severity="warning" role="note">
        {t('series.clockChange', { date, before, after })}
      </Alert>
    );
  }

  if (from < now || gapAt(now) === gapAt(from)) return null;
  return (
    <Alert severity="info" role="note">
      {t('series.gapChanges', { zone: zoneLabel(timeZone) })}
    </Alert>
  );
}
