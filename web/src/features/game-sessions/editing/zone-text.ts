import { rawTimeZones } from '@vvo/tzdb';
import i18next from 'i18next';
import { DEFAULT_LANGUAGE } from '../../../../../rules/languages';
import { compareText, fold, matchesSearch } from '../../../../../rules/text';

// The time zone field holds plain text, so a typed zone is never silently replaced by another.

interface Zone {
  name: string;
  /** Its own name, its older ones, and those of zones in its country whose clocks agree. */
  names: string[];
  cities: string[];
  countryCode?: string;
}

export interface ZoneChoice {
  text: string;
  /** Its country and main cities. */
  detail: string;
}

const ZONES: Zone[] = [
  { name: 'UTC', names: ['UTC'], cities: [] },
  ...rawTimeZones.map(({ name, group, mainCities, countryCode }) => ({
    name,
    // The site takes no name without a region, such as EST or Jamaica.
    names: [name, ...group.filter((other) => other.includes('/'))],
    cities: mainCities,
    countryCode,
  })),
].sort((a, b) => compareText(a.name, b.name));

const ALL_NAMES = [...new Set(ZONES.flatMap(({ names }) => names))];

export function zoneText(name: string): string {
  return name.replaceAll('_', ' ');
}

/** Folds a zone's or a place's name, whether it is written with spaces, hyphens or underscores. */
function keyOf(text: string): string {
  return fold(text.replace(/\s*\/\s*/g, '/').replace(/[\s_.-]+/g, ' '));
}

function cityOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1);
}

const countryNames = new Map<string, Intl.DisplayNames>();

function countryOf({ countryCode }: Zone, language: string): string {
  const names = countryNames.get(language) ?? new Intl.DisplayNames(language, { type: 'region' });
  countryNames.set(language, names);
  return (countryCode && names.of(countryCode)) ?? '';
}

/** Countries can be typed in English too, and English writes "Trinidad & Tobago". */
function placesOf(zone: Zone, language: string): string[] {
  const english = countryOf(zone, 'en');
  return [...zone.cities, countryOf(zone, language), english, english.replace('&', 'and')];
}

/** Returns the zones that a text could mean: those that it names exactly, or else all that have its words. */
function zonesMeantBy(text: string, language: string): string[] {
  const key = keyOf(text);
  if (!key) return [];
  const byName = ALL_NAMES.filter((name) => keyOf(name) === key);
  if (byName.length > 0) return byName;
  const isItsCity = (name: string): boolean => keyOf(cityOf(name)) === key;
  const byCity = ZONES.flatMap(({ names }) => names.find(isItsCity) ?? []);
  if (byCity.length > 0) return [...new Set(byCity)];
  const isWholeWords = (place: string): boolean => ` ${keyOf(place)} `.includes(` ${key} `);
  const isSame = (place: string): boolean => keyOf(place) === key;
  const byPlace = (matches: typeof isSame): string[] =>
    ZONES.filter((zone) => placesOf(zone, language).some(matches)).map(({ name }) => name);
  const exact = byPlace(isSame);
  return exact.length > 0 ? exact : byPlace(isWholeWords);
}

/** Lists the zones whose name, older name, city or country has the typed words. */
export function zoneChoices(text: string, language: string): ZoneChoice[] {
  const search = keyOf(text).replaceAll('/', ' ');
  const meant = zonesMeantBy(text, language);
  const matching = ZONES.filter((zone) =>
    matchesSearch(keyOf([...zone.names, ...placesOf(zone, language)].join(' ')), search),
  );
  const names = new Set([...meant, ...matching.map(({ name }) => name)]);
  return [...names].map((name) => {
    const zone =
      ZONES.find((each) => each.name === name) ?? ZONES.find((each) => each.names.includes(name));
    const places = zone ? [countryOf(zone, language), ...zone.cities.slice(0, 2)] : [];
    return { text: zoneText(name), detail: places.filter(Boolean).join(', ') };
  });
}

/** Whether a text names a place that several zones share, as Kingston does. */
export function isAmbiguousZone(text: string): boolean {
  return zonesMeantBy(text, i18next.language ?? DEFAULT_LANGUAGE).length > 1;
}

/** Returns the one zone that a text means. Any other text is left for the server to validate. */
export function zoneNameIn(text: string): string {
  const [only, another] = zonesMeantBy(text, i18next.language ?? DEFAULT_LANGUAGE);
  if (only && !another) return only;
  return text
    .trim()
    .replace(/\s*\/\s*/g, '/')
    .replace(/\s+/g, '_');
}
