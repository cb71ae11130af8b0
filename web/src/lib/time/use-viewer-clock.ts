import { useTranslation } from 'react-i18next';
import { formatLocalStart, toLocalStart } from '../../../../rules/scheduling/time-zones';
import { localeOf } from '../i18n/locale';
import { DATE_AND_TIME, toLocalInput, viewerTimeZone } from './dates';
import { useZoneRules } from './use-zone-rules';

interface ViewerClock {
  /** Returns the viewer's local time at an instant, such as 2027-03-14T15:00. */
  localStartAt: (instant: string | Date) => string;
  /** Formats the viewer's local time in words, by default with the whole date. */
  format: (instant: string | Date, style?: Intl.DateTimeFormatOptions) => string;
}

/**
 * Converts a session's start to the viewer's time. A browser's zone rules may be out of date, so
 * they are used only until the server's have loaded.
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
      formatLocalStart(localStartAt(instant), localeOf(i18n.language), style),
  };
}
