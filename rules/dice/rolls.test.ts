import { chanceOf } from './chances';
import { DIE_OVERRIDES, planOf, roll, type Attempt, type Outcome, type Plan } from './rolls';

const BASE: Attempt = {
  system: 'D8',
  skill: 0,
  stat: 2,
  modifier: 0,
  isHelped: false,
  difficulty: 'normal',
  against: null,
};
const plan = (attempt: Partial<Attempt>) => planOf({ ...BASE, ...attempt });
const withFaces = (given: Plan, ...faces: number[]) => roll(() => faces.shift()!, given);

/** Lists every possible outcome of a roll, each with its chance. */
function everyOutcome(given: Plan, faces: number[] = [], chance = 1): [Outcome, number][] {
  let [used, sidesWanted] = [0, 0];
  const outcome = roll((sides) => {
    if (used === faces.length) sidesWanted = sides;
    return faces[used++] ?? 1;
  }, given);
  if (!sidesWanted) return [[outcome, chance]];
  return Array.from({ length: sidesWanted }, (_, face) =>
    everyOutcome(given, [...faces, face + 1], chance / sidesWanted),
  ).flat();
}

test.each<[Partial<Attempt>, number[]]>([
  [{}, [5, 6, 7, 8]],
  [{ skill: 2 }, [3, 4, 5, 6, 7, 8]],
  [{ skill: 5 }, [2, 3, 4, 5, 6, 7, 8]],
  [{ skill: 2, difficulty: 'hard' }, [5, 6, 7, 8]],
  [{ skill: 2, modifier: -1, difficulty: 'dire' }, [8]],
  [{ difficulty: 'dire' }, []],
])('a d8 check with %j succeeds on %j', (attempt, faces) => {
  const successes = everyOutcome(plan(attempt)).filter(([{ isSuccess }]) => isSuccess);
  expect(successes.map(([outcome]) => outcome.faces[0])).toEqual(faces);
});

test('a tie goes to the defender in both systems', () => {
  expect(withFaces(plan({ skill: 1, against: 3 }), 6, 4)).toMatchObject({
    total: 7,
    opposingTotal: 7,
    isSuccess: false,
  });
  expect(withFaces(plan({ system: 'D6_POOL', against: 1 }), 5, 1, 6)).toMatchObject({
    total: 1,
    opposingTotal: 1,
    isSuccess: false,
  });
  expect(chanceOf(plan({ against: 0 }))).toBe(28 / 64);
});

test('every outcome of a pool has the degree that its fives and sixes give', () => {
  const outcomes = everyOutcome(plan({ system: 'D6_POOL', stat: 3, isHelped: true }));
  expect(outcomes).toHaveLength(6 ** 4);
  for (const [{ faces, degree }] of outcomes) {
    expect(degree).toBe(
      ['failure', 'partial', 'complete', 'critical', 'critical'][
        faces.filter((face) => face >= 5).length
      ],
    );
  }
});

test('a trained skill rolls one failed die again, and never a success', () => {
  const trained = plan({ system: 'D6_POOL', stat: 3, skill: 1 });
  expect(withFaces(trained, 6, 2, 3, 5)).toMatchObject({
    faces: [6, 5, 3],
    discardedFace: 2,
    total: 2,
  });
  expect(withFaces(trained, 6, 5, 5)).toMatchObject({ faces: [6, 5, 5], discardedFace: null });
  expect(chanceOf(plan({ system: 'D6_POOL', skill: 1 }))).toBeCloseTo(19 / 27, 12);
});

test('the chance that is shown is the share of all outcomes that succeed', () => {
  const attempts = (['D8', 'D6_POOL'] as const).flatMap((system) =>
    [0, 1, 5].flatMap((skill) =>
      [1, 2, 3].flatMap((stat) => [
        ...(['normal', 'hard', 'dire'] as const).map((difficulty) => ({
          system,
          skill,
          stat,
          difficulty,
        })),
        ...[0, 1, 2].map((against) => ({ system, skill, stat, against })),
      ]),
    ),
  );
  for (const attempt of attempts) {
    const counted = everyOutcome(plan(attempt)).reduce(
      (sum, [{ isSuccess }, chance]) => sum + (isSuccess ? chance : 0),
      0,
    );
    expect(chanceOf(plan(attempt))).toBeCloseTo(counted, 9);
  }
});

test.each([...DIE_OVERRIDES.map((each) => [each]), ['TWICE_WORST', 'ONE_IS_BEST']] as const)(
  'the chance is also right with the override %s',
  (...overrides) => {
    const plans: Plan[] = [
      plan({ skill: 5 }),
      plan({ skill: 1, against: 2 }),
      plan({ system: 'D6_POOL', skill: 1, difficulty: 'hard' }),
      { kind: 'POOL_CONTEST', size: 2, isTrained: false, against: 1, isDefenderTrained: true },
    ];
    for (const each of plans.map((base) => ({ ...base, overrides }))) {
      const successes = everyOutcome(each).filter(([{ isSuccess }]) => isSuccess);
      const counted = successes.reduce((sum, [, chance]) => sum + chance, 0);
      expect(chanceOf(each)).toBeCloseTo(counted, 9);
    }
  },
);

test('help adds 1 to a d8', () => {
  expect(withFaces(plan({ skill: 1, isHelped: true }), 3).total).toBe(5);
});

test('2d6+1 gives each total as often as two dice do', () => {
  const totals = everyOutcome({ kind: 'DICE', dice: { count: 2, sides: 6, modifier: 1 } }).map(
    ([{ total }]) => total,
  );
  const counts = Array.from(
    { length: 11 },
    (_, index) => totals.filter((total) => total === index + 3).length,
  );
  expect(counts).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});
