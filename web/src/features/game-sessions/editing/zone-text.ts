import { rawTimeZones } from '@vvo/tzdb';
import i18next from 'i18next';
import { DEFAULT_LANGUAGE } from '../../../../../rules/languages';
import { compareText, fold } from '../../../../../rules/text';

// The time zone field holds plain text, so a typed zone is never silently replaced by another.

interface Zone {
  name: string;
  /** Its own name, its older ones, and those of zones in its country whose clocks agree. */
  names: string[];
  cities: string[];
  countryCode?: string;
  /** Such as "Eastern Time EST". Many zones share these, so they only narrow the list. */
  clockNames?: string;
}

export interface ZoneChoice {
  text: string;
  /** Its country and main cities. */
  detail: string;
}

const ZONES: Zone[] = [
  { name: 'UTC', names: ['UTC'], cities: [] },
  ...rawTimeZones.map(
    ({ name, group, mainCities, countryCode, alternativeName, abbreviation }) => ({
      clockNames: `${alternativeName} ${abbreviation}`,
      name,
      // The site takes no name without a region, such as EST or Jamaica.
      names: [name, ...group.filter((other) => other.includes('/'))],
      cities: mainCities,
      countryCode,
    }),
  ),
].sort((a, b) => compareText(a.name, b.name));

const ALL_NAMES = [...new Set(ZONES.flatMap(({ names }) => names))];

export function zoneText(name: string): string {
  return name.replaceAll('_', ' ');
}

/** Folds a zone's or a place's name, whether it is written with spaces, hyphens or underscores. */
function keyOf(text: string): string {
  const spaced = text.replace(/\s*\/\s*/g, '/').replace(/[\s_.-]+/g, ' ');
  return fold(spaced).replace(/\bsainte?\b/g, 'st');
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

const OTHER_COUNTRY_NAMES: Partial<Record<string, string[]>> = {
  GB: ['UK', 'Great Britain', 'England', 'Scotland', 'Wales'],
  US: ['USA'],
  NL: ['Holland'],
};

/** The zone list names cities in English only. These are their names in the site's other languages. */
const OTHER_CITY_NAMES: Partial<Record<string, string[]>> = {
  'America/Havana': ['La Habana', 'La Havane', 'Havanna'],
  'America/Mexico_City': ['Ciudad de México', 'Mexiko-Stadt'],
  'America/New_York': ['Nueva York'],
  'America/Port-au-Prince': ['Puerto Príncipe'],
  'America/Port_of_Spain': ['Puerto España', 'Port-d’Espagne'],
  'America/Santo_Domingo': ['Saint-Domingue'],
  'Europe/Berlin': ['München', 'Köln'],
  'Europe/Brussels': ['Bruxelles', 'Brüssel', 'Bruselas'],
  'Europe/Lisbon': ['Lisboa', 'Lisbonne', 'Lissabon'],
  'Europe/London': ['Londres'],
  'Europe/Rome': ['Roma', 'Rom'],
  'Europe/Vienna': ['Wien', 'Vienne', 'Viena'],
  'Europe/Zurich': ['Genève', 'Genf', 'Ginebra'],
};

/** Countries can be typed in English too, and English writes "Trinidad & Tobago". */
function placesOf(zone: Zone, language: string): string[] {
  const english = countryOf(zone, 'en');
  const others = OTHER_COUNTRY_NAMES[zone.countryCode ?? ''] ?? [];
  return [
    ...zone.cities,
    ...(OTHER_CITY_NAMES[zone.name] ?? []),
    countryOf(zone, language),
    english,
    english.replace('&', 'and'),
    ...others,
  ];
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
  const spaced = (words: string): string => keyOf(words).replaceAll('/', ' ');
  const typedWords = spaced(text).split(' ');
  const meant = zonesMeantBy(text, language);
  // Only the starts of words count, or "UK" would list Nuuk.
  const matching = ZONES.filter((zone) => {
    const known = ` ${spaced([...zone.names, ...placesOf(zone, language), zone.clockNames].join(' '))}`;
    return typedWords.every((word) => known.includes(` ${word}`));
  });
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
