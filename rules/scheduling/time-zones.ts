/**
 * A zone's offsets from UTC through time. They come from the server, because the rules that are
 * built into Node or a browser can be years old.
 */
export interface TimeZoneRules {
  name: string;
  /** When its clocks change, in order, in milliseconds since 1970. */
  changes: readonly number[];
  /** Minutes ahead of UTC: before the first change, and then after each. */
  offsets: readonly number[];
}

export const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;

/** How many minutes a zone's clocks are ahead of UTC at an instant. */
export function offsetAt(instant: Date, { changes, offsets }: TimeZoneRules): number {
  const time = instant.getTime();
  const next = changes.findIndex((change) => change > time);
  return offsets[next === -1 ? changes.length : next] ?? 0;
}

/** What clocks in a zone show at an instant, such as 2027-03-14T15:00. */
export function toLocalStart(instant: Date, zone: TimeZoneRules): string {
  const shifted = new Date(instant.getTime() + offsetAt(instant, zone) * MINUTE_MS);
  return shifted.toISOString().slice(0, 16);
}

/**
 * Formats a wall-clock time for display. It is treated as UTC so that the JavaScript engine's own
 * time zone rules, which may be outdated, are not used.
 */
export function formatLocalStart(
  localStart: string,
  language: string,
  options: Intl.DateTimeFormatOptions,
): string {
  return new Date(`${localStart}Z`).toLocaleString(language, { ...options, timeZone: 'UTC' });
}
