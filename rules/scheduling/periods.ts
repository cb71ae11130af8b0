import type { Period } from '../bulk-queries';
import { DAY_MS, MINUTE_MS, offsetAt, type TimeZoneRules } from './time-zones';

/**
 * A few zones once turned their clocks back just after midnight, into the day before. These rules
 * hold such a change until that day is over again, so that every day is one unbroken span.
 */
export function withUnbrokenDays(zone: TimeZoneRules): TimeZoneRules {
  const changes = zone.changes.map((change, index) => {
    const [before = 0, after = 0] = zone.offsets.slice(index);
    const lastMidnight = Math.floor((change - 1 + before * MINUTE_MS) / DAY_MS) * DAY_MS;
    return Math.max(change, lastMidnight - after * MINUTE_MS);
  });
  return { ...zone, changes };
}

/** Returns the first instant at which a zone's clocks show a day, given as its midnight in UTC. */
function startOfDay(midnight: number, zone: TimeZoneRules): Date {
  const localTimeAt = (time: number): number => time + offsetAt(new Date(time), zone) * MINUTE_MS;
  // A clock change can skip midnight or repeat it, so the day may begin at the change itself.
  const candidates = [
    ...[-DAY_MS, DAY_MS].map(
      (shift) => midnight - offsetAt(new Date(midnight + shift), zone) * MINUTE_MS,
    ),
    ...zone.changes.filter((change) => Math.abs(change - midnight) < DAY_MS),
  ];
  return new Date(Math.min(...candidates.filter((time) => localTimeAt(time) >= midnight)));
}

/** Returns the first day of the period that is `steps` after the one that begins on `firstDay`. */
export function stepPeriod(firstDay: string, period: Period, steps: number): string {
  const day = new Date(firstDay);
  if (period === 'MONTH') day.setUTCMonth(day.getUTCMonth() + steps);
  else day.setUTCDate(day.getUTCDate() + steps * (period === 'WEEK' ? 7 : 1));
  return day.toISOString().replace(/T.*/, '');
}

/** Returns the span of the day, week or month that begins on `firstDay`, such as 2027-03-01. */
export function spanOfPeriod(
  firstDay: string,
  period: Period,
  zone: TimeZoneRules,
): { from: Date; before: Date } {
  const nextDay = stepPeriod(firstDay, period, 1);
  return {
    from: startOfDay(Date.parse(firstDay), zone),
    before: startOfDay(Date.parse(nextDay), zone),
  };
}
