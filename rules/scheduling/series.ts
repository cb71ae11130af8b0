import { DateTime } from 'luxon';
import { resolveLocalStart } from './schedule';
import type { TimeZoneRules } from './time-zones';

export const FREQUENCIES = ['WEEKLY', 'FORTNIGHTLY', 'MONTHLY'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const SERIES_LENGTH = { min: 2, max: 52 } as const;

/** Stored with each session of a series. */
export interface PlaceInSeries {
  /** From 0. */
  index: number;
  frequency: Frequency;
  carriesParty: boolean;
  /** The day that a monthly series aims at. A month without it uses its last. */
  dayOfMonth: number;
}

/** The wall-clock time some steps after another. Counting from the first keeps the 31st the 31st. */
export function stepsAfter(localStart: string, frequency: Frequency, steps: number): string {
  const span = {
    WEEKLY: { weeks: steps },
    FORTNIGHTLY: { weeks: 2 * steps },
    MONTHLY: { months: steps },
  }[frequency];
  // In UTC, which has no clock changes to move the time of day.
  const later = DateTime.fromISO(localStart, { zone: 'utc' }).plus(span);
  return later.toFormat("yyyy-MM-dd'T'HH:mm", { locale: 'en-US' });
}

/** A time that the clocks skip becomes the one that they jump to, so that no session is lost. */
export function instantInSeries(localStart: string, zone: TimeZoneRules): Date {
  const start = resolveLocalStart(localStart, zone);
  if (start.kind === 'invalid') throw new RangeError(`${localStart} is not a wall-clock time.`);
  return start.kind === 'skipped' ? start.shifted : start.instant;
}

export function dayOfMonthIn(localStart: string): number {
  return Number(localStart.slice(8, 10));
}
