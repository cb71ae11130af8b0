import { DateTime } from 'luxon';
import { resolveLocalStart } from './schedule';
import type { TimeZoneRules } from './time-zones';

export const FREQUENCIES = ['WEEKLY', 'FORTNIGHTLY', 'MONTHLY'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const SERIES_LENGTH = { min: 2, max: 52 } as const;

/** Stored with each session of a series. */
export interface PlaceInSeries {
  /** The session's position in the series, counted from 0. */
  index: number;
  frequency: Frequency;
  /** How the series was made, which the personal export shows. Its campaign decides the seating. */
  carriesParty: boolean;
  /** The day on which a monthly series falls. A shorter month uses its last day. */
  dayOfMonth: number;
}

/**
 * Returns the wall-clock time `steps` repetitions after `localStart`. Always count from the first
 * session, so that a series on the 31st returns to the 31st after a short month.
 */
export function stepsAfter(localStart: string, frequency: Frequency, steps: number): string {
  const span = {
    WEEKLY: { weeks: steps },
    FORTNIGHTLY: { weeks: 2 * steps },
    MONTHLY: { months: steps },
  }[frequency];
  // The sum is done in UTC, which has no clock changes to move the time of day.
  const later = DateTime.fromISO(localStart, { zone: 'utc' }).plus(span);
  return later.toFormat("yyyy-MM-dd'T'HH:mm", { locale: 'en-US' });
}

/**
 * Converts a wall-clock time to an instant. If a clock change skips the time, it is moved later by
 * the size of the change, so that the series loses no session.
 */
export function instantInSeries(localStart: string, zone: TimeZoneRules): Date {
  const start = resolveLocalStart(localStart, zone);
  if (start.kind === 'invalid') throw new RangeError(`${localStart} is not a wall-clock time.`);
  return start.kind === 'skipped' ? start.shifted : start.instant;
}

export function dayOfMonthIn(localStart: string): number {
  return Number(localStart.slice(8, 10));
}
