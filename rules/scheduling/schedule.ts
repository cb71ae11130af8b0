import { parseLocalTime } from './dates';
import { DAY_MS, MINUTE_MS, offsetAt, type TimeZoneRules } from './time-zones';

export const YEAR_LIMITS = { min: 1970, max: 2199 } as const;

export type ResolvedStart =
  | { kind: 'invalid' }
  /**
   * A clock change skips this time. `shifted` is the time moved later by the size of the change.
   */
  | { kind: 'skipped'; shifted: Date }
  /** `doubled` means that a clock change repeats this time. `instant` is then the earlier one. */
  | { kind: 'exact' | 'doubled'; instant: Date };

/** Finds the instant at which clocks in a zone show a time such as 2027-03-14T15:00. */
export function resolveLocalStart(localStart: string, zone: TimeZoneRules): ResolvedStart {
  const localTime = parseLocalTime(localStart);
  if (!localTime) return { kind: 'invalid' };

  // No zone is a day away from UTC, so these two offsets lie on either side of any clock change.
  const clock = Date.parse(`${localTime}Z`);
  const before = offsetAt(new Date(clock - DAY_MS), zone);
  const after = offsetAt(new Date(clock + DAY_MS), zone);
  const instantWith = (offset: number): Date => new Date(clock - offset * MINUTE_MS);
  const [first, second] = [...new Set([before, after])].filter(
    (offset) => offsetAt(instantWith(offset), zone) === offset,
  );

  if (first === undefined) return { kind: 'skipped', shifted: instantWith(before) };
  return { kind: second === undefined ? 'exact' : 'doubled', instant: instantWith(first) };
}
