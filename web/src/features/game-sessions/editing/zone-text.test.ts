import { isAmbiguousZone, zoneChoices, zoneNameIn, zoneText } from './zone-text';

test.each([
  ['Kyiv', 'Europe/Kyiv'],
  ['kiev', 'Europe/Kiev'],
  ['America/New_York', 'America/New_York'],
  ['Wien', 'Europe/Vienna'],
  ['Munchen', 'Europe/Berlin'],
  ['La Habana', 'America/Havana'],
  ['Trinidad', 'America/Port_of_Spain'],
  ['Port au Prince', 'America/Port-au-Prince'],
  ['Haïti', 'America/Port-au-Prince'],
  ['Jamaica', 'America/Jamaica'],
  ['Bridgetown', 'America/Barbados'],
  ['utc', 'UTC'],
  ['UK', 'Europe/London'],
  ['Saint Lucia', 'America/St_Lucia'],
])('%j is %j', (text, name) => {
  expect([zoneNameIn(text), zoneChoices(text, 'en')[0]?.text]).toEqual([name, zoneText(name)]);
});

test('a city that two zones share is offered twice, and never guessed', () => {
  expect(
    zoneChoices('Kingston', 'en')
      .slice(0, 2)
      .map(({ text }) => text),
  ).toEqual(['America/Jamaica', 'Pacific/Norfolk']);
  expect([zoneNameIn('Kingston'), isAmbiguousZone('Kingston')]).toEqual(['Kingston', true]);
});

test("a country is found by its name in the reader's language", () => {
  expect(zoneChoices('Jamaika', 'de')[0]).toMatchObject({ text: 'America/Jamaica' });
});

test.each(['USA', 'EST', 'Eastern Time'])('%j lists New York, and is not guessed', (text) => {
  expect(zoneChoices(text, 'en')).toContainEqual(
    expect.objectContaining({ text: 'America/New York' }),
  );
  expect(zoneNameIn(text)).not.toContain('/');
});
