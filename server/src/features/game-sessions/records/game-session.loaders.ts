import { listLoader, rowLoader } from '../../../platform/loaders';
import { readSeriesOutlines, readSessions } from './session-with-roster';

export const loadSession = rowLoader(readSessions);

export const loadSeries = listLoader(readSeriesOutlines, (session) => session.seriesId ?? '');

/** This reads every long text too, so use it for only one series at a time. */
export const loadWholeSeries = listLoader(
  (manager, seriesIds) => readSessions(manager, seriesIds, 'seriesId'),
  (session) => session.seriesId ?? '',
);
