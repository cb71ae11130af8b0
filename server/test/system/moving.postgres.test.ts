import { contentsOf, fillWithSampleData } from '../sample-data';
import { useScratch } from '../scratch';
import { administer, copyTemplate, type TestDatabase } from '../test-database';

const scratch = useScratch();
const AT_HOME = { PUBLIC_URL: 'http://play.example.org' };

async function move(from: TestDatabase, to: TestDatabase): Promise<void> {
  const file = scratch.file('site.ctbackup');
  expect(await scratch.run({ ...from.env, ...AT_HOME }, 'backup', file)).toMatchObject({
    exitCode: 0,
  });
  expect(await scratch.run(to.env, 'restore', file)).toMatchObject({ exitCode: 0 });
}

function embedded(): TestDatabase {
  return { name: 'embedded', env: { DATA_DIR: scratch.file('data') } };
}

test('a site moves from the embedded database to PostgreSQL and back, row for row', async () => {
  const laptop = await scratch.site(embedded());
  await fillWithSampleData(laptop);
  const contents = await contentsOf(laptop);
  await laptop.stop();

  const postgres = await scratch.database();
  await administer(`ALTER DATABASE ${postgres.name} SET TimeZone = 'Asia/Kathmandu'`);
  await administer(`ALTER DATABASE ${postgres.name} SET bytea_output = 'escape'`);
  await move(laptop.database, postgres);
  expect(await contentsOf(await scratch.site(postgres, AT_HOME))).toEqual(contents);

  const home = embedded();
  await move(postgres, home);
  expect(await contentsOf(await scratch.site(home, AT_HOME))).toEqual(contents);
});

test('a backup taken while people write is of one instant', async () => {
  const busy = await scratch.site(await scratch.database(copyTemplate));
  // Tables are read one after another, so a careless copy would have more users than tokens.
  const state = { isWriting: true, written: 0 };
  const writing = (async () => {
    while (state.isWriting) {
      await busy.sql(`
        WITH owner AS (
          INSERT INTO users (email, display_name) VALUES (gen_random_uuid(), 'New') RETURNING id
        )
        INSERT INTO api_tokens (user_id, name, token_hash, scopes)
        SELECT id, 'Token', id, '{READ}' FROM owner`);
      state.written += 1;
    }
  })();

  const copy = await scratch.database();
  await move(busy.database, copy).finally(() => (state.isWriting = false));
  await writing;

  const restored = await scratch.site(copy);
  const tokens = await restored.count('api_tokens');
  expect(tokens).toBeGreaterThan(0);
  expect(tokens).toBeLessThan(state.written);
  expect(await restored.count('users')).toBe(tokens);
});
