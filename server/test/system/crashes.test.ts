import { ApiClient } from '../api-client';
import { createCharacter, signUp } from '../factories';
import { act } from '../hosting';
import { sheetOf } from '../play';
import { useScratch } from '../scratch';
import { copyTemplate } from '../test-database';

const scratch = useScratch();
const KEYS = Array.from({ length: 24 }, (_, index) => `gain-${index}`);

test('repeats act once across kill -9, and across processes where there can be two', async () => {
  const { env } = await scratch.database(copyTemplate);
  const doomed = scratch.start(env);
  const player = await signUp(await doomed.url());
  const characterId = await createCharacter(player);
  const before = await sheetOf(player, characterId, 'money');
  const gain = (url: string, key: string) =>
    act(
      new ApiClient(url, { cookie: player.cookie, 'idempotency-key': key }),
      'adjustCounter',
      { characterId, counter: '#MONEY', by: 1 },
      'character { money }',
    );

  // Three at a time, so that the kill finds some done, some under way and some not yet sent.
  const answered = new Map<string, unknown>();
  const unsent = [...KEYS];
  const sendUntilKilled = async () => {
    for (let key = unsent.shift(); key; key = unsent.shift()) {
      answered.set(key, await gain(player.url, key));
      if (answered.size === 8) void doomed.stop('SIGKILL');
    }
  };
  await Promise.allSettled([1, 2, 3].map(sendUntilKilled));
  await doomed.exitCode;
  expect(answered.size).toBeLessThan(KEYS.length);

  const east = await scratch.start(env).url();
  const west = env.DATABASE_URL ? await scratch.start(env).url() : east;
  for (const key of KEYS) {
    const [one, other] = await Promise.all([gain(east, key), gain(west, key)]);
    expect(one).toEqual(answered.get(key) ?? { userErrors: [], character: expect.any(Object) });
    expect(other).toEqual(one);
  }
  player.url = east;
  expect(await sheetOf(player, characterId, 'money')).toEqual({
    money: before.money + KEYS.length,
  });
});
