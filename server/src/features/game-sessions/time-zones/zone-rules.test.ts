import fc from 'fast-check';
import moment from 'moment-timezone';
import { resolveLocalStart } from '../../../../../rules/scheduling/schedule';
import { instantInSeries, stepsAfter } from '../../../../../rules/scheduling/series';
import { toLocalStart } from '../../../../../rules/scheduling/time-zones';
import { findZone, zoneNamed } from './zone-rules';

test('a wall-clock time becomes the instant in its zone', () => {
  expect(resolveLocalStart('2027-03-14T15:00', zoneNamed('America/Jamaica'))).toEqual({
    kind: 'exact',
    instant: new Date('2027-03-14T20:00Z'),
  });
});

test.each([
  ['2027-03-14T02:30', 'America/New_York'],
  ['2027-10-03T02:15', 'Australia/Lord_Howe'],
  ['2011-12-30T12:00', 'Pacific/Apia'],
])('%s is skipped in %s', (localStart, zone) => {
  expect(resolveLocalStart(localStart, zoneNamed(zone))).toMatchObject({ kind: 'skipped' });
});

test.each([
  ['2027-11-07T01:30', 'America/New_York', '2027-11-07T05:30Z'],
  ['2027-04-04T02:30', 'Australia/Sydney', '2027-04-03T15:30Z'],
])('%s is doubled in %s and means the first', (localStart, zone, first) => {
  expect(resolveLocalStart(localStart, zoneNamed(zone))).toEqual({
    kind: 'doubled',
    instant: new Date(first),
  });
});

test.each([
  '',
  'tonight',
  '2027-02-30T15:00',
  '2027-03-14',
  '2027-03-14T24:00',
  '2027-03-14T15:00Z',
])('%p is not a local start', (text) =>
  expect(resolveLocalStart(text, zoneNamed('UTC'))).toEqual({ kind: 'invalid' }),
);

test('only named zones are zones', () => {
  const names = [
    'America/Jamaica',
    'UTC',
    'Mars/Olympus',
    '+05:00',
    'local',
    'BST',
    'EST',
    'a/__proto__',
    '',
  ];
  expect(names.filter(findZone)).toEqual(['America/Jamaica', 'UTC']);
});

test("a zone's case is mended, and a modern name is kept", () => {
  expect(['aMeRiCa/jAmAiCa', 'asia/kolkata'].map((name) => zoneNamed(name).name)).toEqual([
    'America/Jamaica',
    'Asia/Kolkata',
  ]);
});

test('a weekly series holds its wall-clock time, which moves it for a zone without clock changes', () => {
  const starts = [0, 1].map((step) =>
    instantInSeries(stepsAfter('2027-03-07T15:00', 'WEEKLY', step), zoneNamed('America/New_York')),
  );
  expect(starts.map((start) => toLocalStart(start, zoneNamed('America/Jamaica')))).toEqual([
    '2027-03-07T15:00',
    '2027-03-14T14:00',
  ]);
});

test('a time that the clocks skip becomes the one they jump to, and a repeated hour is the earlier one', () => {
  expect(instantInSeries('2027-03-14T02:30', zoneNamed('America/New_York')).toISOString()).toBe(
    '2027-03-14T07:30:00.000Z',
  );
  expect(instantInSeries('2027-11-07T01:30', zoneNamed('America/New_York')).toISOString()).toBe(
    '2027-11-07T05:30:00.000Z',
  );
});

test('every zone that Node offers is known, and fits the length that the API states', () => {
  expect(Intl.supportedValuesOf('timeZone').filter((name) => !findZone(name))).toEqual([]);
  const zones = moment.tz.names().flatMap((name) => findZone(name) ?? []);
  expect(Math.max(...zones.map(({ offsets }) => offsets.length))).toBeLessThanOrEqual(600);
});

test('around any clock change, a time is shown as Moment shows it, and resolves to an instant that shows it', () => {
  const changing = moment.tz
    .names()
    .flatMap((name) => findZone(name) ?? [])
    .filter(({ changes }) => changes.length > 0);
  const minutes = fc.integer({ min: -180, max: 180 });
  fc.assert(
    fc.property(fc.constantFrom(...changing), fc.nat(), minutes, (zone, pick, minutesAfter) => {
      const instant = new Date(zone.changes[pick % zone.changes.length]! + minutesAfter * 60_000);
      const shown = toLocalStart(instant, zone);
      expect(shown).toBe(moment.tz(instant, zone.name).format('YYYY-MM-DDTHH:mm'));

      const resolved = resolveLocalStart(shown, zone) as { instant: Date };
      expect(toLocalStart(resolved.instant, zone)).toBe(shown);
      expect(resolved.instant.getTime()).toBeLessThanOrEqual(instant.getTime());
    }),
    { seed: 1, numRuns: 1000 },
  );
});
