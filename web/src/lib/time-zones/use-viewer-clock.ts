import { useTranslation } from 'react-i18next';
import { formatLocalStart, toLocalStart } from '../../../../rules/scheduling/time-zones';
import { DATE_AND_TIME, toLocalInput, viewerTimeZone } from '../dates';
import { useZoneRules } from './use-zone-rules';

interface ViewerClock {
  /** What the viewer's clocks will show at an instant, such as 2027-03-14T15:00. */
  localStartAt: (instant: string | Date) => string;
  /** The same in words, by default with the whole date. */
  format: (instant: string | Date, style?: Intl.DateTimeFormatOptions) => string;
}

/**
 * For the start of a session. A browser may not know of a coming change to its own zone, so its
 * rules serve only until the server's have arrived.
 */
export function useViewerClock(): ViewerClock {
  const { i18n } = useTranslation();
  const zone = useZoneRules(viewerTimeZone());
  const localStartAt: ViewerClock['localStartAt'] = (instant) => {
    const date = new Date(instant);
    return zone ? toLocalStart(date, zone) : toLocalInput(date.getTime());
  };
  return {
    localStartAt,
    format: (instant, style = DATE_AND_TIME) =>
      formatLocalStart(localStartAt(instant), i18n.language, style),
  };
}
