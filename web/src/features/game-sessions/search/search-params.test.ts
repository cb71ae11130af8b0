import { readSearch, toFilter } from './search-params';

const NOW = '2027-03-01T12:00:00.000Z';
const filterOf = (query: string) => toFilter(readSearch(new URLSearchParams(query)), NOW);

test('a search is read from the URL', () => {
  const params = new URLSearchParams('q=100%25+%26+more&from=2027-03-14&type=TUTORIAL&free=true');
  expect(readSearch(params)).toEqual({
    q: '100% & more',
    from: '2027-03-14',
    to: '',
    type: 'TUTORIAL',
    free: true,
    finished: false,
  });
});

test('nonsense in the URL is never read as another value', () => {
  expect(filterOf('from=2027-04-31&to=soon&type=PICNIC&free=perhaps')).toEqual(filterOf(''));
});

test("both days count, on the viewer's clock", () => {
  expect(filterOf('from=2027-03-14&to=2027-03-14')).toMatchObject({
    startsFrom: new Date(2027, 2, 14).toISOString(),
    startsBefore: new Date(2027, 2, 15).toISOString(),
  });
});

test('the past is left out unless a date asks for it', () => {
  expect(filterOf('to=2027-04-01').endsAfter).toBe(NOW);
  expect(filterOf('to=2027-01-01').endsAfter).toBeNull();
});
