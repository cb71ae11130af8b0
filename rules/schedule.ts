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

const canonicalNames = new Map<string, string>();

/** Luxon keeps a formatter for every spelling that it meets, so it only ever meets this one. */
function canonicalName(timeZone: string): string {
  const key = timeZone.toLowerCase();
  const name =
    canonicalNames.get(key) ??
    new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  canonicalNames.set(key, name);
  return name;
}

export function isTimeZone(name: string): boolean {
  // Engines also take offsets, which ignore clock changes, and abbreviations: BST is Bangladesh.
  return /^(UTC|GMT|[A-Z]+\/.+)$/i.test(name) && IANAZone.isValidZone(name);
}

/** Mends the case of a zone's name, but leaves a modern name that the engine has an older one for. */
export function spellTimeZone(name: string): string {
  const canonical = canonicalName(name);
  return canonical.toLowerCase() === name.toLowerCase() ? canonical : name;
}

/** Finds the instant at which clocks in a zone show a time such as 2027-03-14T15:00. */
export function resolveLocalStart(localStart: string, timeZone: string): ResolvedStart {
  const start = DateTime.fromISO(localStart, { zone: IANAZone.create(canonicalName(timeZone)) });
  if (!LOCAL_START.test(localStart) || !start.isValid) return { kind: 'invalid' };

  const instant = start.toJSDate();
  if (!localStart.startsWith(toLocalStart(instant, timeZone))) return { kind: 'skipped' };

  const candidates = start.getPossibleOffsets().map((candidate) => candidate.toMillis());
  if (candidates.length === 1) return { kind: 'exact', instant };
  return { kind: 'doubled', instant: new Date(Math.min(...candidates)) };
}

/** What clocks in a zone show at an instant. */
export function toLocalStart(instant: Date, timeZone: string): string {
  return DateTime.fromJSDate(instant, { zone: IANAZone.create(canonicalName(timeZone)) }).toFormat(
    TO_THE_MINUTE,
    {
      locale: 'en-US',
    },
  );
}
