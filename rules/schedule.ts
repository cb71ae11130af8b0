import { DateTime, IANAZone } from 'luxon';

export const YEAR_LIMITS = { min: 1970, max: 2199 } as const;

const LOCAL_START = /^\d{4}-\d{2}-\d{2}T([01]\d|2[0-3]):\d{2}(:\d{2})?$/;
const TO_THE_MINUTE = "yyyy-MM-dd'T'HH:mm";

export type ResolvedStart =
  | { kind: 'invalid' }
  /** The clocks go forward past this time. */
  | { kind: 'skipped' }
  /** `doubled`: the clocks go back and show this time twice; the instant is the first. */
  | { kind: 'exact' | 'doubled'; instant: Date };

export function isTimeZone(name: string): boolean {
  // Some engines also accept a bare offset, which would ignore clock changes.
  return /^[A-Za-z]/.test(name) && IANAZone.isValidZone(name);
}

/** Finds the instant at which clocks in a zone show a time such as 2027-03-14T15:00. */
export function resolveLocalStart(localStart: string, timeZone: string): ResolvedStart {
  const start = DateTime.fromISO(localStart, { zone: IANAZone.create(timeZone) });
  if (!LOCAL_START.test(localStart) || !start.isValid) return { kind: 'invalid' };

  const instant = start.toJSDate();
  if (!localStart.startsWith(toLocalStart(instant, timeZone))) return { kind: 'skipped' };

  const candidates = start.getPossibleOffsets().map((candidate) => candidate.toMillis());
  if (candidates.length === 1) return { kind: 'exact', instant };
  return { kind: 'doubled', instant: new Date(Math.min(...candidates)) };
}

/** What clocks in a zone show at an instant. */
export function toLocalStart(instant: Date, timeZone: string): string {
  return DateTime.fromJSDate(instant, { zone: IANAZone.create(timeZone) }).toFormat(TO_THE_MINUTE, {
    locale: 'en-US',
  });
}
