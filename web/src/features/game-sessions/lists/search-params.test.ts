import { readSearch, toFilter, writeSearch } from './search-params';

const NOW = '2027-03-01T12:00:00.000Z';
const filterOf = (query: string) => toFilter(readSearch(new URLSearchParams(query)), NOW);

test('a search survives the trip through the URL', () => {
  const search = {
    q: '100% & more',
    from: '2027-03-14',
    to: '',
    type: 'TUTORIAL',
    free: true,
  } as const;
  expect(readSearch(writeSearch(search))).toEqual(search);
});

test('nonsense in the URL is ignored', () => {
  expect(filterOf('from=2027-13-45&to=soon&type=PICNIC&free=perhaps')).toEqual(filterOf(''));
});

test("both days count, on the viewer's clock", () => {
  expect(filterOf('from=2027-03-14&to=2027-03-14')).toMatchObject({
    startsFrom: new Date(2027, 2, 14).toISOString(),
    startsBefore: new Date(2027, 2, 15).toISOString(),
  });
});

test('the past is left out unless a date asks for it', () => {
  expect(filterOf('to=2027-04-01').startsFrom).toBe(NOW);
  expect(filterOf('to=2027-01-01').startsFrom).toBeNull();
});
