import fc from 'fast-check';
import { distanceBetween, type Foe, type Turn } from './scene';
import { stepTurn } from './turns';

const people = fc.array(fc.constantFrom('standing', 'fallen', 'hidden'), { maxLength: 8 });

test('a round gives each who stands in sight one turn, and going back retraces it', () => {
  fc.assert(
    fc.property(people, people, (first, last) => {
      const kinds = [...first, 'standing', ...last];
      const turnOrder: Turn[] = kinds.map((kind, index) => ({
        id: String(index),
        foe: { isHidden: kind === 'hidden' } as Foe,
      }));
      const hasFallen = ({ id }: Turn) => kinds[Number(id)] === 'fallen';
      const standing = turnOrder.filter(({ id }) => kinds[Number(id)] === 'standing');
      const expected = [1, 2].flatMap((round) =>
        standing.map(({ id }) => ({ currentId: id, round })),
      );

      let moment = { currentId: null as string | null, round: 0 };
      for (const next of expected) {
        moment = stepTurn({ turnOrder, ...moment }, 1, hasFallen);
        expect(moment).toEqual(next);
      }
      for (const earlier of [...expected.slice(0, -1).reverse(), expected[0]]) {
        moment = stepTurn({ turnOrder, ...moment }, -1, hasFallen);
        expect(moment).toEqual(earlier);
      }
    }),
    { seed: 15 },
  );
});

test('the same zone is Close, the next is Near, and any other is Far', () => {
  const zones = ['a', 'b', 'c', 'd'].map((id) => ({ id, name: id }));
  expect(['a', 'b', 'c', 'd', null].map((id) => distanceBetween(zones, 'a', id))).toEqual([
    'CLOSE',
    'NEAR',
    'FAR',
    'FAR',
    null,
  ]);
});
