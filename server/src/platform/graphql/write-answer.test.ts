import fc from 'fast-check';
import { writeAnswer } from './write-answer';

test('an answer of any size is written as JSON.stringify writes it', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom<unknown>('"\n🌳'.repeat(10_000), null, undefined, 0, new Date(0), {}, []),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', '"', 'toJSON', '7'), tie('value'), { maxKeys: 4 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(value, async (data) => {
      const answer = { data, errors: undefined };
      expect((await writeAnswer(answer)) === JSON.stringify(answer)).toBe(true);
    }),
    { seed: 11, numRuns: 200 },
  );
});
