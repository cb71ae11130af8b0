// The time zone field holds plain text, so a typed zone is never silently replaced by another.

/** The browser's list lacks UTC. It also lacks some newer names, which can still be typed. */
const ZONE_NAMES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

export function zoneText(name: string): string {
  return name.replaceAll('_', ' ');
}

export const ZONE_CHOICES = [...new Set(ZONE_NAMES)].map(zoneText);

/**
 * Returns the zone for a full zone name or city. Any other text is left for the server to validate.
 */
export function zoneNameIn(text: string): string {
  const typed = text
    .trim()
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_');
  const wanted = typed.toLowerCase();
  const named = ZONE_NAMES.find((name) => name.toLowerCase() === wanted);
  const [city, another] = ZONE_NAMES.filter((name) => name.toLowerCase().endsWith(`/${wanted}`));
  return named ?? (another ? undefined : city) ?? typed;
}
